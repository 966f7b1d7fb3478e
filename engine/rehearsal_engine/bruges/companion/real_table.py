"""Runs the engine's tasks for the Automa, asking the player wherever they reach past its side."""

from types import SimpleNamespace
from typing import cast

from rehearsal_engine.bruges.companion.instructions import instruction
from rehearsal_engine.bruges.companion.real_cards import RealCard
from rehearsal_engine.bruges.companion.state import DrawnCard, Kept
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect_text import deed
from rehearsal_engine.bruges.model.state import AGENDA, Bruges
from rehearsal_engine.bruges.model.tasks import Kind, Task
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, SIDES
from rehearsal_engine.bruges.play import piles, supply
from rehearsal_engine.bruges.play.automa.turn import choose_pile
from rehearsal_engine.bruges.rules import RULES
from rehearsal_engine.core.agenda import Agenda
from rehearsal_engine.core.companion import BadAnswer, Talk, answers
from rehearsal_engine.core.game import Game
from rehearsal_engine.core.state import Record


class RealTable:
    """Lives for one stretch of the conversation."""

    card_type = RealCard

    def __init__(self, kept: Kept, content: Content, talk: Talk) -> None:
        self.kept, self.state, self.me = kept, kept.position, kept.position.players[AI]
        self.memory = talk.memory
        self.cards = {card: self.card_type(self, card, slip) for card, slip in kept.slips.items()}
        self._talk, self._said = talk, 0
        self._backs = {card: slip.colour for card, slip in kept.slips.items()}
        self._tops = ["", ""]
        ours = {name: getattr(content, name) for name in ("numbers", "automa", "nodes", "tree")}
        real = cast(Content, SimpleNamespace(**ours, cards=self.cards, backs=self._backs))
        self.game: Bruges = Game(RULES, real, self.state, Record(None, {}), [], [], ())
        self._agenda: Agenda[Bruges, Kind] = Agenda()
        self._agenda.steps = AGENDA.steps | {
            "ai-draw": self._draw,
            "statue": self._take_statue,
            "rivals": self._harm_rivals,
            "play": self._leave_to_script,
            "round": self._leave_to_script,
        }

    @property
    def talk(self) -> Talk:
        """The conversation, brought up to date with all that the Automa has done."""
        self._catch_up()
        return self._talk

    def run(self, *tasks: Task) -> None:
        """Carry out what is already waiting, then `tasks`."""
        self.state.todo[:] = reversed([*self.state.todo, *tasks])
        self._agenda.run(self.game, self.state.todo)
        self._catch_up()

    def _catch_up(self) -> None:
        events, self._said = self.game.log[self._said :], len(self.game.log)
        for event in events:
            if said := instruction(self.game, event):
                self._talk.say(*said)

    def _leave_to_script(self, game: Bruges, task: Task) -> None:
        """The people's turns come between the Automa's, so the script paces the round."""

    def _draw(self, game: Bruges, task: Task) -> None:
        for _ in range(task.n):
            self._look_at_piles()
            side, reason = choose_pile(game, *self._tops)
            colour, self._tops[side] = self._tops[side], ""
            drawn = piles.receive(game, self.me, self._new_card(colour), side, task.what)
            game.log.append(("draw", AI, *drawn, reason))

    def _new_card(self, colour: str) -> str:
        card = f"card-{len(self.kept.slips) + 1}"
        self.kept.slips[card] = slip = DrawnCard(colour)
        self.cards[card], self._backs[card] = self.card_type(self, card, slip), colour
        return card

    def _look_at_piles(self) -> None:
        if any(self._tops):
            side = self._tops.index("")
            question = f"What colour is now on top of the {SIDES[side]} pile?"
            self._tops[side] = COLOURS[self.talk.choose(question, COLOURS)]
        else:
            question = "What colours are on top of the draw piles, left then right?"
            self._tops = self.talk.ask(question, _read_tops, "Such as “red, blue”.", COLOURS)

    def _take_statue(self, game: Bruges, task: Task) -> None:
        question = "It has completed a canal. What is the top statue worth? Type 0 if none is left."
        points = self.talk.number(question, 0, max(game.content.numbers.statues))
        self.me.statues += (points,) if points else ()
        game.log.append(("statue", AI, points))

    def _harm_rivals(self, game: Bruges, task: Task) -> None:
        card = self.cards[task.card]
        effect = card.effect
        self.talk.say(f"Carry out its {card.name} against you: “{deed(effect)}”.", rule="persons")
        if effect.verb == "steal-guilders":
            taken = self.talk.number("How many guilders does it get in all?", 0, 3 * effect.amount)
            supply.add_guilders(game, self.me, taken, task.card)
        elif effect.verb == "steal-workers":
            taken = self.talk.number("How many workers does it get in all?", 0, 3 * effect.amount)
            supply.add_workers(game, self.me, COLOURS[0], taken, task.card)


def _read_tops(text: str) -> list[str]:
    tops = answers.sequence(text, COLOURS)
    if len(tops) != len(SIDES):
        raise BadAnswer("Name two colours, the left pile's first, such as “red, blue”.")
    return tops
