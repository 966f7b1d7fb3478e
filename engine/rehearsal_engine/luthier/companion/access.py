"""The companion's state, and `TableAccess` answered by asking the player."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct, field

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import BadAnswer, Talk, answers
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.companion.instructions import Instructor, either
from rehearsal_engine.luthier.companion.last_seen import LastSeen, changed_row
from rehearsal_engine.luthier.companion.names import LETTERS, Names
from rehearsal_engine.luthier.companion.real_pit import RealPit
from rehearsal_engine.luthier.model.ai_cards import ActionCard
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.play.solo.access import BACKS, DECKS

T = TypeVar("T")
MAX_ROW = 6


class CompanionState(Struct, kw_only=True):
    """One game at the real table."""

    chance: Chance
    rival: Rival
    scores_missed_goals: bool
    extra_goals: int
    phase: str = "setup"
    """setup, planning, resolution, upkeep, scoring or over."""
    round: int = 0
    ai_first: bool = False
    ai_first_next: bool | None = None
    """Settled early when the AI visits the Balcony."""
    ai_to_act: bool = False
    passed: bool = False
    """The player has no more turns this round."""
    placed: dict[str, int] = field(default_factory=dict)
    """The hidden number of the AI's worker at each shared location."""
    result: dict[str, int] = field(default_factory=dict)
    """The AI's final score, by source."""
    mode: str = "full"
    """quick or full."""
    seen: LastSeen | None = None
    """In full mode. Older saves have none."""
    described: dict[str, dict[str, str]] = field(default_factory=dict)
    """In quick mode, the values that were given for each card."""
    opened: str = ""
    """In quick mode, a location that the player has opened ahead of the AI's order."""


class CompanionAccess(RealPit):
    def __init__(self, evening: CompanionState, content: Content, talk: Talk) -> None:
        super().__init__(content, talk)
        self.rival = evening.rival
        self.seen = evening.seen
        self.chance = evening.chance
        self.actions: Mapping[str, ActionCard] = content.ai_actions
        self.note: Callable[[AiEvent], None] = self._instruct

    def row(self, location: str) -> Sequence[str]:
        names = Names(self.content, self.memory, DECKS[location])
        known = self.seen.row(location) if self.seen else []
        if known:
            self.talk.say(
                f"In that row I still have {listed(map(self.name, known))}.",
                f"Type only what changed: -{self.name(known[0])} if it has gone, "
                "+ before the new cards, or just Enter.",
            )

        def read(text: str) -> list[str]:
            if answers.is_nothing(text):
                return []
            cards = changed_row(text, known, names.many)
            if not 1 <= len(cards) <= MAX_ROW:
                raise BadAnswer(f"Name from 1 to {MAX_ROW} cards, or type “none”.")
            return cards

        letter = LETTERS.get(DECKS[location])
        how = f"Numbers, as in “{letter}7 {letter}12”" if letter else "Names, with commas between"
        question = (
            f"Which cards lie in the {location.capitalize()} row, furthest from the deck first?"
        )
        row = self.talk.ask(question, read, f"{how}; or “none”.", names.suggestions())
        if self.seen is not None:
            self.seen.rows[location] = list(row)
        return row

    def take(self, location: str, slot: int) -> None:
        """The player does it, when told."""
        if self.seen is not None:
            self.seen.rows[location][slot] = ""

    def discard(self, cards: tuple[str, ...]) -> None:
        """The player does it, when told."""

    def draw(self, location: str) -> str:
        kind = DECKS[location].removesuffix("s")
        return self._ask_card(location, f"Draw the top {kind} card for the AI. Which is it?")

    def search(self, location: str, backs: Sequence[str], most: int | None) -> str:
        part, field, wanted = DECKS[location], BACKS[location], either(backs)
        limit = "" if most is None else f" worth {most} or less"
        question = (
            f"Take the first {wanted} {part.removesuffix('s')}{limit} from the deck, "
            "keeping the other cards in order. Which is it?"
        )

        card = self._ask_card(location, question, backs, most)
        if card and len(set(backs)) == 1 and self.memory.known(part, card, field) is None:
            self.memory.learn(part, card, field, backs[0])
        return card

    def claim(self, position: str, highest: bool) -> tuple[str, int] | None:
        award = f"the {position} award"

        def read(text: str) -> tuple[str, int] | None:
            full = answers.is_nothing(text)
            return None if full else (award, answers.number(text, 0, reading.MOST))

        end = "highest" if highest else "lowest"
        question = f"How much prestige is the {end} free level of {award} worth?"
        return self.ask(question, read, "A number, or “none” if no level is free.")

    def ask(self, question: str, read: Callable[[str], T], how: str, *parts: str) -> T:
        return self.talk.ask(question, read, how, parts=parts)

    def _ask_card(
        self, location: str, question: str, backs: Sequence[str] = (), most: int | None = None
    ) -> str:
        """With `backs`, the card was searched for, so what is known of it must fit."""
        part, field = DECKS[location], BACKS[location]
        names = Names(self.content, self.memory, part)

        def read(text: str) -> str:
            if answers.is_nothing(text):
                return ""
            card = names.one(text)
            if not backs:
                return card
            back, name = self.memory.known(part, card, field), self.name(card)
            if back is not None and back not in backs:
                raise BadAnswer(f"I have {name} as {back.capitalize()}, not {either(backs)}.")
            worth = self.memory.known(part, card, "prestige")
            if most is not None and worth is not None and int(worth) > most:
                raise BadAnswer(f"{name} is worth {worth}, so keep looking.")
            return card

        how = "Its number" if part in LETTERS else "Its name"
        how += ", or “none” if the deck has no such card."
        fitting = names.suggestions_for(field, backs) if backs else names.suggestions()
        return self.talk.ask(question, read, how, fitting)

    def _instruct(self, event: AiEvent) -> None:
        told = Instructor(self.name).tell(event)
        if told is not None:
            self.talk.say(told.text, told.why, told.rule)
