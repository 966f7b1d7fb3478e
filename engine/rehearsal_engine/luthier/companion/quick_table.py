"""`TableAccess` for quick mode: it states each priority, and asks only what the AI took.

The AI's deciding code then runs on a row that holds just that card. Cards have no names here: each
goes by what was said of it, such as “the Strings instrument worth 5”.
"""

from collections.abc import Callable, Sequence
from string import digits
from typing import Any, TypeVar

from rehearsal_engine.core.companion import BadAnswer, Talk, answers
from rehearsal_engine.core.words import listed, words
from rehearsal_engine.luthier.companion import instructions, reading
from rehearsal_engine.luthier.companion.access import CompanionAccess, CompanionState
from rehearsal_engine.luthier.model.ai_cards import BONUS_PERFORMANCE, TRACKERS
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, Need
from rehearsal_engine.luthier.play.solo import choosing
from rehearsal_engine.luthier.play.solo.access import BACKS, DECKS, TOKENS, Levels

T = TypeVar("T")
_OUT_OF_REACH = 999
_FOLLOWED_BY_HAND = ("ai_place", "ai_open", "ai_take", "ai_skip", "ai_workbench", "ai_worker")
"""Events of steps that the player has just carried out."""
_ASKS = {
    "salon": (
        "What are that patron's requirements and prestige?",
        "Primary first: “s b/w 7” is Strings, then Baroque or Winds, worth 7.",
    ),
    "guild": ("What are its family and prestige?", "“s5” is Strings, 5 prestige."),
    "repair": ("What are its family and prestige?", "“w2” is Winds, 2 prestige."),
    "perform": (
        "What is its era, and how much prestige does that total earn?",
        "“b2” is Baroque, 2 prestige. Below the middle level, type “low”.",
    ),
}

_PARTS = {"salon": (*FAMILIES, *ERAS, "or"), "perform": (*ERAS, "low")}


class OpenedFirst(Exception):
    """The player opens another of the AI's locations before the one that was asked about."""

    def __init__(self, location: str) -> None:
        self.location = location


