"""Quick mode: the player holds the Automa's hand, and picks from it by the order that we state.

All else is the engine's own code. To save answers, the first question of a turn is also the pause
in which the people play.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cache
from typing import TypeVar, cast

from rehearsal_engine.bruges.companion.instructions import EXTRA_HOUSE
from rehearsal_engine.bruges.companion.quick_cards import PET, QuickCard, describe_recruit
from rehearsal_engine.bruges.companion.real_cards import read_price
from rehearsal_engine.bruges.companion.real_table import RealTable
from rehearsal_engine.bruges.companion.state import Kept
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect_text import measure_text
from rehearsal_engine.bruges.model.events import Reason
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, without
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, GROUPS, ICONS
from rehearsal_engine.bruges.play import effects, houses, piles
from rehearsal_engine.bruges.play.automa import turn
from rehearsal_engine.bruges.play.automa.priorities import automa_view
from rehearsal_engine.bruges.play.automa.walk import TESTS, Test, walk
from rehearsal_engine.core.companion import BadAnswer, Talk, answers
from rehearsal_engine.core.words import counted, listed, words

T = TypeVar("T")
_PRICE_HELP = "Type the price, or “n” for none."


class Interrupted(Exception):
    """The player has something to enter before the Automa's turn. Nothing has changed yet."""

    def __init__(self, choice: str) -> None:
        self.choice = choice


class _Outdated(Exception):
    """One of the Automa's numbers was set by hand during the pause, after its walk had begun."""


