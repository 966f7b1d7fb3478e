"""The pages that look ahead: the score if it ended now, a plan, and the AI's next moves."""

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Block, Heading, Page, Prose, Scores
from rehearsal.scene import Span
from rehearsal_engine.core.rules import Section
from rehearsal_engine.core.words import listed


def score(nav: Navigator, _: str) -> None:
    view, sides = nav.frame.view, nav.frame.projected
    order = sorted(sides, key=lambda seat: seat != view["seat"])
    names = {seat: view["names"][seat] for seat in order}
    blocks: list[Block] = [Scores(names, {seat: sides[seat].parts for seat in order})]
    if not view["over"]:
        so_far = listed(f"{name} has {view['scores'][seat]}" for seat, name in names.items())
        blocks.append(Prose(f"So far {so_far}. Final scoring adds the rest.", "soft"))
    if secretive := [name for seat, name in names.items() if sides[seat].hidden]:
        what = listed(dict.fromkeys(s.lower() for side in sides.values() for s in side.hidden))
        text = f"Not counted for {listed(secretive)}: {what}, which are secret until the end."
        blocks.append(Prose(text, "orange"))
    nav.show(Page("Final score" if view["over"] else "If the game ended now", blocks, titled=True))


def plan(nav: Navigator, _: str) -> None:
    _show(nav, "Your plan", nav.frame.plan())


def forecast(nav: Navigator, _: str) -> None:
    _show(nav, "Forecast", nav.frame.forecast())


def _show(nav: Navigator, title: str, sections: list[Section]) -> None:
    blocks: list[Block] = []
    for heading, lines in sections:
        blocks += [Heading(heading, tone="teal")] * bool(heading)
        blocks += [Prose(text, lead=Span("• ", "gold", "") if heading else "") for text in lines]
    nav.show(Page(title, blocks))
