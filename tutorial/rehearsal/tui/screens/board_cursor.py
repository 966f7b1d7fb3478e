"""The cursor that walks round the board, from card to card and place to place."""

from typing import NamedTuple

from rehearsal.scene import Panel, Scene
from rehearsal.scene.model import cards_in


class Spot(NamedTuple):
    panel: Panel
    card: str = ""


def next_card(scene: Scene, lit: Panel, spot: Spot | None, by: int) -> Spot:
    """The first step lands in the highlighted panel; later ones go on through the others."""
    spots = [Spot(p, card) for p in scene.panels for card in cards_in(p) or [""]]
    if spot in spots:
        return spots[(spots.index(spot) + by) % len(spots)]
    return [each for each in spots if each.panel == _as_now(scene, lit)][0 if by > 0 else -1]


def next_panel(scene: Scene, lit: Panel, by: int) -> Spot:
    return Spot(scene.panels[(scene.panels.index(_as_now(scene, lit)) + by) % len(scene.panels)])


def _as_now(scene: Scene, lit: Panel) -> Panel:
    """`lit` may have been painted for an earlier scene."""
    return scene.panel_at(lit.place, lit.seat) or scene.panels[0]
