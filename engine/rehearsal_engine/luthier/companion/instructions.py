"""The AI's events and priorities, as sentences that a player can follow at the real table."""

from collections.abc import Iterable, Sequence

from rehearsal_engine.core.rules import Told
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.model.ai_state import WORKBENCH
from rehearsal_engine.luthier.play.solo.access import DECKS
from rehearsal_engine.luthier.play.solo.choosing import Priorities
from rehearsal_engine.luthier.text import ai_narration
from rehearsal_engine.luthier.text.ai_narration import Narrator

FURTHEST = "Of equal cards in the row, it takes the one furthest from the deck."
CHAIR_ORDER = (
    "an empty one; else one where it steals the First Chair; "
    "else the one with the fewest tokens and no instrument"
)


class Instructor(Narrator):
    def place(self, card: str, action: str, location: str) -> Told:
        where = "on its workbench" if location == WORKBENCH else f"at {location.capitalize()}"
        text = f"Put an AI worker face down {where}."
        return super().place(card, action, location)._replace(text=text)

    def host(self, patron: str, space: int) -> Told:
        text = f"Put {self.name(patron)} in the AI's {'right' if space else 'left'} patron space."
        return super().host(patron, space)._replace(text=text)

    def assign(self, card: str, patron: str, family: str) -> Told:
        text = f"Put {self.name(card)} face up above {self.name(patron)}."
        return super().assign(card, patron, family)._replace(text=text)

    def spare(self, card: str) -> Told:
        text = f"Put {self.name(card)} face up on top of the pile to the right of the AI's board."
        return super().spare(card)._replace(text=text)

    def give(self, card: str, patron: str, back: str) -> Told:
        text = f"Put {self.name(card)} face down above {self.name(patron)}."
        return super().give(card, patron, back)._replace(text=text)

    def discard(self, card: str) -> Told:
        return super().discard(card)._replace(text=f"Discard {self.name(card)}.")

    def complete(self, patron: str, shifts: bool) -> Told:
        move = "Discard the patron and the cards above"
        move += ", and slide the other patron left." if shifts else "."
        return _then(super().complete(patron, shifts), move)

    def chair(self, chair: str, token: str, priority: str, liked: str, rolled: bool) -> Told:
        put, name = f"Put an AI {token} token in the", self.name(chair)
        if priority == "only":
            text = f"{put} chair for {name}: as First Chair, if its tokens there now beat yours."
            return Told(text, "ai-pit", "pit")
        ending = ", as First Chair." if priority in ("empty", "steal") else "."
        why = ai_narration.for_chair(priority, liked, rolled)
        return Told(f"{put} {name} chair{ending}", "ai-pit", "pit", why)

    def make(self, card: str, patron: str) -> Told:
        told = super().make(card, patron)
        return _then(told, "Turn the card face down.") if patron else told

    def award(self, award: str, position: str, count: int, level: int) -> Told:
        return _then(super().award(award, position, count, level), "Put its award token there.")

    def score(self, source: str, card: str, points: int, total: int) -> Told:
        return _then(super().score(source, card, points, total), f"It now has {total}.")


def _then(told: Told, more: str) -> Told:
    return told._replace(text=f"{told.text} {more}")


def card_priority(location: str, priorities: Priorities, ranking: Sequence[str]) -> str:
    """`ranking` is the guild's, of the eras or families that settle a choice at `location`."""
    kind = DECKS[location].removesuffix("s")
    wishes = [backs for _, backs in priorities.wishes]
    card = f"{'an' if location == 'guild' else 'a'} {kind}"
    if priorities.most is not None:
        card += f" worth {priorities.most} or less"
    if location == "salon":
        card += "".join(f" who wants {either(backs)}, if there is one" for backs in wishes)
        wishes = []
    wished = [*dict.fromkeys(tag for backs in wishes for tag in ranking if tag in backs)]
    searched = (f"the deck's first {either(backs)}" for backs in wishes if priorities.searches)
    others = (tag.capitalize() for tag in ranking if tag not in wished)
    order = [*map(str.capitalize, wished), *dict.fromkeys(searched), *others]
    return f"It takes {card}: {'; else '.join(order)}."


def in_order(tags: Iterable[str]) -> str:
    return ", then ".join(map(str.capitalize, tags))


def either(tags: Iterable[str]) -> str:
    return listed(dict.fromkeys(map(str.capitalize, tags)), "or")
