"""Luthier, as the rest of the app sees it."""

from collections.abc import Mapping, Sequence

from rehearsal_engine.core.coaching import Coaching
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import Option
from rehearsal_engine.core.real_table import RealTable
from rehearsal_engine.core.rules import Choice, Rules
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.content_faults import content_faults
from rehearsal_engine.luthier.model.events import Event
from rehearsal_engine.luthier.model.goods import HOLDINGS
from rehearsal_engine.luthier.model.state import AGENDA, AI, SEATS, Luthier, State, copy_state
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.model.view_types import TableView
from rehearsal_engine.luthier.play import hand, planning, resolution, rounds, scoring, setup
from rehearsal_engine.luthier.play.adjustments import adjustments
from rehearsal_engine.luthier.play.handover import play_on
from rehearsal_engine.luthier.play.invariants import faults
from rehearsal_engine.luthier.play.locations import (
    balcony,
    benches,
    guild,
    market,
    perform,
    repair,
    salon,
)
from rehearsal_engine.luthier.play.resample import resample
from rehearsal_engine.luthier.play.setup import lay_out
from rehearsal_engine.luthier.play.solo import steps
from rehearsal_engine.luthier.tactics import ratings
from rehearsal_engine.luthier.text import (
    choices,
    forecast,
    known_view,
    narration,
    plan,
    prompts,
    view,
)
from rehearsal_engine.luthier.text.phrases import VOCABULARY

PHASES = (setup, rounds, hand, planning, resolution, steps)
LOCATIONS = (salon, guild, perform, repair, balcony, benches, market)
"""Importing these modules and the phases puts their tasks on the agenda."""


class LuthierRules(Rules[State, Content, Kind, Event, TableView]):
    name = "luthier"
    title = "Luthier"
    credits = (
        "Luthier is by Dave Beck and Abe Burson, with art by Vincent Dutrait and a solo mode by "
        "Richard Woods and David Digby. It is published by Paverson Games."
    )
    max_players = len(SEATS)
    options = (
        Option(
            "difficulty",
            "Difficulty",
            "first-game leaves out the AI's Goals Track; hard also gives it the goals you miss",
            "normal",
            ("first-game", "normal", "hard"),
        ),
        Option("extra_goals", "Extra goals", "goals to keep beyond the usual; implies hard", 0),
        Option("scenario", "Scenario", "a fixed opening for a lesson", "", in_menu=False),
        Option(
            "table_size",
            "Table size",
            "deal awards, royals and specialists for this many; 0 follows the seats",
            0,
            (0, 2, 3, 4),
            in_menu=False,
        ),
    )
    state_type = State
    content_type = Content
    first_parts = ("numbers", "tracks", "dice", "pit", "markets", "ai_actions", "ai_guilds", "solo")
    board_parts = ("pit", "tracks", "unlocks")
    agenda = AGENDA
    verbs = choices.VERBS
    looks_ahead = True
    vocabulary = VOCABULARY

    setup = staticmethod(lay_out)
    copy = staticmethod(copy_state)
    table = staticmethod(view.table_view)
    known_table = staticmethod(known_view.known_table)
    shuffled_cards = staticmethod(known_view.shuffled_cards)
    tell = staticmethod(narration.tell)
    prompt = staticmethod(prompts.prompt)
    resample = staticmethod(resample)
    scores = staticmethod(scoring.scores)
    breakdown = staticmethod(scoring.breakdown)
    projected = staticmethod(scoring.projected)
    plan = staticmethod(plan.plan)
    forecast = staticmethod(forecast.forecast)
    upcoming_rules = staticmethod(prompts.upcoming_rules)
    winners = staticmethod(scoring.winners)
    faults = staticmethod(faults)
    greedy = staticmethod(ratings.greedy)
    content_faults = staticmethod(content_faults)
    play_on = staticmethod(play_on)

    def choice(self, game: Luthier, move: Move) -> Choice:
        return choices.choice(game, move)

    def side_moves(self, game: Luthier) -> Sequence[Move]:
        return adjustments(game, game.pending)

    def refusal_label(self, game: Luthier, move: Move) -> str:
        return choices.refusal_label(game, move) or super().refusal_label(game, move)

    def tie_break(self, game: Luthier) -> str:
        if AI in game.seats:
            return "A tie goes to the AI."
        if game.content.numbers.tie_break == "money":
            return "A tie goes to the most money."
        return "A tie goes to the most money left after leftovers are scored."

    def holdings(self, game: Luthier, seat: str) -> dict[str, int]:
        if seat == AI:
            return view.holdings(game) if game.state.rival else {}
        return dict(zip(HOLDINGS, game.state.players[seat].has, strict=True))

    def dice(self, content: Content) -> Mapping[str, Sequence[int]]:
        dice = content.dice
        return {"white": dice.white, "black": dice.black, "purple": range(1, len(dice.purple) + 1)}

    def coaching(self) -> Coaching:
        from rehearsal_engine.luthier.coaching import COACHING

        return COACHING

    def real_table(self) -> RealTable:
        from rehearsal_engine.luthier.real_table import REAL_TABLE

        return REAL_TABLE


RULES = LuthierRules()
