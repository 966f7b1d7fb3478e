"""A seat's own things: its hand, its houses and its supply."""

from rehearsal.games.bruges import signs
from rehearsal.games.bruges.canals import progress, wanted
from rehearsal.games.bruges.faces import hand_cards, hand_line, house_cards, in_rows, laid_out
from rehearsal.games.bruges.signs import AI, guilders, lettered, soft
from rehearsal.scene import Block, Line, Panel, Span, Text, Tile, chip, joined, line
from rehearsal_engine.bruges.model.view_types import BrugesView, PlayerView
from rehearsal_engine.core.words import counted

_ACTIONS = {
    "Workers": "take workers of a card's colour",
    "Guilders": "take as many as the die of its colour shows",
    "Threat": "return a threat of its colour",
    "Canal": "pay to build the next space of its colour",
    "House": "lay it face down, for a worker of its colour",
    "Recruit": "pay its price to put its person in an empty house",
}
_CRIB = tuple(Text(line(soft(deed)), action) for action, deed in _ACTIONS.items())
"""An empty hand leaves room for a reminder of what a card can do."""
_NO_HOUSE = Text(line(soft("no house yet")), "Has built")


def hand_panel(view: BrugesView) -> Panel:
    seat = view["seat"]
    cards = hand_cards(view, seat)
    rolled = signs.dice(view)
    player = view["table"]["players"][seat]
    openings = line(wanted(player), soft(" · ", "; "), f"you have {vacancies(player)}")
    return Panel(
        "hand",
        "Your hand" if cards else "Your hand is empty",
        laid_out(cards) if cards else _CRIB,
        hand_line(view, seat),
        note=line("dice ", rolled) if rolled else (),
        side="own",
        seat=seat,
        rule="turn",
        rank=0,
        tab="Hand",
        more=(Text(openings, "Canals want"),) if cards else (),
    )


def houses_panel(view: BrugesView) -> Panel:
    seat = view["seat"]
    cards = house_cards(view, seat)
    none_yet = Text(line(soft("None yet. A house takes a card and a worker of its colour.")))
    return Panel(
        "houses",
        "Your houses",
        laid_out(cards) if cards else (none_yet,),
        _lodgers(view, seat),
        note=line(vacancies(view["table"]["players"][seat])),
        side="own",
        seat=seat,
        rule="houses",
        rank=1,
        tab="Houses",
    )


def supply_panel(view: BrugesView) -> Panel:
    seat = view["seat"]
    player = view["table"]["players"][seat]
    workers = joined(
        chip(f"{colour} {count}", colour) if count else soft(f" {colour} 0 ", f"{colour} 0")
        for colour, count in player["workers"].items()
    )
    return Panel(
        "supply",
        "Your supply",
        (Text(workers, "Workers"), Text(line(guilders(player["guilders"])), "Purse")),
        line(soft("workers "), workers),
        side="own",
        seat=seat,
        rule="take-workers",
        rank=9,
        tab="Supply",
        pinned=_pinned(seat, player),
    )


def rival_panel(view: BrugesView, seat: str) -> Panel:
    player = view["table"]["players"][seat]
    resting = joined((view["table"]["cards"][card]["name"] for card in player["resting"]), ", ")
    return Panel(
        "rival",
        f"{'The ' * (seat == AI)}{view['names'][seat]}'s town",
        (*(in_rows(house_cards(view, seat)) or (_NO_HOUSE,)), *_held(view, seat)),
        _lodgers(view, seat),
        note=progress(player),
        side="table" if seat == AI else "own",
        also=("houses",) if seat == AI else ("hand", "houses", "supply"),
        seat=seat,
        rule="ai-persons" if seat == AI else "houses",
        rank=6,
        tab=signs.name(view, seat).text,
        more=(Text(resting, "Workers on"),) if resting else (),
        pinned=_pinned(seat, player),
    )


def _held(view: BrugesView, seat: str) -> tuple[Block, ...]:
    """Another seat's hand: backs, and any cards that everyone has seen."""
    cards = hand_cards(view, seat)
    lead = Text(line(soft(counted(len(cards), "card"))), "Holds")
    all_backs = cards and all(isinstance(card, Tile) for card in cards)
    return in_rows(cards) if all_backs else (lead, *in_rows(cards))


def vacancies(player: PlayerView) -> str:
    empty = sum(not house["person"] for house in player["houses"])
    return counted(empty, "empty house") if empty else "no empty house"


def _pinned(seat: str, player: PlayerView) -> Line:
    """The colours of the Automa's workers mean nothing, so they are left out."""
    workers = () if seat == AI else lettered(player["workers"], "worker")
    threats = lettered(player["threats"], "threat")
    total = line(soft("In all ", "if it ended now "), signs.forecast(player))
    return joined((workers, line(soft("Threats ", ""), threats) if threats else "", total), "  ")


def _lodgers(view: BrugesView, seat: str) -> Line:
    faces, player = view["table"]["cards"], view["table"]["players"][seat]
    housed = [card for house in player["houses"] for card in (house["person"], house["pet"])]

    def names(cards: list[str]) -> Line:
        return joined((Span(faces[c]["name"], faces[c]["colour"]) for c in cards if c), ", ")

    houses = joined((soft(counted(len(player["houses"]), "house")), names(housed)), ": ", ": ")
    inn = line(soft("at the Inn: "), names(player["inn"])) if player["inn"] else ""
    return joined((houses, inn), " · ", "; ")
