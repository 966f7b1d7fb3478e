"""Bruges behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.events import Event
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, State, copy_state
from rehearsal_engine.bruges.model.tasks import Kind
from rehearsal_engine.bruges.model.view_types import TableView
from rehearsal_engine.bruges.model.vocabulary import AUTOMA_DIE, COLOURS, FACES, SEATS
from rehearsal_engine.bruges.play import faults, phases, resample, scoring, setup, turn
from rehearsal_engine.bruges.play.automa import decisions
from rehearsal_engine.bruges.tactics import greedy
from rehearsal_engine.bruges.text import choices, narration, prompts, view
from rehearsal_engine.bruges.text.phrases import VOCABULARY
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.rules import Choice, Projection, Prompt, Rules, Told

_TASK_HANDLERS = (phases, turn, decisions)
"""Importing these registers their tasks."""


class BrugesRules(Rules[State, Content, Kind, Event, TableView]):
    name = "bruges"
    title = "Bruges"
    credits = (
        "Bruges is by Stefan Feld. The Automa is by Francesco Fuco, "
        "in the rewrite by Robert Konigsberg."
    )
    ai_name = "Automa"
    max_players = len(SEATS)
    options = setup.OPTIONS
    state_type = State
    content_type = Content
    first_parts = ("numbers", "automa", "trees")
    board_parts = ("trees",)
    agenda = AGENDA
    verbs = choices.VERBS
    vocabulary = VOCABULARY

    def setup(
        self, content: Content, players: int, chance: Chance, options: Mapping[str, OptionValue]
    ) -> State:
        return setup.lay_out(content, players, chance, options)

    def copy(self, state: State) -> State:
        return copy_state(state)

    def table(self, game: Bruges, seat: str) -> TableView:
        return view.table_view(game, seat)

    def tell(self, game: Bruges, event: Event, seat: str) -> Told | None:
        return narration.tell(game, event, seat)

    def joined(self, event: Event, following: Event) -> Event | None:
        return narration.joined(event, following)

    def prompt(self, game: Bruges) -> Prompt:
        return prompts.prompt(game)

    def choice(self, game: Bruges, move: Move) -> Choice:
        return choices.choice(game, move)

    def refusal_label(self, game: Bruges, move: Move) -> str:
        return choices.refusal_label(game, move) or super().refusal_label(game, move)

    def resample(self, game: Bruges, seat: str, chance: Chance) -> None:
        resample.resample(game, seat, chance)

    def scores(self, game: Bruges) -> dict[str, int]:
        return scoring.scores(game)

    def breakdown(self, game: Bruges) -> dict[str, dict[str, int]]:
        return scoring.breakdown(game)

    def projected(self, game: Bruges, seat: str) -> dict[str, Projection]:
        return scoring.projected(game)

    def winners(self, game: Bruges) -> list[str]:
        return scoring.winners(game)

    def upcoming_rules(self, game: Bruges) -> Iterator[str]:
        yield self.prompt(game).rule
        if game.state.last_round:
            yield from ("last-round", "final-scoring")
        if game.pending.kind == "reputation":
            yield "dice"
        elif game.state.turn_number:
            yield from ("threats", "majorities")

    def tie_break(self, game: Bruges) -> str:
        return "A tie goes to the most guilders."

    def holdings(self, game: Bruges, seat: str) -> dict[str, int]:
        return view.holdings(game.state.players[seat])

    def faults(self, game: Bruges) -> Iterator[str]:
        return faults.faults(game)

    def dice(self, content: Content) -> Mapping[str, Sequence[int]]:
        return dict.fromkeys((*COLOURS, AUTOMA_DIE), FACES)

    def greedy(self, game: Bruges) -> Move:
        return greedy.greedy(game)

    def content_faults(self, content: Content) -> Iterator[tuple[str, str, str]]:
        return faults.content_faults(content)

    def play_on(
        self, game: Bruges, seats: Sequence[str], options: Mapping[str, OptionValue]
    ) -> None:
        setup.play_on(game, seats, options)


RULES = BrugesRules()
