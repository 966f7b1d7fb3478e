"""The table as the real box has it: where the pieces lie, and only the values that we know.

An unknown figure is None, and unknown words are `SEE_CARD` or `SEE_RULEBOOK`.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, cast

from rehearsal_engine.core.content import Sourced
from rehearsal_engine.core.content.stand_ins import (
    SEE_CARD,
    SEE_RULEBOOK,
    fields_of,
    guarded,
    is_known,
    known_or,
    once_per_content,
    real_names,
)
from rehearsal_engine.luthier.model import view_types as types
from rehearsal_engine.luthier.model.content import Content, Numbers
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.play.gains import storage_size
from rehearsal_engine.luthier.play.hand import bench_size
from rehearsal_engine.luthier.play.pit import chair_table, first_chair_prestige
from rehearsal_engine.luthier.text.faces import face, summary
from rehearsal_engine.luthier.text.view import location_view, table_view

NEW_CARD = "new-card"
"""Whatever the real deck has dealt there."""
_NEW_FACE: types.Face = {"id": NEW_CARD, "name": "As dealt", "text": SEE_CARD}


def shuffled_cards(game: Luthier) -> frozenset[str] | None:
    content = game.content
    scenario = content.scenarios.get(game.state.scenario)
    lists = [field for field in fields_of(scenario) if field != "name"] if scenario else []
    if scenario is None or game.state.rival or not all(is_known(scenario, f) for f in lists):
        return None
    return frozenset(content.deck_of).difference(*(getattr(scenario, field) for field in lists))


def known_table(game: Luthier, seat: str) -> types.TableView:
    whole, content = table_view(game, seat), game.content
    shuffled, named = shuffled_cards(game) or frozenset(), real_names(content)
    safe = game.copy()
    safe.content = guarded(content)
    numbers = safe.content.numbers
    unlocks = [card for card in whole["unlocks"] if card in named]
    absent = shuffled.union(whole["unlocks"]).difference(unlocks)
    faces = {card: _face(content, card) for card in whole["cards"] if card not in absent}
    chairs = [chair for chair in whole["pit"] if chair["id"] in named]
    nowhere: types.LocationView = {"instead": [], "bonuses": []}
    return {
        "phase": whole["phase"],
        "rounds": known_or(None, lambda: numbers.rounds),
        "turn": whole["turn"],
        "order": whole["order"],
        "next_order": whole["next_order"],
        "scenario": whole["scenario"],
        "difficulty": whole["difficulty"],
        "rows": {name: _row(content.numbers, row, shuffled) for name, row in whole["rows"].items()},
        "locations": {
            place: known_or(nowhere, partial(location_view, safe, place))
            for place in whole["locations"]
        },
        "workers": whole["workers"],
        "opened": whole["opened"],
        "held": whole["held"],
        "performance": whole["performance"],
        "market": NEW_CARD if whole["market"] in shuffled else whole["market"],
        "royals": [NEW_CARD],
        "specialists": [NEW_CARD],
        "awards": [_award(award, faces[award["card"]]) for award in whole["awards"]],
        "pit": [_chair(content, chair) for chair in chairs],
        "chair_prestige": known_or([], lambda: list(chair_table(safe))),
        "tracks": {track: steps[:] for track, steps in _tracks(content, whole["tracks"]).items()},
        "space_bonuses": _words(content.numbers, "space_bonuses", whole["space_bonuses"]),
        "unlocks": unlocks,
        "players": {who: _player(safe, who, each, faces) for who, each in whole["players"].items()},
        "ai": None,
        "cards": faces | {NEW_CARD: _NEW_FACE},
    }


def _words(item: Sourced, field: str, entries: list[str]) -> list[str]:
    return [
        each if is_known(item, f"{field}.{n}") else SEE_RULEBOOK
        for n, each in enumerate(entries, 1)
    ]


@once_per_content
def _worded(content: Content) -> Callable[[str], types.Face]:
    """Keeps each face once it has been worded."""
    return cache(partial(_known_face, content))


def _face(content: Content, key: str) -> types.Face:
    return _worded(content)(key).copy()


def _known_face(content: Content, key: str) -> types.Face:
    """A list keeps the entries that are known from its start. `unknown` names what is lacking."""
    card, whole = content.cards[key], cast(dict[str, Any], face(content, key))
    unknown = [field for field in fields_of(card) if field != "name" and not is_known(card, field)]
    shown = whole | {"name": real_names(content).get(key, SEE_CARD.capitalize())}
    shown["unknown"] = unknown
    for field in unknown:
        entries = whole[field]
        shown[field] = _known_start(card, field, entries) if isinstance(entries, list) else None
    shown["text"] = known_or(SEE_CARD, lambda: summary(guarded(content).cards[key]))
    return cast(types.Face, shown)


def _known_start(card: Sourced, field: str, entries: list[Any]) -> list[Any]:
    unknown = (at for at in range(len(entries)) if not is_known(card, f"{field}.{at + 1}"))
    return entries[: next(unknown, None)]


def _row(numbers: Numbers, row: types.RowView, shuffled: frozenset[str]) -> types.RowView:
    slots: list[types.SlotView] = [
        {
            "card": NEW_CARD if slot["card"] in shuffled else slot["card"],
            "tier": slot["tier"],
            "fee": slot["fee"] if is_known(numbers, f"tier_fees.{slot['tier']}") else None,
        }
        for slot in row["slots"]
    ]
    search_fee = row["search_fee"] if is_known(numbers, "search_fee") else None
    return {"slots": slots, "deck": None, "search_fee": search_fee}


def _award(award: types.AwardView, shown: types.Face) -> types.AwardView:
    levels = min(len(shown["needs"]), len(shown["prestige"]))
    have = award["have"] if shown["measure"] else {}
    return {"card": award["card"], "seats": award["seats"][:levels], "have": have}


def _chair(content: Content, chair: types.ChairView) -> types.ChairView:
    tokens, first, reserved = chair["tokens"], chair["first"], chair["reserved"]
    return {**_face(content, chair["id"]), "tokens": tokens, "first": first, "reserved": reserved}


@once_per_content
def _tracks(content: Content, tracks: Iterable[str]) -> dict[str, list[str]]:
    return {track: _track(content, track) for track in tracks}


def _track(content: Content, track: str) -> list[str]:
    """The steps that are known, from the first. It ends in `SEE_RULEBOOK` if there may be more."""
    placed = [c for c in content.tracks.values() if is_known(c, "track") and is_known(c, "step")]
    steps = sorted((card for card in placed if card.track == track), key=lambda card: card.step)
    run = (card for n, card in enumerate(steps, 1) if card.step == n)
    safe = guarded(content).tracks
    rewards = [known_or(SEE_RULEBOOK, partial(summary, safe[card.id])) for card in run]
    return rewards + [SEE_RULEBOOK] * (len(placed) < len(safe))


def _player(
    safe: Luthier, seat: str, seen: types.PlayerView, faces: dict[str, types.Face]
) -> types.PlayerView:
    player = safe.state.players[seat]
    return {
        **seen,
        "bench_size": known_or(None, lambda: bench_size(safe, player)),
        "storage": known_or(None, lambda: storage_size(safe, player)),
        "patrons": [each and _hosted(each, faces[each["card"]]) for each in seen["patrons"]],
        "chair_prestige": known_or(0, lambda: first_chair_prestige(safe, seat)),
    }


def _hosted(hosted: types.HostedView, shown: types.Face) -> types.HostedView:
    primaries = len((shown["primary"] or "").split(" and "))
    met = hosted["met"][: primaries + len(shown["secondary"])]
    leaving = hosted["leaving"] and not {"gifts", "secondary"} & {*shown["unknown"]}
    return {**hosted, "met": met, "leaving": leaving, "penalty": hosted["penalty"] * leaving}
