"""Bruges's status line and panels, from one seat's view."""

from rehearsal.games.bruges import seat_panels, shared_panels
from rehearsal.games.bruges.automa import automa_panel
from rehearsal.games.bruges.canals import canals_panel
from rehearsal.scene import Holding, Panel
from rehearsal_engine.bruges.model.view_types import BrugesView

HOLDINGS = (
    Holding("points", "Points", "★", "gold"),
    Holding("guilders", "Guilders", "ƒ", "gold"),
    Holding("workers", "Workers", "Wkrs", "soft"),
)
_PHASES = {"draw": "Drawing", "dice": "Dice", "majorities": "Majorities"}


def status(view: BrugesView) -> str:
    table = view["table"]
    if table["phase"] == "over":
        return "Game over"
    now, last = view["round"], table["last_round"]
    stage = "Last round" if now == last else f"Round {now} of {last}" if last else f"Round {now}"
    phase = _PHASES.get(table["phase"]) or f"Turn {table['turn_number']} of {table['turns']}"
    return f"{stage} · {phase}"


def panels(view: BrugesView) -> list[Panel]:
    viewer = view["seat"]
    seated = viewer in view["seats"]
    return [
        shared_panels.piles_panel(view),
        shared_panels.dice_panel(view),
        shared_panels.reputation_panel(view),
        shared_panels.threats_panel(view),
        *([seat_panels.hand_panel(view), seat_panels.houses_panel(view)] if seated else []),
        canals_panel(view),
        *([seat_panels.supply_panel(view)] if seated else []),
        shared_panels.majorities_panel(view),
        *(seat_panels.rival_panel(view, seat) for seat in view["seats"] if seat != viewer),
        *([automa_panel(view)] if view["table"]["automa"] else []),
    ]
