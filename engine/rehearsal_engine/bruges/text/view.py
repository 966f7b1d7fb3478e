"""What one seat can see on the table, ready for JSON."""

from rehearsal_engine.bruges.model import view_types
from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect_text import deed, effect_text, timing
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.model.trees import Tree, place, scenario_and_step
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, SIDES, THREATS
from rehearsal_engine.bruges.play import canals, phases, reputation, scoring
from rehearsal_engine.bruges.play.houses import persons_of
from rehearsal_engine.bruges.play.resample import hand_in_view, seen_in_hand
from rehearsal_engine.bruges.play.supply import worker_count
from rehearsal_engine.bruges.text.automa import step_text, walked


def table_view(game: Bruges, viewer: str) -> view_types.TableView:
    state, content = game.state, game.content
    visible = list(state.discards[-1:])
    for player in state.players.values():
        visible += (*seen_in_hand(player, viewer), *player.lodgers, *player.inn)
    in_turn = not game.over and game.pending.kind == "turn"
    view: view_types.TableView = {
        "phase": state.phase,
        "order": list(state.order),
        "turn": game.pending.seat if in_turn else state.turn,
        "turn_number": game.pending.n if in_turn else state.turn_number,
        "turns": content.numbers.turns,
        "last_round": state.last_round,
        "variants": [name for name in ("inn", "balanced_draws", "pets") if getattr(state, name)],
        "dice": dict(state.dice),
        "threat_names": dict(THREATS),
        "reputation_price": reputation.step_price(state.dice),
        "reputation_track": list(content.numbers.reputation),
        "statues": list(state.statues),
        "piles": [
            {"side": side, "size": len(pile), "top": _back(content, pile[0]) if pile else None}
            for side, pile in zip(SIDES, state.piles, strict=True)
        ],
        "extra_pile": len(state.extra),
        "discards": {"size": len(state.discards), "top": "".join(state.discards[-1:])},
        "players": {seat: _player(game, player, viewer) for seat, player in state.players.items()},
        "automa": _automa(game) if AI in state.players else None,
        "cards": {card: face(content.cards[card]) for card in visible},
    }
    if phases.has_pet_majority(game):
        view["pet_majority"] = True
    return view


def face(card: Lodger) -> view_types.CardView:
    return {
        "name": card.name,
        "colour": card.colour,
        "price": card.price,
        "points": card.points,
        "group": card.group,
        "icon": card.icon,
        "worker": card.worker or "",
        "pet": card.pet,
        "timing": timing(card),
        "deed": deed(card.effect),
        "in_words": card.effect.in_words(),
        "short": str(card.effect),
        "text": effect_text(card),
    }


def _back(content: Content, card: str) -> view_types.BackView:
    return {"colour": content.cards[card].colour, "pet": content.cards[card].pet}


def _player(game: Bruges, player: Player, viewer: str) -> view_types.PlayerView:
    content, seen = game.content, seen_in_hand(player, viewer)
    hand = hand_in_view(content, player, viewer)
    return {
        "points": player.points,
        "guilders": player.guilders,
        "workers": dict(player.workers),
        "threats": dict(player.threats),
        "reputation": player.reputation,
        "hand": [{"card": c if c in seen else "", **_back(content, c)} for c in hand],
        "houses": [
            {"colour": content.cards[house.card].colour, "person": house.person, "pet": house.pet}
            for house in player.houses
        ],
        "helpers": list(player.helpers),
        "used": list(player.used),
        "resting": [card for card, _ in player.resting],
        "inn": list(player.inn),
        "canals": [_canal(game, player, side) for side in (0, 1)],
        "statues": list(player.statues),
        "majorities": list(player.majorities),
        "forecast": scoring.final_parts(game, player),
    }


def _canal(game: Bruges, player: Player, side: int) -> view_types.CanalView:
    numbers = game.content.numbers
    spaces = zip(game.content.canals[side], numbers.canal_costs, strict=True)
    return {
        "side": SIDES[side],
        "built": player.canals[side],
        "next_cost": canals.canal_cost(numbers, player, side),
        "scores_at": numbers.canal_scores_at,
        "spaces": [{"colour": colour, "cost": cost} for colour, cost in spaces],
    }


def _automa(game: Bruges) -> view_types.TreesView:
    state, content = game.state, game.content
    scenario, step = scenario_and_step(state.marker)
    return {
        "die": state.automa_roll,
        "marker": {"scenario": scenario, "step": step} if state.marker else None,
        "walk": walked(content, state.walk),
        "tie_pile": SIDES[state.tie_side],
        "trees": [_tree(content, t) for t in sorted(content.trees.values(), key=lambda t: t.roll)],
    }


def _tree(content: Content, tree: Tree) -> view_types.TreeView:
    steps = []
    for number in range(1, len(tree.boxes) + 1):
        at = place(tree.roll, number)
        node = content.nodes[at]
        step = view_types.StepView(step=number, kind=node.kind, text=step_text(content, at))
        scenario, yes = scenario_and_step(node.yes)
        if node.kind == "question":
            step["yes"], step["no"] = yes, scenario_and_step(node.no)[1]
        elif node.kind == "action":
            step["then"] = yes
        else:
            step["scenario"] = scenario
        steps.append(step)
    return {
        "id": tree.id,
        "scenario": tree.roll,
        "name": tree.name,
        "source": tree.source_of("steps"),
        "steps": steps,
    }


def holdings(player: Player) -> dict[str, int]:
    return {
        "points": player.points,
        "guilders": player.guilders,
        "workers": worker_count(player),
        **{f"{colour} workers": player.workers[colour] for colour in COLOURS},
        "threats": sum(player.threats.values()),
        **{f"{colour} threats": player.threats[colour] for colour in COLOURS},
        "reputation": player.reputation,
        "cards": len(player.hand),
        "houses": len(player.houses),
        "persons": len(persons_of(player)),
        "canal tokens": sum(player.canals),
        "statues": len(player.statues),
        "majorities": len(player.majorities),
    }
