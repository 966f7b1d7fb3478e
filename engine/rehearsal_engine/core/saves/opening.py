"""Turns a decoded save into a game, and vets one that the app did not write as it stands."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

import msgspec

from rehearsal_engine.core.content import load_content
from rehearsal_engine.core.content.shapes import fields_of, parts_of
from rehearsal_engine.core.content.text import require_visible
from rehearsal_engine.core.content.values import decode_text, encode_text
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.rules import ONLOOKER, AnyRules
from rehearsal_engine.core.saves.encoding import Save

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame


class Impossible(ValueError):
    """The save is well formed, but no game could have led to it."""


def open_game(save: Save, rules: AnyRules, sealed: bool) -> AnyGame:
    """A sealed save is trusted, so that it still opens after a rule has changed."""
    from rehearsal_engine.core.game import Game

    content = _content(bytes(save.content), rules)
    state = msgspec.convert(save.state, rules.state_type)
    start = msgspec.convert(save.record.start, rules.state_type | None)
    if not sealed:
        if list(save.state) != [name for name in state.__struct_fields__ if name in save.state]:
            raise Impossible("it was edited and sorted, which loses the order of the cards")
        for part, key, cause in rules.content_faults(content):
            raise Impossible(f"{key or part}: {cause}")
    game = Game(rules, content, state, save.record.changed(start=start), save.log, save.moves)
    if not sealed:
        _vet(game)
    return game


def _vet(game: AnyGame) -> None:
    for fault in game.rules.faults(game):
        raise Impossible(fault)
    positions = positions_of(game)
    if positions is None:
        raise Impossible("it was edited, and its moves do not lead to its position")
    game.log = positions[-1].log
    if not set(game.people) <= set(game.seats) or game.to_move not in (*game.people, None):
        raise Impossible("nobody at the table can make the next move")
    require_visible(" ".join((*game.seats, *game.record.names.values())))
    for seat in (*game.seats, ONLOOKER):
        game.view(seat)


@lru_cache(maxsize=4)
def _content(encoded: bytes, rules: AnyRules) -> Any:
    try:
        return msgspec.json.decode(encoded, type=rules.content_type, dec_hook=decode_text)
    except msgspec.ValidationError:
        updated = _updated(msgspec.json.decode(encoded, type=dict[str, dict[str, Any]]), rules)
        return msgspec.convert(updated, rules.content_type, dec_hook=decode_text)


def _updated(saved: dict[str, dict[str, Any]], rules: AnyRules) -> dict[str, Any]:
    """Content from an earlier version: fields since dropped go, and new ones are built-in."""
    parts = msgspec.to_builtins(load_content(rules), enc_hook=encode_text)
    for name, part in parts_of(rules.content_type).items():
        if name in saved and part.is_deck:
            cards, today = saved[name].items(), parts[name]
            parts[name] = {key: _merged(card, today.get(key, {}), part.kind) for key, card in cards}
        elif name in saved:
            parts[name] = _merged(saved[name], parts[name], part.kind)
    return dict(parts)


def _merged(saved: dict[str, Any], today: dict[str, Any], kind: type) -> dict[str, Any]:
    fields = fields_of(kind)
    needed = {name: value for name, value in today.items() if fields[name].required}
    return needed | {name: value for name, value in saved.items() if name in fields}
