"""Events in words, as one seat may hear them."""

from collections.abc import Callable
from typing import NamedTuple

from rehearsal_engine.core.rules import Told
from rehearsal_engine.core.state import Event
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.goods import KINDS, MATERIALS, TRACKS, amount
from rehearsal_engine.luthier.model.state import AI, Luthier, mention
from rehearsal_engine.luthier.model.vocabulary import SPACES, place_name
from rehearsal_engine.luthier.play import scoring
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.text import ai_narration
from rehearsal_engine.luthier.text.faces import summary

_ORDINALS = ("first", "second", "third", "fourth")
_THIRD_PERSON = {"have": "has", "go": "goes", "pass": "passes"}


class Teller(NamedTuple):
    game: Luthier
    seat: str
    """Whom the event is about."""
    own: bool
    """Whether that seat is listening."""

    def name(self, card: str) -> str:
        return self.game.content.name(card)

    def who(self, seat: str) -> str:
        """A person who plays alone is "you"."""
        return "you" if self.game.people == (seat,) else mention(self.game, seat)

    def does(self, verb: str) -> str:
        if self.game.people == (self.seat,):
            return f"You {verb}"
        plain = verb + ("es" if verb.endswith(("sh", "ch")) else "s")
        name = "The AI" if self.seat == AI else self.game.name_of(self.seat)
        return f"{name} {_THIRD_PERSON.get(verb, plain)}"


_TOLD: dict[str, Callable[..., Told | None]] = {}


def tell(game: Luthier, event: Event, seat: str) -> Told | None:
    kind, about, *details = event
    if kind.startswith("ai_"):
        return ai_narration.tell(game, event)
    return _TOLD[kind](Teller(game, about, about == seat), *details)


def _tells(teller: Callable[..., Told | None]) -> Callable[..., Told | None]:
    """Register a function as the wording of the event that it is named after."""
    _TOLD[teller.__name__.removeprefix("_")] = teller
    return teller


@_tells
def _holding(t: Teller, kind: int, before: int, after: int, rule: str) -> Told:
    verb = "gain" if after > before else "lose" if rule in ("patience", "storage") else "spend"
    if rule == "apprentices":
        verb = "send"
    place = "tracks" if kind in TRACKS else "storage" if kind in MATERIALS else ""
    text = f"{t.does(verb)} {amount(kind, abs(after - before))}."
    return Told(text, rule, place, change=(KINDS[kind], before, after))


@_tells
def _no_room(t: Teller, count: int) -> Told:
    most = t.game.content.numbers.max_apprentices
    text = f"{t.does('have')} no room for {counted(count, 'more apprentice')}: the limit is {most}."
    return Told(text, "apprentices")


@_tells
def _power(t: Teller, card: str, rule: str) -> Told:
    step = t.game.content.tracks[card]
    return Told(f"{t.does('gain')} an ability: {step.powers.in_words()}.", rule, "tracks")


@_tells
def _specialist(t: Teller, card: str) -> Told:
    text = f"{t.does('take')} {t.name(card)}: {summary(t.game.content.cards[card])}."
    return Told(text, "specialists", "specialists")


@_tells
def _no_specialist(t: Teller) -> Told:
    text = f"{t.does('go')} without a specialist: the display has run out."
    return Told(text, "specialists", "specialists")


@_tells
def _family(t: Teller, card: str) -> Told:
    return Told(f"{t.does('play')} the {t.name(card)} family.", "family")


@_tells
def _first_instrument(t: Teller, card: str, roughed: bool) -> Told:
    if roughed:
        text = f"{t.does('start')} with the {t.name(card)} on the Finishing Bench."
        return Told(text, "family", "finishing")
    kept = f"the {t.name(card)}" if t.own else "an instrument card"
    return Told(f"{t.does('keep')} {kept}.", "setup", "hand")