class QuickTable(RealTable):
    card_type = QuickCard

    def __init__(self, kept: Kept, content: Content, talk: Talk) -> None:
        super().__init__(kept, content, talk)
        self._pause: Sequence[str] = ()
        """Until the people have played: the choice that goes on, then those that interrupt."""
        self._agenda.steps |= {
            "ai-extra": self._act,
            "ai-discard": self._discard,
            "ai-inn": self._lodge_at_inn,
            "deed": self._deed,
        }

    def take_turn(self, choices: Sequence[str]) -> None:
        """Raises `Interrupted` if the player answers with any of `choices` but the first."""
        self._pause = choices
        task = Task("ai-turn", AI, n=self.kept.turn + 1)
        if self.state.marker:
            try:
                self._act(self.game, task)
            except _Outdated:
                self._act(self.game, task)
            self.run()
        else:
            self._wait()
            self.run(task)
        self.kept.turn += 1

    def laurel_points(self) -> int:
        if all(self.cards[card].icon != "laurel" for card in houses.persons_of(self.me)):
            return 0
        return self.talk.number(
            "How many points do the effects of its laurel persons score? Workers on cards count, "
            "and a Jester joins the groups that score most."
        )

    def _play_on(self) -> str:
        turns = self.game.content.numbers.turns
        return f"Play on until the Automa's turn {self.kept.turn + 1} of {turns}."

    def _wait(self) -> None:
        choices, self._pause, before = self._pause, (), deepcopy(self.me)
        if choices and (at := self.talk.choose(f"{self._play_on()} What now?", choices)):
            raise Interrupted(choices[at])
        if self.state.marker and self.me != before:
            raise _Outdated

    def _ask(self, question: str, read: Callable[[str], T], how: str) -> T:
        choices, self._pause, before = self._pause[1:], (), deepcopy(self.me)
        if not choices:
            return self.talk.ask(question, read, how)

        def read_or_interrupt(text: str) -> T:
            typed = words(text)
            for choice in choices:
                if typed and len(typed[0]) > 3 and " ".join(typed) in " ".join(words(choice)):
                    raise Interrupted(choice)
            if self.me != before:
                raise _Outdated
            return read(text)

        how += " Other entries first: “harm”, “correct”."
        return self.talk.ask(f"{self._play_on()} {question}", read_or_interrupt, how)

    def _act(self, game: Bruges, task: Task) -> None:
        if not (self.me.hand and self.state.marker):
            self._wait()
            AGENDA.steps["ai-extra"](game, task)
            return
        table, dearest = automa_view(game), cache(self._dearest_affordable)
        either = ("person", PET) if self.state.pets else ("person",)
        room = tuple(kind for kind in either if houses.vacancy(self.me, kind == PET) >= 0)
        about_the_hand: dict[str, Test] = {
            "too-dear": lambda _: not self._affords_all() and dearest(either) is None,
            "can-recruit": lambda _: bool(room) and dearest(room) is not None,
            "recruit": lambda _: bool(room) and dearest(room) is not None,
        }
        walked = walk(table, game.content.nodes, self.state.marker, TESTS | about_the_hand)
        reason: Reason
        if walked.action == "recruit":
            card, reason = self._recruit(dearest(room) or 0, room), "why-recruit"
        elif walked.action in ("guilders", ""):
            colours = self._highest_colours()
            card = self._pick(f"most valuable card ({listed(colours, 'or')})")
            self.cards[card].colour, reason = colours[0], "why-most-tied"
        else:
            self._wait()
            card, reason = self._least_valuable(), "why-least-tied"
            self.cards[card].colour = COLOURS[0]  # Of the workers that it may bring: any will do.
        turn.move_marker(game, walked)
        turn.play_card(game, table, walked.action, card, reason)
        self.cards[card].colour = ""

    def _affords_all(self) -> bool:
        prices: list[int] = [card.price for card in self.memory.content.cards.values()]
        return houses.dearest_affordable(self.me) >= max(prices)

    def _dearest_affordable(self, kinds: tuple[str, ...]) -> int | None:
        budget = houses.dearest_affordable(self.me)

        def read(text: str) -> int | None:
            price = _price_or_none(text)
            if price and price > budget:
                raise BadAnswer(f"It cannot pay {price}. Give a price up to {budget}, or “none”.")
            return price

        question = (
            f"What is the highest price of a {listed(kinds, 'or')} in its hand, up to the "
            f"{budget} that it can pay?"
        )
        return self._ask(question, read, _PRICE_HELP)

    def _highest_colours(self) -> list[str]:
        """The colours that show the highest pips in its hand."""
        dice = self.state.dice

        def read(text: str) -> int:
            if text[:1].isalpha():
                return dice[COLOURS[answers.named(text, COLOURS)]]
            if (pips := answers.number(text, 1, 6)) not in dice.values():
                raise BadAnswer(f"No die shows {pips}.")
            return pips

        shown = ", ".join(f"{c} {dice[c]}" for c in sorted(COLOURS, key=lambda c: -dice[c]))
        question = f"It takes guilders. Which is the first of these colours in its hand: {shown}?"
        pips = self._ask(question, read, "Type the colour or its pips.")
        return [colour for colour in COLOURS if dice[colour] == pips]

    def _by_pips(self, highest_first: bool = False) -> str:
        """Such as `red or blue, else yellow, else brown or purple`."""
        dice = self.state.dice
        ranks = sorted(set(dice.values()), reverse=highest_first)
        return ", else ".join(listed((c for c in COLOURS if dice[c] == n), "or") for n in ranks)

    def _least_valuable(self) -> str:
        return self._pick(f"least valuable card ({self._by_pips()})")

    def _pick(self, role: str = "") -> str:
        """Any card of the hand stands for the real one. One that was a recruit is kept longest."""
        card = min(self.me.hand, key=lambda card: bool(self.kept.slips[card].facts))
        cast(QuickCard, self.cards[card]).role = role
        return card

    def _recruit(self, price: int, room: Sequence[str]) -> str:
        icons = [*ICONS * ("person" in room), *[PET] * (PET in room)]
        slip = describe_recruit(self.talk, price, icons)
        for card in self.me.hand:
            if self.kept.slips[card] == slip:
                return card  # Back from a lost house, so perhaps used already this round.
        self.me.hand = without(self.me.hand, self._pick())
        card = self._new_card("")
        self.kept.slips[card] = self.cards[card].slip = slip
        self.me.hand += (card,)
        return card

    def _discard(self, game: Bruges, task: Task) -> None:
        if self.me.hand:
            card = self._least_valuable()
            piles.discard(game, self.me, card)
            game.log.append(("discard", AI, card, "why-least-tied"))

    def _draw(self, game: Bruges, task: Task) -> None:
        if task.n <= 0:
            return
        where = "face down as a new house" if task.what else "in its hand"
        tie = "the left pile"
        if self.state.balanced_draws:
            tie = "the pile that it did not take at the last tie (at first, the left)"
        self.talk.say(
            f"Draw it {counted(task.n, 'card')}, and put {'it' if task.n == 1 else 'each'} "
            f"{where}. Of the two on top, take {self._by_pips(highest_first=True)}. "
            f"On a tie, take {tie}.",
            EXTRA_HOUSE if task.what else "It takes the back with the higher pip value.",
            "ai-draw",
        )
        for _ in range(task.n):
            piles.receive(game, self.me, self._new_card(""), 0, task.what)

    def _lodge_at_inn(self, game: Bruges, task: Task) -> None:
        question = "What is the highest price of a laurel person in its hand?"
        price = self._ask(question, _price_or_none, _PRICE_HELP)
        if price is not None:
            card = self._pick(f"ƒ{price} laurel person (of several, the lowest pips)")
            self.kept.slips[card].facts = {"price": str(price), "icon": "laurel"}
            self.kept.slips[card].key = ""
            piles.show(game, self.me, card)
            self.me.inn += (card,)
            game.log.append(("inn", AI, card, "why-inn"))
            game.then(Task("ai-draw", AI, n=1))

    def _deed(self, game: Bruges, task: Task) -> None:
        """We know no card's colour or group, so the player counts those."""
        effect = self.cards[task.card].effect
        first, _, thing = effect.measure.partition(" ")
        by_colour = thing == "colour" or (first in COLOURS and thing != "pip")
        if by_colour or first in (*GROUPS, "group"):
            held = self.talk.number(f"How many {measure_text(effect.measure, True)} has it?", 0, 99)
            effects.do_deed(game, task, held // effect.per * effect.amount)
        else:
            AGENDA.steps["deed"](game, task)


def _price_or_none(text: str) -> int | None:
    if not text:
        raise BadAnswer(_PRICE_HELP)
    return None if answers.is_nothing(text) or words(text) == ["n"] else read_price(text)
