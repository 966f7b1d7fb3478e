"""The real Orchestra Pit. Its layout is asked once, and of its tokens only what has changed."""

from collections.abc import Mapping, Sequence

from rehearsal_engine.core.companion import BadAnswer, answers
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.words import fold, listed
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.companion.last_seen import LastSeen, changed_crowds, crowd_in_words
from rehearsal_engine.luthier.companion.names import Names
from rehearsal_engine.luthier.companion.values import CardValues
from rehearsal_engine.luthier.play.solo.access import BACKS, DECKS, Crowd

VIOLIN = "violin"
"""The one instrument that the rules give two chairs."""
MAX_CHAIRS = 20


class RealPit(CardValues):
    seen: LastSeen | None = None
    """None in a game that was begun before the table was remembered."""

    def chairs(self, location: str, card: str) -> Sequence[str]:
        if location == "guild":
            return self._instrument_chairs(card)
        field = BACKS[location]
        tag = self.value(DECKS[location], card, field)
        main = [chair for chair in self.content.pit.values() if not chair.rare]
        if all(STAND_IN not in (each.source_of("name"), each.source_of(field)) for each in main):
            return [chair.id for chair in main if getattr(chair, field) == tag]
        chairs = self.talk.recall(
            "layout", tag.capitalize(), "chairs", lambda: "; ".join(self._ask_layout(field, tag))
        )
        return answers.entries(chairs)

    def crowds(self, chairs: Sequence[str]) -> list[Crowd]:
        names = [self.name(chair) for chair in chairs]
        question = f"How many tokens, anyone's, lie in the {listed(names)} chairs?"
        how = "A number each, or an i for each instrument token, as in “0 2 i”; or “none”."
        if (seen := self.seen) is None:
            return self.talk.ask(question, lambda text: reading.crowds(text, names), how)
        known = [seen.crowd(name) for name in names]
        counts = ", ".join(f"{name} {crowd_in_words(seen.crowd(name))}" for name in names)
        while True:
            self.talk.say(
                f"I have {counts}.",
                f"Press Enter if that is right, or type what differs, as in “{names[0]} 2”.",
            )
            crowds = self.talk.ask(question, lambda text: changed_crowds(text, names, known), how)
            found = dict(zip(names, crowds, strict=True))
            short = [name for name in names if seen.lacks_ai_tokens(name, found[name])]
            doubt = f"That leaves out a token that I had you put in {listed(short)} for the AI."
            if not short or self.talk.choose(doubt, ("Count again", "It is not there")):
                break
        for name, crowd in found.items():
            seen.count(name, crowd)
        return crowds

    def steals(self, crowds: Mapping[str, Crowd], token: str) -> list[str]:
        if token == "instrument":
            chairs = list(crowds)
            question = "Where would one more instrument token take the First Chair from you?"
        else:
            # Such a token can only break a tie, and an odd count cannot be one.
            chairs = [chair for chair, crowd in crowds.items() if sum(crowd) % 2 == 0]
            question = "Where do you hold the First Chair with just the same tokens as the AI?"
        if not chairs:
            return []
        picked = self.talk.several(question, [self.name(chair) for chair in chairs])
        return [chairs[index] for index in picked]

    def place_token(self, chair: str, token: str) -> None:
        """The player does it, when told."""
        if self.seen is not None:
            self.seen.place(self.name(chair), token)

    def _instrument_chairs(self, card: str) -> list[str]:
        """Any other instrument has one chair, which the player can find by the card's name."""
        section = self.memory.known("instruments", card, "section")
        if section is None and VIOLIN in fold(self.name(card)):
            question = f"Does the token of {self.name(card)} go to the Violin chairs?"
            answer = self.talk.recall(
                "instruments", card, VIOLIN, lambda: "yes" if self.talk.yes(question) else "no"
            )
            section = VIOLIN if answer == "yes" else None
        return self._section(section) or [card]

    def _section(self, section: str | None) -> list[str]:
        return [key for key, chair in self.content.pit.items() if chair.section == section]

    def _ask_layout(self, field: str, tag: str) -> list[str]:
        names = Names(self.content, self.memory, "pit")

        def read(text: str) -> list[str]:
            chairs: list[str] = []
            for chair in names.many(text):
                chairs += self._section(VIOLIN) if fold(chair) == VIOLIN else [chair]
            if answers.is_nothing(text) or not 1 <= len(chairs) <= MAX_CHAIRS:
                raise BadAnswer(f"Name from 1 to {MAX_CHAIRS} chairs, with commas between them.")
            return list(dict.fromkeys(chairs))

        rare = {chair.name for chair in self.content.pit.values() if chair.rare}
        chairs = self.talk.ask(
            f"Which chairs of the pit are {tag.capitalize()}, from left to right?",
            read,
            "Their instruments, with commas between. Leave out rare chairs.",
            [name for name in names.suggestions_for(field, (tag,)) if name not in rare],
        )
        for chair in chairs:
            if self.memory.known("pit", chair, field) is None:
                self.memory.learn("pit", chair, field, tag)
        return chairs
