"""All that one seat can see on the table, ready for JSON.

Cards appear by id. `cards` holds the face of each card that the seat may see, and no other.
"""

from typing import cast

from rehearsal_engine.core.view import may_see
from rehearsal_engine.luthier.model import view_types as types
from rehearsal_engine.luthier.model.abilities import Powers
from rehearsal_engine.luthier.model.ai_cards import TRACKER_TOP, TRACKERS, SoloGuild
from rehearsal_engine.luthier.model.ai_state import Client, Rival
from rehearsal_engine.luthier.model.cards import Target
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.goods import KINDS, TRACKS
from rehearsal_engine.luthier.model.state import Hosted, Luthier, Player, Worker
from rehearsal_engine.luthier.model.vocabulary import BENCHES, LOCATIONS, ROWS
from rehearsal_engine.luthier.play import measures, rows
from rehearsal_engine.luthier.play.gains import alternatives, storage_size
from rehearsal_engine.luthier.play.hand import bench_size
from rehearsal_engine.luthier.play.locations.perform import dice_of, total_of
from rehearsal_engine.luthier.play.patrons import about_to_leave, leaving_penalty
from rehearsal_engine.luthier.play.pit import chair_table, chairs_held, first_chair_prestige
from rehearsal_engine.luthier.play.solo.scoring import reached
from rehearsal_engine.luthier.text.faces import face
from rehearsal_engine.luthier.text.previews import skill_bonuses

_NO_GUILD = SoloGuild(id="", name="", number=0, eras=(), families=(), awards=())
"""The AI draws its guild only when the player's setup is done."""


def table_view(game: Luthier, seat: str) -> types.TableView:
    state, content = game.state, game.content
    viewer = state.players.get(seat)
    players = {p.seat: _player(game, p, seat) for p in state.players.values()}
    return {
        "phase": state.phase,
        "rounds": content.numbers.rounds,
        "turn": state.turn,
        "order": list(state.order),
        "next_order": list(state.balcony),
        "scenario": state.scenario,
        "difficulty": state.difficulty,
        "rows": {row: _row(game, row, viewer) for row in ROWS},
        "locations": {location: location_view(game, location) for location in LOCATIONS},
        "workers": [_worker(worker, may_see(seat, worker.seat)) for worker in state.placed],
        "opened": [{**_worker(worker, True), "skill": skill} for worker, skill in state.opened],
        "held": state.held,
        "performance": _performance(game),
        "market": state.market,
        "royals": list(state.royals),
        "specialists": list(state.specialists),
        "awards": [_award(game, award) for award in state.awards],
        "pit": [_chair(game, chair) for chair in content.pit],
        "chair_prestige": list(chair_table(game)),
        "tracks": {KINDS[track]: _track(game, KINDS[track]) for track in TRACKS},
        "space_bonuses": [str(bonus) for bonus in content.numbers.space_bonuses],
        "unlocks": list(content.unlocks),
        "players": players,
        "ai": board(game) if state.rival else None,
        "cards": {card: face(content, card) for card in _visible(game, players) if card},
    }


def _visible(game: Luthier, players: dict[str, types.PlayerView]) -> list[str]:
    state = game.state
    cards = [state.held, state.market, *state.royals, *state.specialists, *state.awards]
    cards += (*game.content.unlocks, *(card for row in state.rows.values() for card in row))
    for seen in players.values():
        cards += (seen["family"], *seen["roughing"], *seen["finishing"])
        cards += (*seen["completed"], *seen["specialists"])
        cards += (c for each in seen["patrons"] if each for c in (each["card"], *each["met"]))
        cards += (*(seen["hand"] or ()), *(seen["dealt"] or ()))
        cards += (goal["card"] for goal in seen["goals"] or ())
    return cards


def _row(game: Luthier, row: str, viewer: Player | None) -> types.RowView:
    numbers = game.content.numbers
    tiers = game.content.tiers(row, game.state.size)
    slots: list[types.SlotView] = []
    for index, (card, tier) in enumerate(zip(game.state.rows[row], tiers, strict=True)):
        fee = rows.fee(game, viewer, row, index) if viewer else numbers.tier_fees[tier - 1]
        slots.append({"card": card, "tier": tier, "fee": fee})
    search_fee = rows.search_fee(game, viewer) if viewer else numbers.search_fee
    return {"slots": slots, "deck": len(game.state.decks[row]), "search_fee": search_fee}


def location_view(game: Luthier, location: str) -> types.LocationView:
    instead = () if location in BENCHES else alternatives(game, location)
    bonuses = skill_bonuses(game.content.numbers, location)
    return {
        "instead": [str(goods) for goods in instead],
        "bonuses": [{"skill": skill, "text": text} for skill, text in bonuses],
    }


def _worker(worker: Worker, known: bool) -> types.WorkerView:
    return {
        "seat": worker.seat,
        "location": worker.location,
        "number": worker.number if known else None,
        "apprentices": worker.apprentices,
    }


def _performance(game: Luthier) -> types.PerformanceView | None:
    """The dice on the table, and the total so far."""
    if not game.state.dice:
        return None
    task = next(task for task in reversed(game.state.todo) if task.kind == "inspire")
    colours = dice_of(game, game.state.players[task.seat])
    dice = [types.DieView(colour=c, notes=n) for c, n in zip(colours, game.state.dice, strict=True)]
    return {"seat": task.seat, "card": task.card, "dice": dice, "total": total_of(game, task)}


def _award(game: Luthier, key: str) -> types.AwardView:
    award = game.content.awards[key]
    players = game.state.players.values()
    return {
        "card": key,
        "seats": list(game.state.awards[key]),
        "have": {player.seat: measures.count(game, player, award.measure) for player in players},
    }


