"""The owner's cards. Each asks for a value the first time a decision reads it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rehearsal_engine.bruges.companion.state import DrawnCard, slip_name
from rehearsal_engine.bruges.model.cards import GUILDERS_PER_POINT
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect import Effect, misfit
from rehearsal_engine.bruges.model.vocabulary import GROUPS, ICONS, PAW
from rehearsal_engine.bruges.play.houses import is_helper
from rehearsal_engine.core.companion import BadAnswer, answers
from rehearsal_engine.core.words import words

if TYPE_CHECKING:
    from rehearsal_engine.bruges.companion.real_table import RealTable

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_PRICE = re.compile(r"[ƒ$€£]? ?([0-9]+) ?(?:guilders?|ƒ|[fg]\b)?", re.IGNORECASE)
_CARD_HELP = "Such as “Poet 3”. The name is enough if you have given its price before."
_EFFECT_HELP = (
    "Type a short phrase, such as “6 guilders”, “2 points per noble” or “draw 1”. If no phrase "
    "fits, type “nothing”, and correct the Automa's holdings when the card acts."
)


class RealCard:
    """Stands in for a `Person` or a `Pet` wherever the engine reads one."""

    def __init__(self, table: RealTable, card: str, slip: DrawnCard) -> None:
        self.table, self.id, self.slip = table, card, slip
        self.colour = slip.colour

    @property
    def name(self) -> str:
        """Empty until a decision has needed it."""
        return slip_name(self.slip, self.table.memory)

    @property
    def pet(self) -> bool:
        return self.table.state.pets and self._identified().part == "pets"

    @property
    def price(self) -> int:
        return int(self._recall("price", self._ask_price))

    @property
    def points(self) -> int:
        return self.price // GUILDERS_PER_POINT

    @property
    def icon(self) -> str:
        return PAW if self.pet else self._recall("icon", lambda: self._choose("icon", ICONS))

    @property
    def group(self) -> str:
        return self._recall("group", lambda: self._choose("group", GROUPS))

    @property
    def worker(self) -> str | None:
        """The Automa ignores the colour, so it is never asked for."""
        return "any" if self.icon == "worker" else None

    @property
    def effect(self) -> Effect:
        ours = self.table.memory.content.pets.values()
        if self.pet and not any(map(is_helper, ours)):
            return Effect("no effect")
        return Effect(self._recall("effect", self._ask_effect))

    def _recall(self, field: str, ask: Callable[[], object]) -> str:
        slip = self._identified()
        known = self.table.memory.known(slip.part, slip.key, field)
        return known or self.table.talk.recall(slip.part, slip.key, field, ask)

    def _identified(self) -> DrawnCard:
        """Nearly every card that is named needs its price too, so one question takes both."""
        slip, table = self.slip, self.table
        if not slip.key:
            known = self._known_names()
            question = f"Look at the Automa's {self._which()}. Who is it, and at what price?"
            name, price = table.talk.ask(question, self._read_new, _CARD_HELP, sorted(known))
            slip.part, slip.key = self._find(name, known)
            if price is not None and table.memory.known(slip.part, slip.key, "price") != str(price):
                table.memory.learn(slip.part, slip.key, "price", str(price))
        return slip

    def _read_new(self, text: str) -> tuple[str, int | None]:
        """Prices are kept by name, so a second price would change a card already decided on."""
        name, price = _read_card(text)
        table, me = self.table, self.table.me
        for card in (*me.hand, *me.lodgers, *me.inn):
            other = table.cards[card]
            if price is not None and other.name and name_key(other.name) == name_key(name):
                held = table.memory.known(other.slip.part, other.slip.key, "price")
                if held not in (None, str(price)):
                    raise BadAnswer(
                        f"The Automa already has the {other.name}, at a price of {held}. "
                        "If this is a different card, type a different name."
                    )
        return name, price

    def _known_names(self) -> dict[str, tuple[str, str]]:
        memory = self.table.memory
        return {
            memory.name(part, key): (part, key)
            for part in (("persons", "pets") if self.table.state.pets else ("persons",))
            for key in (*getattr(memory.content, part), *memory.cards(part))
        }

    def _find(self, name: str, known: dict[str, tuple[str, str]]) -> tuple[str, str]:
        for each, found in known.items():
            if name_key(each) == name_key(name):
                return found
        is_pet = self.table.state.pets and self.table.talk.yes(f"Is the {name} a pet?")
        return "pets" if is_pet else "persons", name

    def _which(self) -> str:
        alike = [c for c in self.table.me.hand if self.table.cards[c].colour == self.colour]
        if len(alike) < 2 or self.id not in alike:
            return f"{self.colour} card"
        at = alike.index(self.id)
        nth = _ORDINALS[at] if at < len(_ORDINALS) else f"{at + 1}th"
        return f"{nth} {self.colour} card from the left"

    def _ask_price(self) -> int:
        return self.table.talk.ask(f"What does the {self.name} cost?", read_price, "In guilders.")

    def _choose(self, field: str, choices: Sequence[str]) -> str:
        return choices[self.table.talk.choose(f"What is the {self.name}'s {field}?", choices)]

    def _ask_effect(self) -> Effect:
        read, examples = partial(read_effect, self.icon), example_effects(self.table.memory.content)
        return self.table.talk.ask(f"What does the {self.name} do?", read, _EFFECT_HELP, examples)


def example_effects(content: Content) -> list[str]:
    return sorted({str(card.effect) for card in content.cards.values()})


def read_effect(icon: str, text: str) -> Effect:
    try:
        effect = Effect("nothing" if answers.is_nothing(text) else text)
    except ValueError as error:
        raise BadAnswer(f"{error}.") from error
    if cause := misfit(icon, effect):
        raise BadAnswer(f"That does not fit the card's icon: {cause}.")
    return effect


def name_key(name: str) -> str:
    """Only a whole word is an article: “Theologian” keeps its first letters."""
    return "".join(word for at, word in enumerate(words(name)) if at or word != "the")


def _read_card(text: str) -> tuple[str, int | None]:
    """A name, and the price if one is typed before or after it."""
    found = _PRICE.search(text)
    name = (text.replace(found[0], " ", 1) if found else text).strip(" ,;:()")
    if not any(char.isalpha() for char in name):
        raise BadAnswer("Type the name printed on the card.")
    return name, read_price(found[1]) if found else None


def read_price(text: str) -> int:
    found = _PRICE.fullmatch(text.strip())
    price = answers.number(found[1] if found else text, 0, 30)
    if price % GUILDERS_PER_POINT:
        raise BadAnswer(f"No card costs {price}: prices are 0, 3, 6, 9 or 12.")
    return price
