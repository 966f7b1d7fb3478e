"""Values that Luthier's lessons and drills can name.

Whatever can be secret is read from the seat's view, so a lesson knows no more than the screen.
"""

from typing import Any

from rehearsal_engine.core.content.stand_ins import stand_ins_of
from rehearsal_engine.core.words import counted, listed, words
from rehearsal_engine.luthier.model import goods
from rehearsal_engine.luthier.model.events import Event
from rehearsal_engine.luthier.model.state import AI, Luthier, Player
from rehearsal_engine.luthier.model.view_types import AiView, TableView
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS
from rehearsal_engine.luthier.play import pit, scoring
from rehearsal_engine.luthier.play.plan_facts import plan_facts
from rehearsal_engine.luthier.text.view import table_view

_AI_DEEDS = {
    "ai_take": ("took", 3),
    "ai_search": ("took", 3),
    "ai_open": ("opened", 2),
    "ai_place": ("sent", 4),
    "ai_chair": ("chair", 2),
    "ai_perform": ("level", 3),
    "ai_make": ("made", 2),
    "ai_award": ("award", 2),
    "ai_upgrade": ("upgraded", 4),
    "ai_bonus": ("bonus", 2),
}
"""The events that tell what the AI last did: the fact's name, and its place in the event."""
_CATCHING_UP = (
    ("took", ("ai_take", "ai_search"), 3),
    ("made", ("ai_make",), 2),
    ("completed", ("ai_complete",), 2),
    ("claimed", ("ai_award",), 2),
)


def amount(holding: str, count: int) -> str:
    return goods.amount(goods.KINDS.index(holding), count)


def counts(value: Any) -> dict[str, int]:
    if not isinstance(value, goods.Goods):
        return {}
    each = {name: value.count(kind) for kind, name in enumerate(goods.KINDS)}
    return each | {"materials": sum(value.materials)}


def facts(game: Luthier, seat: str) -> dict[str, Any]:
    state, seen = game.state, table_view(game, seat)
    found: dict[str, Any] = {
        "round": state.round,
        "phase": state.phase,
        "asking": "" if game.over else game.pending.kind,
        "order": state.order,
        "next_order": state.balcony,
        "winners": game.winners(),
        "market": game.content.markets[state.market],
        "row": state.rows,
        "display": {
            "awards": tuple(state.awards),
            "royals": state.royals,
            "specialists": state.specialists,
        },
        "open_chairs": [
            f"{move.split()[1]}-chair" for move in game.legal_moves() if move.startswith("chair ")
        ],
        "workers_at": {
            place: sum(worker.location == place for worker in state.placed) for place in LOCATIONS
        },
        "opened": _opened(game.log),
        "performance": _performance(game, seen),
    }
    for player in state.players.values():
        found[player.seat] = _open_facts(game, player) | _secrets(seen, player.seat)
    if seat in state.players:
        found["plan"] = plan_facts(game, state.players[seat])
    if seen["ai"]:
        found[AI] = _ai_facts(game, seen["ai"])
    for side, projection in scoring.projected(game, seat).items():
        parts = {"_".join(words(part)): points for part, points in projection.parts.items()}
        found.get(side, {}).update(parts=parts, final=projection.total)
    return found


def guessed(game: Luthier) -> tuple[str, ...]:
    dealt = ("row.", "market.") if game.state.market in game.content.deck_of else ()
    chairs = ("open_chairs",) * ("pit" in stand_ins_of(game.content, game.rules.board_parts))
    return "display.royals", "display.specialists", *dealt, *chairs


def digest(game: Luthier, since: int) -> str:
    if AI not in game.seats:
        return ""
    deeds = []
    for verb, kinds, at in _CATCHING_UP:
        cards = (str(event[at]) for event in game.log[since:] if event[0] in kinds)
        if names := [game.content.cards[card].name for card in cards if card in game.content.cards]:
            deeds.append(f"It {verb} {listed(names)}.")
    chairs = counted(len(pit.held_by(game.state, AI)), "First Chair")
    standing = f"It now has {game.scores()[AI]} prestige and {chairs}."
    return " ".join(("The AI played a round alone, to catch up.", *deeds, standing))


def _opened(log: list[Event]) -> list[dict[str, Any]]:
    """The workers at the location last opened, in the order they act."""
    workers: list[dict[str, Any]] = []
    for event in log:
        if event[0] == "opened":
            workers = []
        elif event[0] == "revealed":
            _, seat, _, number, skill = event
            workers.append({"seat": seat, "worker": number, "skill": skill})
    return workers


def _performance(game: Luthier, seen: TableView) -> dict[str, Any]:
    """The latest performance: under way, or else as it ended."""
    found: dict[str, Any] = {"level": ""}
    for event in game.log:
        if event[0] == "rolled":
            _, _, *dice = event
            found = {"notes": sum(dice)}
        elif event[0] == "rerolled":
            _, _, before, after = event
            found["notes"] += after - before
        elif event[0] == "performed":
            _, _, _, found["total"], found["level"] = event
    if now := seen["performance"]:
        card, total = game.content.performances[now["card"]], now["total"]
        lowest = game.state.dice.index(min(game.state.dice)) + 1
        found |= {"total": total, "level": "", "lowest": lowest}
        found |= {"to_middle": card.middle_at - total, "to_top": card.top_at - total}
    return found


def _open_facts(game: Luthier, player: Player) -> dict[str, Any]:
    seat = player.seat
    return {
        "score": game.scores()[seat],
        "materials": sum(player.has[kind] for kind in goods.MATERIALS),
        "workers": player.workers,
        "waiting": sum(worker.seat == seat for worker in game.state.placed),
        "roughing": player.roughing,
        "finishing": player.finishing,
        "patrons": [hosted.patron for hosted in player.patrons if hosted],
        "completed": player.completed,
        "done": player.done,
        "repairs": sum(card in game.content.repairs for card in player.done),
        "chairs": pit.held_by(game.state, seat),
        "awards": [award for award, seats in game.state.awards.items() if seat in seats],
        "specialists": player.specialists,
        "unlocks": player.unlocks,
        "perform_bonus": player.powers.get("perform_bonus", 0),
    }


def _secrets(seen: TableView, seat: str) -> dict[str, Any]:
    """Empty unless the view shows that seat's hand."""
    hand, goals = seen["players"][seat]["hand"], seen["players"][seat]["goals"] or []
    if hand is None:
        return {}
    placed = [worker["number"] for worker in seen["workers"] if worker["seat"] == seat]
    worth = ([0, *seen["cards"][goal["card"]]["prestige"]][goal["level"]] for goal in goals)
    return {
        "hand": tuple(hand),
        "goals": tuple(goal["card"] for goal in goals),
        "goals_met": tuple(goal["card"] for goal in goals if goal["level"]),
        "goal_prestige": sum(worth),
        "last_placed": placed[-1] if placed else 0,
    }


def _ai_facts(game: Luthier, board: AiView) -> dict[str, Any]:
    deeds: dict[str, Any] = {deed: "nothing" for deed, _ in _AI_DEEDS.values()}
    for event in game.log:
        if event[0] in _AI_DEEDS:
            deed, at = _AI_DEEDS[event[0]]
            deeds[deed] = event[at]
    return deeds | {
        "score": game.scores()[AI],
        "guild": game.content.ai_guilds.get(board["guild"]["id"], "nothing"),
        "tracker": board["tracker"],
        "awards": board["awards"],
        "next_award": board["next_award"] or "nothing",
        "patrons": [patron["id"] for patron in board["patrons"]],
        "chairs": pit.held_by(game.state, AI),
    }