def _chair(game: Luthier, key: str) -> types.ChairView:
    tokens = [types.TokenView(seat=token.seat, kind=token.kind) for token in game.state.pit[key]]
    first, reserved = game.state.first_chairs.get(key), key in game.state.reserved
    return {**face(game.content, key), "tokens": tokens, "first": first, "reserved": reserved}


def _track(game: Luthier, track: str) -> list[str]:
    """The reward of each step, from the first."""
    steps = sorted(game.content.track_steps.items())
    return [face(game.content, step.id)["text"] for (name, _), step in steps if name == track]


def _player(game: Luthier, player: Player, seat: str) -> types.PlayerView:
    own = may_see(seat, player.seat)
    goals = (_goal(game, player, game.content.goals[card]) for card in player.goals)
    return {
        "family": player.family,
        "workers": list(player.workers),
        "free": list(player.free) if own else None,
        "free_count": len(player.free),
        "shown": list(player.shown),
        "hand": list(player.hand) if own else None,
        "hand_count": len(player.hand),
        "dealt": list(player.dealt) if own else None,
        "roughing": list(player.roughing),
        "finishing": list(player.finishing),
        "bench_size": bench_size(game, player),
        "storage": storage_size(game, player),
        "patrons": [_hosted(game, hosted) if hosted else None for hosted in player.patrons],
        "completed": list(player.completed),
        "goals": list(goals) if own or game.state.phase == "over" else None,
        "goal_count": len(player.goals),
        "specialists": list(player.specialists),
        "unlocks": list(player.unlocks),
        "powers": [
            *(Powers((each,)).in_words() for each in player.powers.items()),
            *player.abilities,
        ],
        "first_chairs": chairs_held(game.state, player.seat),
        "chair_prestige": first_chair_prestige(game, player.seat),
        "marketed": player.marketed,
        "passed": player.passed,
    }


def _hosted(game: Luthier, hosted: Hosted) -> types.HostedView:
    """`met` is the card given for each requirement, primary first, or ""."""
    return {
        "card": hosted.patron,
        "met": list(hosted.met),
        "cube": hosted.cube,
        "leaving": about_to_leave(game, hosted),
        "penalty": leaving_penalty(game, hosted),
    }


def _goal(game: Luthier, player: Player, goal: Target) -> types.GoalView:
    """`level` counts from 1, and is 0 while no level is met."""
    have = measures.count(game, player, goal.measure)
    return {"card": goal.id, "have": have, "level": measures.level_met(game, player, goal) + 1}


def board(game: Luthier) -> types.AiView:
    """Empty until the AI is set up. `played` is in the order that the AI will resolve."""
    rival, content = game.state.rival, game.content
    if rival is None:
        return cast(types.AiView, {})
    guild = content.ai_guilds.get(rival.guild, _NO_GUILD)
    track = content.solo.goals_track
    goals: types.GoalsTrackView = {
        "step": min(rival.goals, len(track) - 1),
        "prestige": reached(track, rival.goals),
        "track": list(track),
    }
    return {
        "guild": {
            "id": guild.id,
            "name": guild.name,
            "number": guild.number,
            "eras": list(guild.eras),
            "families": list(guild.families),
            "awards": list(guild.awards),
        },
        "prestige": rival.prestige,
        "tracker": dict(zip(TRACKERS, rival.tracker, strict=True)),
        "tracker_top": TRACKER_TOP,
        "cards": [_action(content, card) for card in rival.cards],
        "played": [
            {**_action(content, played.card), "workers": list(played.workers)}
            for played in rival.in_order()
        ],
        "set_aside": [_action(content, card) for card in rival.set_aside],
        "deck": len(rival.deck),
        "workers": list(rival.workers),
        "workers_left": len(rival.stack),
        "workbench": {"face_down": len(rival.bench), "face_up": list(rival.bench_done)},
        "patrons": [_client(content, client) for client in rival.patrons],
        "instruments": [_instrument(content, spare.card) for spare in rival.spares],
        "completed": [_named(content, patron) for patron in rival.completed],
        "awards": rival.awards,
        "next_award": next(iter(guild.awards[rival.awards :]), None),
        "goals_track": goals if rival.uses_goals else None,
    }


def holdings(game: Luthier) -> dict[str, int]:
    rival = game.state.rival or Rival()
    return {
        "prestige": rival.prestige,
        "patrons": len(rival.patrons),
        "instruments": rival.unfinished(),
        "awards": rival.awards,
        "goals_track": rival.goals,
    }


def _named(content: Content, card: str) -> types.Named:
    return {"id": card, "name": content.name(card)}


def _action(content: Content, key: str) -> types.ActionView:
    card = content.ai_actions[key]
    return {
        **_named(content, key),
        "action": card.action,
        "level": card.level,
        "adds": card.adds,
        "lowers": list(card.lowers),
        "raises": list(card.raises),
    }


def _instrument(content: Content, key: str) -> types.InstrumentView:
    card = content.instruments[key]
    return {**_named(content, key), "family": card.family, "prestige": card.prestige}


def _client(content: Content, client: Client) -> types.ClientView:
    patron = content.patrons[client.patron]
    return {
        **_named(content, client.patron),
        "era": patron.era,
        "prestige": patron.prestige,
        "primary": " and ".join((client.primary, *client.later)),
        "instrument": _instrument(content, client.instrument) if client.instrument else None,
        "made": client.made,
        "secondary": [
            {"need": " or ".join(need), "card": _named(content, card) if card else None}
            for need, card in zip(client.needs, client.met, strict=True)
        ],
    }
