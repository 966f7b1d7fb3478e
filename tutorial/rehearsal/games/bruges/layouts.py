"""The places that a browser lays out for itself, where the terminal lines up characters."""

from collections.abc import Iterator

from rehearsal.games.bruges import automa, shared_panels, signs
from rehearsal.games.bruges.canals import progress
from rehearsal.games.bruges.faces import hand_cards, hand_line, house_cards, side_by_side
from rehearsal.games.bruges.signs import soft, stars
from rehearsal.scene import Line, Panel, Span, Text, joined, line, stand_in
from rehearsal.scene.layouts import Grid, Layout, Space, Spaces
from rehearsal_engine.bruges.model.view_types import BrugesView, CanalView
from rehearsal_engine.bruges.model.vocabulary import HIGH, LOW
from rehearsal_engine.core.words import counted


def layout(view: BrugesView, panel: Panel) -> Layout:
    table, seat = view["table"], panel.seat
    match panel.place:
        case "dice" if table["dice"]:
            return (Spaces(tuple(_die(view, *die) for die in table["dice"].items())),)
        case "reputation":
            return (*(_reputation(view, each) for each in signs.seats(view)), *panel.more)
        case "threats":
            return (_threats(view),)
        case "majorities":
            return (_majorities(view), *panel.more)
        case "canals":
            return tuple(_canals(view))
        case "hand" if cards := hand_cards(view, seat):
            return (side_by_side(cards), *panel.more)
        case "houses" if cards := house_cards(view, seat):
            return (side_by_side(cards),)
        case "supply":
            return (_workers(view, seat),)
        case "rival":
            cards = house_cards(view, seat)
            built = side_by_side(cards) if cards else Text(line(soft("no house yet")))
            return (built, Text(hand_line(view, seat), "Holds"), *panel.more)
        case "ai":
            return tuple(_tree(view, panel))
    return ()


def _name(view: BrugesView, seat: str) -> Line:
    return line(Span(view["names"][seat], seat))


def _die(view: BrugesView, colour: str, pips: int) -> Space:
    threat = view["table"]["threat_names"][colour]
    note = threat if pips in HIGH else f"step +ƒ{pips}" if pips in LOW else ""
    said = f"{colour} die, {pips}: a {colour} card earns {counted(pips, 'guilder')}."
    said += f" Everyone gets a {threat} threat." * (pips in HIGH)
    said += f" It adds {pips} to the price of reputation." * (pips in LOW)
    return Space(f"{colour} {pips}", said, f"die {pips}", colour, note=line(note))


def _workers(view: BrugesView, seat: str) -> Spaces:
    spaces = (
        Space(f"{n} {colour}", counted(n, f"{colour} worker"), "worker", colour, taken=n > 0)
        for colour, n in view["table"]["players"][seat]["workers"].items()
    )
    return Spaces(tuple(spaces), "Workers")


def _reputation(view: BrugesView, seat: str) -> Spaces:
    step = view["table"]["players"][seat]["reputation"]
    spaces = (
        Space(f"★{worth}", f"reputation step {at} scores {worth}.", tone=seat, taken=at <= step)
        for at, worth in enumerate(view["table"]["reputation_track"], 1)
    )
    made_up = stand_in(view["stand_ins"], "numbers.reputation")
    note = line(soft(f"step {step}"), line(soft(" · points"), made_up) if made_up else ())
    return Spaces(tuple(spaces), view["names"][seat], note)


def _threats(view: BrugesView) -> Grid:
    seats, rows = signs.seats(view), []
    for colour, threat in view["table"]["threat_names"].items():
        held = (shared_panels.threats_held(view, seat, colour) for seat in seats)
        takes = line(soft(shared_panels.THIRD_TAKES[colour]))
        rows.append((line(Span(f"{threat.capitalize()} ({colour})", colour)), (*held, takes)))
    return Grid((*(_name(view, seat) for seat in seats), line("The third takes")), tuple(rows))


def _majorities(view: BrugesView) -> Grid:
    seats, players = signs.seats(view), view["table"]["players"]
    rows = [
        (line(marker.capitalize()), tuple(shared_panels.standing(view, s, marker) for s in seats))
        for marker in shared_panels.majority_markers(view)
    ]
    ending = line("Final score" if view["over"] else "If it ended now")
    rows.append((ending, tuple(line(signs.forecast(players[seat])) for seat in seats)))
    return Grid(tuple(_name(view, seat) for seat in seats), tuple(rows))


def _canals(view: BrugesView) -> Iterator[Spaces | Text]:
    table = view["table"]
    for seat in signs.seats(view):
        player = table["players"][seat]
        if seat != view["seat"]:
            yield Text(progress(player), view["names"][seat])
            continue
        for canal in player["canals"]:
            spaces = tuple(_canal_space(canal, at) for at in range(len(canal["spaces"])))
            yield Spaces(spaces, f"{canal['side'].capitalize()} canal")
        if player["statues"]:
            yield Text(joined(map(stars, player["statues"])), "Your statues")
    yield Text(joined(map(stars, table["statues"])) or line("none"), "Statues left")


def _canal_space(canal: CanalView, at: int) -> Space:
    space, built = canal["spaces"][at], at < canal["built"]
    cost = canal["next_cost"] if at == canal["built"] else space["cost"]
    prize = {canal["scores_at"]: "scores", len(canal["spaces"]): "statue"}.get(at + 1, "")
    price = "built" if built else f"{space['colour']} ƒ{cost}"
    said = "built" if built else f"play a {space['colour']} card and pay {cost} to build it"
    said = f"{canal['side']} canal, space {at + 1}: {said}."
    return Space(price, said, "canal", "teal" if built else space["colour"], built, line(prize))


def _tree(view: BrugesView, panel: Panel) -> Iterator[Text]:
    """A step to a row."""
    board = view["table"]["automa"]
    if board is None or (marker := board["marker"]) is None:
        return
    if board["walk"]:
        yield Text(panel.summary, "Last turn")
    tree = next(each for each in board["trees"] if each["scenario"] == marker["scenario"])
    for step in tree["steps"]:
        yield Text(automa.step_line(step, step["step"] == marker["step"]))