@_tells
def _goal(t: Teller, card: str) -> Told:
    kept = f"the goal {t.name(card)}" if t.own else "a secret goal"
    return Told(f"{t.does('keep')} {kept}.", "goals", "goals")


@_tells
def _seated(t: Teller, card: str, space: int) -> Told:
    text = f"{t.does('seat')} {t.name(card)} in the {SPACES[space]} space."
    return Told(text, "patron-space", "patrons")


@_tells
def _round(t: Teller, number: int, *order: str) -> Told:
    text = f"Round {number} begins. Turn order: {', '.join(map(t.who, order))}."
    return Told(text, "start-of-round")


@_tells
def _workers(t: Teller, *numbers: int) -> Told:
    return Told(f"{t.does('have')} workers {listed(map(str, numbers))}.", "workers", "workers")


@_tells
def _gift(t: Teller, card: str, index: int, rule: str) -> Told:
    gift = t.game.content.patrons[card].gifts[index]
    mood = "waits a round longer" if rule == "gift" else "is won over"
    return Told(f"{t.name(card)} {mood} and gives {t.who(t.seat)} {gift}.", rule, "patrons")


@_tells
def _left(t: Teller, card: str, unmet: int) -> Told:
    text = f"{t.name(card)} runs out of patience and leaves {t.who(t.seat)}"
    return Told(f"{text}, with {counted(unmet, 'requirement')} unmet.", "patience", "patrons")


@_tells
def _benched(t: Teller, card: str, rule: str) -> Told:
    return Told(f"{t.does('put')} the {t.name(card)} on the Roughing Bench.", rule, "roughing")


@_tells
def _unbenched(t: Teller, card: str) -> Told:
    return Told(f"{t.does('take')} the {t.name(card)} back into hand.", "bench", "roughing")


@_tells
def _placed(t: Teller, location: str, number: int, apprentices: int) -> Told:
    worker = f"worker {number}" if t.own else "a worker"
    helped = f" with {counted(apprentices, 'apprentice')}" if apprentices else ""
    text = f"{t.does('place')} {worker}{helped} at {place_name(location)}."
    return Told(text, "planning", location)


@_tells
def _resolution(t: Teller) -> Told:
    return Told("All workers are placed. Resolution begins.", "turn")


@_tells
def _opened(t: Teller, location: str) -> Told | None:
    """The AI announces its own choice, with the reason."""
    if t.seat == AI:
        return None
    return Told(f"{t.does('open')} {place_name(location)}.", "turn", location)


@_tells
def _revealed(t: Teller, location: str, number: int, skill: int) -> Told:
    total = f", for skill {skill}" if skill != number else ""
    return Told(f"{t.does('reveal')} worker {number}{total}.", "priority", location)


@_tells
def _next_order(t: Teller, position: int) -> Told:
    text = f"{t.does('take')} {_ORDINALS[position - 1]} place in the next turn order."
    return Told(text, "turn-order", "balcony")


@_tells
def _took(t: Teller, row: str, card: str) -> Told:
    verb = {"perform": "perform", "repair": "complete"}.get(row, "take")
    return Told(f"{t.does(verb)} {'the ' if row == 'guild' else ''}{t.name(card)}.", row, row)


@_tells
def _search(t: Teller, row: str, back: str, card: str) -> Told:
    found = "nothing, at no cost"
    if card:
        found = t.name(card) if t.own or row != "guild" else "a card"
    return Told(f"{t.does('search')} the deck for {back}: {found}.", "search", row)


@_tells
def _instead(t: Teller, location: str, index: int) -> Told:
    goods = alternatives(t.game, location)[index]
    return Told(f"{t.does('take')} {goods} at {place_name(location)}.", location, location)


@_tells
def _rolled(t: Teller, *notes: int) -> Told:
    text = f"{t.does('roll')} {listed(map(str, notes))}: {counted(sum(notes), 'note')}."
    return Told(text, "dice", "perform")


@_tells
def _rerolled(t: Teller, before: int, after: int) -> Told:
    return Told(f"{t.does('re-roll')} a {before}, which becomes a {after}.", "dice", "perform")


