"""The values on the owner's cards: each is asked for the first time it is needed."""

from collections.abc import Sequence
from typing import Any

from rehearsal_engine.core.companion import Talk, answers
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.words import listed
from rehearsal_engine.luthier.companion import reading
from rehearsal_engine.luthier.companion.names import name_of
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.goods import PRESTIGE, Goods
from rehearsal_engine.luthier.model.vocabulary import ERAS, FAMILIES, Need
from rehearsal_engine.luthier.play.solo.access import Levels

_SINGLES: dict[str, tuple[str, tuple[str, ...]]] = {
    "era": ("What is the era of {}?", ERAS),
    "family": ("What is the instrument family of {}?", FAMILIES),
    "primary": ("What is the primary requirement of {}?", FAMILIES),
    "prestige": ("How much prestige is printed on {}?", ()),
    "adds": ("What number does the AI's action card {} add to a performance?", ()),
}
"""Values that can be asked of several cards at once: a word from a list, or else a number."""
_RANKINGS: dict[str, tuple[str, tuple[str, ...]]] = {
    "eras": ("How does the {} guild card rank the eras, highest first?", ERAS),
    "families": ("How does the {} guild card rank the families, highest first?", FAMILIES),
    "awards": (
        "Which awards does the {} guild card mark 1st, 2nd and 3rd?",
        ("left", "middle", "right"),
    ),
}
_SHORT = "First letters will do."


class CardValues:
    def __init__(self, content: Content, talk: Talk) -> None:
        self.content = content
        self.talk = talk
        self.memory = talk.memory

    def name(self, card: str) -> str:
        return name_of(self.content, card)

    def value(self, part: str, card: str, field: str) -> Any:
        if field in _SINGLES:
            return self.values(part, (card,), field)[0]
        text = self.talk.recall(part, card, field, lambda: "; ".join(self._list(card, field)))
        entries = answers.entries(text)
        return [Need.from_text(entry) for entry in entries] if field == "secondary" else entries

    def values(self, part: str, cards: Sequence[str], field: str) -> list[Any]:
        known = self.memory.known
        if missing := [card for card in dict.fromkeys(cards) if known(part, card, field) is None]:
            for card, text in zip(missing, self._singles(part, missing, field), strict=True):
                self.memory.learn(part, card, field, text)
        texts = [known(part, card, field) or "" for card in cards]
        return texts if _SINGLES[field][1] else [*map(int, texts)]

    def levels(self, performance: str) -> Levels:
        known = [self._level(performance, field) for field in Levels._fields]
        if None not in known:
            return Levels(*(int(text or 0) for text in known))
        levels = self.talk.ask(
            f"What do the middle and top levels of {self.name(performance)} need and score?",
            reading.levels,
            "Four numbers: the middle's total and its prestige, then the top's, as in “7 0 11 2”.",
        )
        for field, number in levels._asdict().items():
            self.memory.learn("performances", performance, *self._kept(performance, field, number))
        return levels

    def icons(self, action_card: str) -> tuple[Sequence[str], Sequence[str]]:
        lowers = self.memory.known("ai_actions", action_card, "lowers")
        raises = self.memory.known("ai_actions", action_card, "raises")
        if lowers is not None and raises is not None:
            return answers.entries(lowers), answers.entries(raises)
        card = self.content.ai_actions[action_card]
        icons = self.talk.ask(
            f"Which tracker icons are at the bottom of the AI's level {card.level} "
            f"{card.action.capitalize()} card, {card.name}?",
            reading.icons,
            f"Left to right, with - or + before each, as in “-perform +salon +salon”. {_SHORT}",
            parts=[sign + tracker for sign in "-+" for tracker in TRACKERS],
        )
        for field, names in zip(("lowers", "raises"), icons, strict=True):
            self.memory.learn("ai_actions", action_card, field, "; ".join(names))
        return icons

    def _kept(self, performance: str, field: str, number: int) -> tuple[str, str]:
        """A level's prestige becomes its whole reward, which is a field that a pack can hold.

        Our stand-in goods are not kept beside it, or they would pass for the owner's. So a reward
        that already scores nothing is left alone.
        """
        level, _, kind = field.partition("_")
        card = self.content.performances.get(performance)
        if kind != "prestige" or card is None or card.source_of(level) != STAND_IN:
            return field, str(number)
        if number or getattr(card, level).count(PRESTIGE):
            return level, f"{number} prestige" if number else "nothing"
        return field, "0"

    def _level(self, performance: str, field: str) -> str | None:
        if field.endswith("_prestige"):
            reward = self.memory.known("performances", performance, field.partition("_")[0])
            if reward is not None:
                return str(Goods.from_text(reward).count(PRESTIGE))
        return self.memory.known("performances", performance, field)

    def _singles(self, part: str, cards: list[str], field: str) -> list[str]:
        wording, allowed = _SINGLES[field]
        names = [self.name(card) for card in cards]
        subject = listed(names)
        if part == "pit":
            subject = f"the {subject} {'chairs' if names[1:] else 'chair'}"
        question = wording.format(subject)
        if len(cards) == 1 and allowed:
            return [allowed[self.talk.choose(question, [word.capitalize() for word in allowed])]]
        if len(cards) == 1:
            return [str(self.talk.number(question, 0, reading.MOST))]

        def read(text: str) -> list[str]:
            if allowed:
                return reading.one_each(reading.initials(text, allowed), names)
            return reading.one_each([*map(str, reading.numbers(text))], names)

        how = f"One each, in that order: {listed(allowed, 'or')}. {_SHORT}"
        return self.talk.ask(question, read, how if allowed else "One number each, in that order.")

    def _list(self, card: str, field: str) -> list[str]:
        name = self.name(card)
        if field == "secondary":
            return self.talk.ask(
                f"What are the secondary requirements of {name}?",
                reading.needs,
                "Families or eras, as in “baroque or strings, winds”, or “none”.",
                parts=[*FAMILIES, *ERAS, "or", ","],
            )
        if field == "raises":
            return self.talk.ask(
                f"Which tracker icons are at the bottom of the {name} guild card?",
                reading.trackers,
                f"One word for each icon: {listed(TRACKERS, 'or')}. {_SHORT}",
                parts=TRACKERS,
            )
        wording, allowed = _RANKINGS[field]
        how = f"Put {listed(allowed)} in order. {_SHORT}"
        return self.talk.ask(
            wording.format(name), lambda text: reading.ranking(text, allowed), how, parts=allowed
        )
