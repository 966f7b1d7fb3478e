"""Values that Luthier's lessons and drills can name, holding only what one seat may know."""

from typing import Any

from rehearsal_engine.core.state import Event
from rehearsal_engine.luthier.model import goods
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.state import AI, Luthier, Player
from rehearsal_engine.luthier.play import pit, scoring

_AI_DEEDS = {
    "took": (("ai_take", "ai_search"), 3),
    "opened": (("ai_open",), 2),
    "sent": (("ai_place",), 4),
    "chair": (("ai_chair",), 2),
    "level": (("ai_perform",), 3),
    "made": (("ai_make",), 2),
    "award": (("ai_award",), 2),
    "upgraded": (("ai_upgrade",), 4),
}
"""The last thing of each kind that the AI did: the events that tell it, and where."""


def amount(holding: str, count: int) -> str:
    return goods.amount(goods.KINDS.index(holding), count)


def facts(game: Luthier, seat: str) -> dict[str, Any]:
    state = game.state
    found = {
        "round": state.round,
        "phase": state.phase,
        "asking": "" if game.over else game.pending.kind,
        "order": state.order,
        "winners": game.winners(),
        "market": game.content.markets[state.market],
        "row": state.rows,
        "display": {
            "awards": tuple(state.awards),
            "royals": state.royals,
            "specialists": state.specialists,
        },
        "opened": _opened(game),
        "performance": _performance(game),
    }
    for player in state.players.values():
        own = _own_facts(game, player) if player.seat == seat else {}
        found[player.seat] = _open_facts(game, player) | own
    if state.rival is not None:
        found[AI] = _ai_facts(game)
    return found


def _since(game: Luthier, *kinds: str) -> list[Event]:
    """The log from the latest event of one of `kinds`; empty if there is none."""
    for index in range(len(game.log) - 1, -1, -1):
        if game.log[index][0] in kinds:
            return game.log[index:]
    return []


def _opened(game: Luthier) -> list[dict[str, Any]]:
    """The workers at the location last opened, in the order they act."""
    revealed = (event for event in _since(game, "opened") if event[0] == "revealed")
    return [{"seat": seat, "worker": n, "skill": skill} for _, seat, _, n, skill in revealed]


def _performance(game: Luthier) -> dict[str, Any]:
    """The latest performance: under way, or else as it ended."""
    state = game.state
    events = _since(game, "rolled")
    ended = next((event for event in events if event[0] == "performed"), None)
    if not events:
        return {"level": ""}
    notes = sum(events[0][2:]) + sum(e[3] - e[2] for e in events if e[0] == "rerolled")
    if ended is not None:
        return {"notes": notes, "total": ended[3], "level": ended[4]}
    card = game.content.performances[state.held]
    bonus = state.players[events[0][1]].powers.get("perform_bonus", 0)
    total = state.opened[0][1] + bonus + notes
    return {
        "notes": notes,
        "total": total,
        "level": "",
        "lowest": state.dice.index(min(state.dice)) + 1,
        "to_middle": card.middle_at - total,
        "to_top": card.top_at - total,
    }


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
        "chairs": pit.held_by(game.state, seat),
        "awards": [award for award, seats in game.state.awards.items() if seat in seats],
        "specialists": player.specialists,
        "unlocks": player.unlocks,
        "perform_bonus": player.powers.get("perform_bonus", 0),
    }


def _own_facts(game: Luthier, player: Player) -> dict[str, Any]:
    placed = [worker.number for worker in game.state.placed if worker.seat == player.seat]
    return {
        "hand": player.hand,
        "goals": player.goals,
        "goal_prestige": scoring.end_bonuses(game, player)["Goals"],
        "last_placed": placed[-1] if placed else 0,
    }


def _ai_facts(game: Luthier) -> dict[str, Any]:
    rival = game.state.rival
    assert rival is not None
    deeds = {
        deed: events[0][at] if (events := _since(game, *kinds)) else "nothing"
        for deed, (kinds, at) in _AI_DEEDS.items()
    }
    return deeds | {
        "score": game.scores()[AI],
        "guild": game.content.ai_guilds[rival.guild],
        "tracker": dict(zip(TRACKERS, rival.tracker, strict=True)),
        "patrons": [client.patron for client in rival.patrons],
        "chairs": pit.held_by(game.state, AI),
    }
