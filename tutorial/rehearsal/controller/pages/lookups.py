"""The pages that only look something up, or look ahead, during a session."""

from collections.abc import Sequence
from functools import partial

from rehearsal.controller.chooser import WHY_NOT, mentions, refused_like
from rehearsal.controller.frame import Stop
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import (
    Block,
    Board,
    Button,
    Heading,
    Item,
    News,
    Page,
    Prose,
    Scores,
    Table,
)
from rehearsal.controller.pages import my_box
from rehearsal.controller.pages.card_form import source_span
from rehearsal.controller.pages.rules import search_rules
from rehearsal.controller.reply import Reply
from rehearsal.controller.typed import is_named, number_in
from rehearsal.reference import Rule
from rehearsal.scene import Panel, Scene, Span, line
from rehearsal.scene.in_words import choice_in_words, overview
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.rules import Section
from rehearsal_engine.core.words import listed


def find_panel(scene: Scene, text: str) -> Panel | None:
    found = (p for p in scene.panels if is_named(text, p.place, p.title, p.tab, *p.also))
    return next(found, None)


def find_stop(stops: Sequence[Stop], text: str) -> str:
    """The id of the step with that number, id or title; `text` itself if there is none."""
    if (index := number_in(text, len(stops))) is not None:
        return stops[index].id
    exact = (stop.id for stop in stops if stop.id == text)
    fitting = (stop.id for stop in stops if is_named(text, stop.title, stop.chapter))
    return next(exact, None) or next(fitting, text)


def moves(nav: Navigator, text: str) -> None:
    rows = []
    for number, entry in enumerate(nav.frame.choices, 1):
        if not mentions(entry, text):
            continue
        typed = Span(f"{entry['move']}  ", "strong", choice_in_words(entry, True))
        about = Span(f"{entry['label']}. {entry['detail']}", say="")
        warning = Span(entry["warning"] and f" ! {entry['warning']}", "orange", "")
        rows.append(Prose(line(typed, about, warning), lead=Span("• ", "gold", f"{number}.")))
    empty = f"You have no {'such ' if text else ''}move just now."
    nav.show(Page("Your moves, as you would type them", rows or [Prose(empty)]))


def why_not(nav: Navigator, text: str) -> None:
    rows = []
    for each in refused_like(nav.frame.refused, text):
        label = Span(f"{each['label']}  ", "strong", f"{each['label']}: ")
        rows.append(Prose(line(label, each["why"]), lead=Span("• ", "gold", "")))
    empty = "Nothing like that is ruled out just now. Type moves to see what you can do."
    nav.show(Page(WHY_NOT, rows or [Prose(empty)]))


def log(nav: Navigator, text: str) -> None:
    if text and not (text.isdecimal() and len(text) < 6 and int(text)):
        raise RehearsalError("Type log for everything, or log and a number for the latest lines.")
    entries = nav.session.log(nav.seat)[-int(text or 0) :]
    told = News(entries) if entries else Prose("Nothing has happened yet.")
    nav.show(Page("Log", [told], at_end=True))


def again(nav: Navigator, _: str) -> None:
    frame = nav.frame
    news, last = [*frame.news, *frame.outcome], "the last step" if frame.table else "your last move"
    told = News(news) if news else Prose(f"Nothing has happened since {last}.")
    nav.show(Page(f"Since {last}", [told, Prose(frame.prompt, "gold")]))


def board(nav: Navigator, text: str) -> None:
    scene = nav.frame.scene
    if not text and nav.front_end == "lines":
        nav.tell("The board", "\n".join(overview(scene)))
    elif text.lower() in ("", "all"):
        when = f", {nav.frame.table.moment}" if nav.frame.table else ""
        nav.show(Page(f"Where every piece should be{when}", [Board(scene.panels, scene.seats)]))
    elif panel := find_panel(scene, text):
        nav.show(Page(panel.title, [Board([panel])]))
    else:
        places = listed(panel.tab or panel.title for panel in scene.panels)
        raise RehearsalError(f"There is no such place. The places: {places}.")


