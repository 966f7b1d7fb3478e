"""The AI's board as anyone at the table sees it."""

from typing import cast

from rehearsal_engine.luthier.model.ai_cards import MAX_AWARDS, TRACKER_TOP, TRACKERS
from rehearsal_engine.luthier.model.ai_state import Client, Rival
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.view_types import (
    ActionView,
    AiView,
    ClientView,
    GoalsTrackView,
    InstrumentView,
    Named,
)
from rehearsal_engine.luthier.play.solo.scoring import reached


def board(game: Luthier) -> AiView:
    """Empty until the AI is set up. `played` is in the order that the AI will resolve."""
    rival, content = game.state.rival, game.content
    if rival is None:
        return cast(AiView, {})
    guild = content.ai_guilds[rival.guild]
    track = content.solo.goals_track
    goals: GoalsTrackView = {
        "step": min(rival.goals, len(track) - 1),
        "prestige": reached(track, rival.goals),
        "track": list(track),
    }
    return {
        "guild": {
            **_card(content, guild.id),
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
        "completed": [_card(content, patron) for patron in rival.completed],
        "awards": rival.awards,
        "next_award": guild.awards[rival.awards] if rival.awards < MAX_AWARDS else None,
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


def _card(content: Content, card: str) -> Named:
    return {"id": card, "name": content.name(card)}


def _action(content: Content, key: str) -> ActionView:
    card = content.ai_actions[key]
    return {
        **_card(content, key),
        "action": card.action,
        "level": card.level,
        "adds": card.adds,
        "lowers": list(card.lowers),
        "raises": list(card.raises),
    }


def _instrument(content: Content, key: str) -> InstrumentView:
    card = content.instruments[key]
    return {**_card(content, key), "family": card.family, "prestige": card.prestige}


def _client(content: Content, client: Client) -> ClientView:
    patron = content.patrons[client.patron]
    return {
        **_card(content, client.patron),
        "era": patron.era,
        "prestige": patron.prestige,
        "primary": client.primary,
        "instrument": _instrument(content, client.instrument) if client.instrument else None,
        "made": client.made,
        "secondary": [
            {"need": " or ".join(need), "card": _card(content, card) if card else None}
            for need, card in zip(client.needs, client.met, strict=True)
        ],
    }