class QuickTable(CompanionAccess):
    def __init__(self, evening: CompanionState, content: Content, talk: Talk) -> None:
        super().__init__(evening, content, talk)
        self._described = evening.described
        self.acting = ""
        """The shared location whose action is being asked about."""

    def ranking(self, field: str) -> list[str]:
        """The guild's order of eras or families."""
        return list(self.value("ai_guilds", self.rival.guild, choosing.RANKINGS[field]))

    def values(self, part: str, cards: Sequence[str], field: str) -> list[Any]:
        if part not in DECKS.values():
            return super().values(part, cards, field)
        return [self.value(part, card, field) for card in cards]

    def value(self, part: str, card: str, field: str) -> Any:
        if part not in DECKS.values():
            return super().value(part, card, field)
        text = self._described[card][field]
        if field == "secondary":
            return [Need.from_text(entry) for entry in answers.entries(text)]
        return int(text) if field == "prestige" else text

    def levels(self, performance: str) -> Levels:
        """The player has compared the total, so only the level reached is within reach."""
        prestige = self._described[performance].get("prestige")
        return Levels(0 if prestige else _OUT_OF_REACH, int(prestige or 0), _OUT_OF_REACH, 0)

    def row(self, location: str) -> Sequence[str]:
        played = next(each for each in self.rival.played if each.action == location)
        wanted = choosing.priorities_of(self.rival, played)
        order = instructions.card_priority(location, wanted, self.ranking(wanted.ranked_by))
        bonus = self.rival.skill_bonus(location)
        question = _ASKS[location][0]
        if location == "perform":
            adds = self.value("ai_actions", played.card, "adds")
            question = f"Its total is its worker's number + {bonus + adds}. {question}"
        self.talk.say(f"{self.skill(location)} {order}", instructions.FURTHEST, f"ai-{location}")
        return [self._describe(location, question, most=wanted.most)]

    def skill(self, location: str) -> str:
        bonus = self.rival.skill_bonus(location)
        return f"When {location.capitalize()} opens, its skill is its worker's number + {bonus}."

    def draw(self, location: str) -> str:
        question = f"Draw the top {DECKS[location].removesuffix('s')} card for the AI. "
        if location == "perform":
            question += f"Its total is {BONUS_PERFORMANCE}. "
        return self._describe(location, question + _ASKS[location][0])

    def search(self, location: str, backs: Sequence[str], most: int | None) -> str:
        """At a location, the priority that `row` stated took in the deck."""
        if self.acting:
            return ""
        question = f"Take the first {instructions.either(backs)} instrument from the deck. "
        return self._describe(location, question + _ASKS[location][0], backs)

    def chairs(self, location: str, card: str) -> Sequence[str]:
        """The player places the token, so no chair is left for the AI to choose from."""
        put = f"Put an AI {TOKENS[location]} token in"
        if location == "guild":
            why = "Of the Violin chairs: an empty one; else a steal; else fewest tokens; else roll."
            strings = self.value("instruments", card, "family") == "strings"
            text = f"{put} that instrument's chair: as First Chair, if its tokens now beat yours."
            self.talk.say(text, why * strings, "ai-pit")
        else:
            tag = self.value(DECKS[location], card, BACKS[location]).capitalize()
            ranking = self.ranking("family" if location == "perform" else "era")
            why = f"Of equal chairs: {instructions.in_order(ranking)}. Then roll a die."
            self.talk.say(f"{put} a {tag} chair: {instructions.CHAIR_ORDER}.", why, "ai-pit")
        return ()

    def ask(self, question: str, read: Callable[[str], T], how: str, *parts: str) -> T:
        """While the AI waits at other locations too, “open” and one of them is also an answer."""
        others = [each for each in self.rival.waiting() if self.acting and each != self.acting]

        def read_or_open(text: str) -> T:
            first, *rest = words(text) or [""]
            if not (self.acting and first in ("o", "open")):
                return read(text)
            if not others:
                raise BadAnswer("The AI is waiting at no other shared location.")
            raise OpenedFirst(others[answers.named(" ".join(rest), others)])

        parts = (*parts, *digits, *(f"open {each}" for each in others))
        return self.talk.ask(question, read_or_open, how, parts=parts)

    def learn_icons(self, cards: Sequence[str]) -> None:
        """Ask in one question for the icons of those action cards that are not known yet."""
        fields = ("lowers", "raises")
        new = [
            self.actions[card]
            for card in cards
            if any(self.memory.known("ai_actions", card, field) is None for field in fields)
        ]
        if not new:
            return
        names = [f"{card.action.capitalize()} ({card.name})" for card in new]
        found = self.talk.ask(
            f"Which tracker icons are at the bottom of {listed(names)}?",
            lambda text: reading.one_each([*map(reading.icons, answers.entries(text))], names),
            "“-p+ss” lowers Perform, then raises Salon twice."
            + " A comma between cards." * (len(new) > 1),
            parts=[*(sign + tracker for sign in "-+" for tracker in TRACKERS), ","],
        )
        for card, icons in zip(new, found, strict=True):
            for field, trackers in zip(fields, icons, strict=True):
                self.memory.learn("ai_actions", card.id, field, "; ".join(trackers))

    def _describe(
        self, location: str, question: str, backs: Sequence[str] = (), most: int | None = None
    ) -> str:
        """Ask what matters of the card that the AI took. Gives its name, or "" for no card."""

        def read(text: str) -> dict[str, str] | None:
            if answers.is_nothing(text):
                return None
            if location == "salon":
                return reading.patron(text)
            if location == "perform" and words(text) in (["l"], ["low"]):
                return {"era": ""}
            tags = backs or (ERAS if location == "perform" else FAMILIES)
            tag, prestige = reading.tag_and_prestige(text, tags)
            if most is not None and prestige > most:
                raise BadAnswer(f"It takes no repair worth over {most}. If all are, type “none”.")
            return {BACKS[location]: tag, "prestige": str(prestige)}

        how, parts = _ASKS[location][1], _PARTS.get(location, FAMILIES)
        if len(set(backs)) == 1:
            question = question.replace("What are its family and prestige", "What is its prestige")
            how = "A number."
        how += " Or “none”." * (location in ("guild", "repair"))
        facts = self.ask(question, read, how, *parts)
        if facts is None:
            return ""
        tag = facts.get(BACKS[location], "").title().replace(" Or ", " or ")
        name = " ".join(f"the {tag} {DECKS[location].removesuffix('s')}".split())
        if location in ("salon", "guild"):
            name += f" worth {facts['prestige']}"
        if any(client.patron == name for client in self.rival.patrons):
            name = name.replace("the", "the newer", 1)
        self._described[name] = facts
        return name

    def _instruct(self, event: AiEvent) -> None:
        if event[0] == "ai_perform":
            if event[3] == "low":
                self.talk.say("Discard that performance.", rule="ai-perform")
        elif event[0] == "ai_upgrade":
            old, new = map(self.name, event[2:4])
            text = f"Swap its {event[4].capitalize()} card {old} for {new}, level {event[5]}."
            self.talk.say(text, rule="ai-upkeep")
        elif event[0] not in _FOLLOWED_BY_HAND:
            super()._instruct(event)