@_tells
def _purple(t: Teller, face: int) -> Told:
    goods = t.game.content.dice.purple[face - 1]
    return Told(f"The purple die shows {goods}.", "purple-die", "perform")


@_tells
def _performed(t: Teller, card: str, total: int, level: str) -> Told:
    text = f"{t.does('total')} {total}: the {level} level of {t.name(card)}."
    return Told(text, "perform", "perform")


@_tells
def _made(t: Teller, bench: str, card: str) -> Told:
    made = f"{t.does('rough')} out" if bench == "roughing" else t.does("finish")
    return Told(f"{made} the {t.name(card)}.", bench, bench)


@_tells
def _idle(t: Teller, bench: str) -> Told:
    return Told(f"{t.does('make')} nothing at {place_name(bench)}.", bench, bench)


@_tells
def _token(t: Teller, chair: str, kind: str, takes: bool, holder: str) -> Told:
    article = "an" if kind == "instrument" else "a"
    text = f"{t.does('place')} {article} {kind} token in the {t.name(chair)} chair"
    if takes and holder:
        return Told(f"{text}, stealing First Chair from {t.who(holder)}.", "steal-chair", "pit")
    if takes:
        return Told(f"{text}, as First Chair.", "first-chair", "pit")
    return Told(f"{text}. First Chair stays with {t.who(holder)}.", "pit", "pit")


@_tells
def _gave(t: Teller, card: str, patron: str, index: int) -> Told:
    need = "a secondary" if index else "the primary"
    given = f"the {t.name(card)}" if card in t.game.content.instruments else t.name(card)
    text = f"{t.does('give')} {given} to {t.name(patron)}, meeting {need} requirement."
    return Told(text, "requirements", "patrons")


@_tells
def _completed(t: Teller, card: str) -> Told:
    powers = t.game.content.patrons[card].powers
    ability = f" For the rest of the game: {powers.in_words()}." if powers else ""
    return Told(f"{t.does('complete')} {t.name(card)}.{ability}", "complete-patron", "patrons")


@_tells
def _claimed(t: Teller, card: str, level: int) -> Told:
    return Told(f"{t.does('claim')} level {level} of {t.name(card)}.", "awards", "awards")


@_tells
def _unlocked(t: Teller, card: str) -> Told:
    text = f"{t.does('unlock')} {t.name(card)}: {summary(t.game.content.cards[card])}."
    return Told(text, "unlocks", "awards")


@_tells
def _market(t: Teller) -> Told:
    return Told(f"{t.does('go')} to the market.", "market", "market")


@_tells
def _traded(t: Teller, verb: str, kind: int, count: int, money: int) -> Told:
    return Told(f"{t.does(verb)} {amount(kind, count)} for ${money}.", "market", "market")


@_tells
def _passed(t: Teller) -> Told:
    return Told(f"{t.does('pass')}.", "pass")


@_tells
def _tidy(t: Teller, market: str) -> Told:
    prices = summary(t.game.content.cards[market])
    text = f"End of Round: tier I cards leave and the rows refill. Prices: {prices}."
    return Told(text, "end-of-round", "market")


@_tells
def _play_on(t: Teller, *leavers: str) -> Told:
    gone = f" Leaving the table: {listed(map(t.game.name_of, leavers))}." if leavers else ""
    return Told(f"Playing on from the lesson, by our house rule.{gone}", "play-on")


@_tells
def _over(t: Teller) -> Told:
    sentences = ["The last round is over."]
    for seat, parts in scoring.end_points(t.game).items():
        sources = ", ".join(f"{name} {points}" for name, points in parts.items() if points)
        adds = f"{t._replace(seat=seat).does('add')} {sum(parts.values())} in final scoring"
        sentences.append(f"{adds}: {sources}." if sources else f"{adds}.")
    return Told(" ".join(sentences), "final-scoring")