def card(nav: Navigator, name: str, place: str = "") -> None:
    lookup = nav.session.lookup
    sheet = lookup.card(name) or lookup.card_called(name or nav.selection.card)
    if sheet is None:
        raise RehearsalError("No card has that name. Type card, then a name.")
    rows = [
        (Span(field, "soft", f"{field}:"), Span(value, "strong"), source_span(source))
        for field, value, source in sheet.details
    ]
    blocks: list[Block] = [Table(rows)] if rows else []
    blocks += [Prose("For its other values, see the card.")] * sheet.partial
    for source, meaning in sheet.sources.items():
        named = source_span(source)._replace(say=source.capitalize())
        blocks.append(Prose(line(named, Span(f": {meaning}", "soft", f": {meaning}."))))
    if rule := place and lookup.rule_for(place, place):
        blocks += [Heading(rule.title), Prose(rule.summary)]
    differs = Button("1", "my card differs", nav.then(partial(my_box.differs, nav, sheet.id)))
    buttons = [differs] if nav.front_end != "browser" else []
    title, said = f"{sheet.name} · {sheet.deck}", f"{sheet.name}, from the {sheet.deck}."
    nav.show(Page(title, blocks, buttons=buttons, said=said, one_line=""))


def explain(nav: Navigator, _: str) -> None:
    """Whatever is selected: something on the board, a move, or else the decision itself."""
    frame, lookup = nav.frame, nav.session.lookup
    place, seat, chosen, rule_id, move = nav.selection

    def in_full(rule: Rule) -> Prose:
        return Prose(lookup.reference.page(rule.id))

    if place and chosen:
        card(nav, chosen, place)
    elif panel := frame.scene.panel_at(place, seat) if place else None:
        rule = lookup.rule_for(panel.rule, panel.place)
        about: list[Block] = [Heading(rule.title), in_full(rule)] if rule else []
        nav.show(Page(panel.title, [Board([panel]), *about]))
    elif rule := lookup.rule_for(rule_id or frame.rule, frame.place):
        notes = (move.get("why"), move["detail"], move["warning"]) if move else ()
        said = " ".join(filter(None, notes))
        lead = [Prose(f"{move['label']}: {said}", "teal")] if move and said else []
        nav.show(Page(rule.title, [*lead, in_full(rule)], said=rule.title))
    else:
        search_rules(nav)


def meaning(nav: Navigator, words: str, topic: str = "") -> None:
    """A sign or an amount in words, and what the rules say about its `topic`."""
    found = nav.session.lookup.reference.search(topic or words.partition(": ")[0], 1)
    about = [block for hit in found for block in (Heading(hit.title), Prose(hit.text))]
    name, _, rest = (words[:1].upper() + words[1:]).partition(": ")
    if rest.isdecimal():
        name, rest = f"{name}: {rest}", ""
    nav.show(Page(name, [*([Prose(rest[:1].upper() + rest[1:], "strong")] * bool(rest)), *about]))


def tour(nav: Navigator, _: str) -> None:
    blocks: list[Block] = []
    for page in nav.session.lookup.reference.orientation():
        blocks += [Heading(page.title, tone="teal", say=f"{page.title}."), Prose(page.text)]
    nav.show(Page("The game in two minutes", blocks))


def jump(nav: Navigator, text: str) -> Reply | None:
    session, stops = nav.session, nav.session.stops()
    if text or not stops:
        return session.jump(find_stop(stops, text))
    here = next((at for at, stop in enumerate(stops) if stop.current), 0)
    reached = next((at for at, stop in enumerate(stops) if stop.furthest), here)
    items, rows = [], []
    for at, stop in enumerate(stops):
        note = "you got this far" if at == reached != here else stop.chapter
        go = nav.then(partial(session.jump, stop.furthest or stop.id))
        items.append(Item(f"{at + 1:>2} {stop.title}", go, note=note))
        rows.append(f"{at + 1}. {stop.chapter}: {stop.title}{' (you are here)' * stop.current}")
    rolls = [Prose("Rolls that you typed are kept. The app rolls any others on the way.")]
    blocks = rolls if session.kind == "table" else []
    how = "\n".join((*rows, "Type jump and a number."))
    nav.show(Page("Jump to a step", blocks, items, selected=reached, one_line=how))
    return None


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
    title = "Final score" if view["over"] else "If the game ended now"
    nav.show(Page(title, blocks, said=title))


def plan(nav: Navigator, _: str) -> None:
    _show_sections(nav, "Your plan", nav.frame.plan())


def forecast(nav: Navigator, _: str) -> None:
    _show_sections(nav, "Forecast", nav.frame.forecast())


def _show_sections(nav: Navigator, title: str, sections: list[Section]) -> None:
    blocks: list[Block] = []
    for heading, lines in sections:
        blocks += [Heading(heading, tone="teal")] * bool(heading)
        blocks += [Prose(text, lead=Span("• ", "gold", "") if heading else "") for text in lines]
    nav.show(Page(title, blocks))
