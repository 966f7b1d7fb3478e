"""Bruges behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.events import Event
from rehearsal_engine.bruges.model.state import AGENDA, Bruges, State, copy_state
from rehearsal_engine.bruges.model.tasks import Kind
from rehearsal_engine.bruges.model.view_types import TableView
from rehearsal_engine.bruges.model.vocabulary import AUTOMA_DIE, COLOURS, FACES, SEATS
from rehearsal_engine.bruges.play import phases, resample, scoring, turn
from rehearsal_engine.bruges.play.automa import decisions
from rehearsal_engine.bruges.play.faults import content_faults, faults
from rehearsal_engine.bruges.play.setup import OPTIONS, lay_out, play_on
from rehearsal_engine.bruges.tactics.greedy import greedy
from rehearsal_engine.bruges.text import choices, narration, prompts, view
from rehearsal_engine.bruges.text.phrases import VOCABULARY
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.real_table import RealTable
from rehearsal_engine.core.rules import Choice, Rules, Told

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
    options = OPTIONS
    state_type = State
    content_type = Content
    first_parts = ("numbers", "automa", "trees")
    board_parts = ("trees",)
    agenda = AGENDA
    verbs = choices.VERBS
    vocabulary = VOCABULARY

    setup = staticmethod(lay_out)
    copy = staticmethod(copy_state)
    joined = staticmethod(narration.joined)
    prompt = staticmethod(prompts.prompt)
    scores = staticmethod(scoring.scores)
    breakdown = staticmethod(scoring.breakdown)
    projected = staticmethod(scoring.projected)
    winners = staticmethod(scoring.winners)
    faults = staticmethod(faults)
    greedy = staticmethod(greedy)
    content_faults = staticmethod(content_faults)
    play_on = staticmethod(play_on)

    def table(self, game: Bruges, seat: str) -> TableView:
        return view.table_view(game, seat)

    def tell(self, game: Bruges, event: Event, seat: str) -> Told | None:
        return narration.tell(game, event, seat)

    def choice(self, game: Bruges, move: Move) -> Choice:
        return choices.choice(game, move)

    def refusal_label(self, game: Bruges, move: Move) -> str:
        return choices.refusal_label(game, move) or super().refusal_label(game, move)

    def resample(self, game: Bruges, seat: str, chance: Chance) -> None:
        resample.resample(game, seat, chance)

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

    def dice(self, content: Content) -> Mapping[str, Sequence[int]]:
        return dict.fromkeys((*COLOURS, AUTOMA_DIE), FACES)

    def coaching(self) -> Coaching:
        from rehearsal_engine.bruges.coaching import COACHING

        return COACHING

    def real_table(self) -> RealTable:
        from rehearsal_engine.bruges.real_table import REAL_TABLE

        return REAL_TABLE


RULES = BrugesRules()
