"""Luthier's table, from one seat's view."""

from rehearsal.games.luthier.ai_panel import rival_panel
from rehearsal.games.luthier.pit import pit_panel
from rehearsal.games.luthier.seat_panels import other_panel, own_panels, workers_panel
from rehearsal.games.luthier.shared_panels import (
    balcony_panel,
    display_panel,
    market_panel,
    row_panel,
)
from rehearsal.games.luthier.signs import TONES
from rehearsal.scene import Holding, Panel
from rehearsal_engine.luthier.model.view_types import LuthierView

HOLDINGS = (
    Holding("prestige", "Prestige", "★", "gold"),
    Holding("money", "Money", "$", "gold"),
    Holding("animal", "Animal", "Animal", TONES["animal"]),
    Holding("wood", "Wood", "Wood", TONES["wood"]),
    Holding("metal", "Metal", "Metal", TONES["metal"]),
    Holding("inspiration", "Inspiration", "Insp", TONES["inspiration"]),
    Holding("apprentices", "Apprentices", "Appr", TONES["apprentices"]),
    Holding("patrons", "Patrons waiting", "Waiting", "soft"),
    Holding("instruments", "Instruments to make", "To make", "soft"),
    Holding("awards", "Awards", "Awards", "soft"),
)
_PHASES = {"start": "Start of Round", "end": "End of Round", "over": "Game over"}


def status(view: LuthierView) -> str:
    table = view["table"]
    phase = _PHASES.get(table["phase"], str(table["phase"]).capitalize())
    rounds = f" of {table['rounds']}" if table["rounds"] else ""
    return f"Round {view['round']}{rounds} · {phase}" if view["round"] else phase


def panels(view: LuthierView) -> list[Panel]:
    table, seat = view["table"], view["seat"]
    return [
        *(row_panel(view, row) for row in table["rows"]),
        balcony_panel(view),
        pit_panel(view),
        market_panel(view),
        *(own_panels(view, seat) if seat in table["players"] else []),
        *(other_panel(view, other) for other in table["players"] if other != seat),
        *([rival_panel(view)] if table["ai"] else []),
        workers_panel(view),
        display_panel(view, "royals"),
        display_panel(view, "specialists"),
    ]
