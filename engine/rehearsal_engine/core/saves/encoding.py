"""The bytes of a save: JSON with the state, the moves, the log and the content played with.

It ends with a checksum of all that comes before, which tells a file that the app wrote from
one that was since edited or damaged. A file whose data is the same, however laid out, still fits.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any
from zlib import crc32

import msgspec
from msgspec import Meta, Raw, Struct

from rehearsal_engine.core.content.stand_ins import once_per_content
from rehearsal_engine.core.content.values import encode_text
from rehearsal_engine.core.state import Record

if TYPE_CHECKING:
    from rehearsal_engine.core.game import AnyGame

FORMAT = 1
COMPANION_FORMAT = 1
MAX_BYTES = 50_000_000
_SEAL = b',"checksum":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)
_OPENINGS = (b'{"format":%d,' % FORMAT, b'{"companion_format":%d,' % COMPANION_FORMAT)
_KEY_ORDER = "key_order"


class Header(Struct):
    format: Annotated[int, Meta(ge=1)]


class _Formats(Struct):
    """A save has one of these, by its kind."""

    format: int = 0
    companion_format: int = 0


class Save(Header):
    game: str
    record: Record
    state: Any
    moves: list[str]
    log: list[tuple[Any, ...]]
    content: Raw


def _plain(value: Any) -> str:
    """A `Move` is a kind of string, which the encoder does not take as it is."""
    return str.__str__(value) if isinstance(value, str) else encode_text(value)


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


@once_per_content
def _encoded(content: Any) -> Raw:
    """Content is most of a save and never changes, so it is encoded once."""
    return Raw(_ENCODER.encode(content))


def encode(game: AnyGame) -> bytes:
    content = _encoded(game.content)
    save = Save(FORMAT, game.name, game.record, game.state, game.moves, game.log, content)
    return _ENCODER.encode(save)


def sealed(document: bytes) -> bytes:
    """A JSON object with two more fields: the order of its keys, and its checksum."""
    fields = msgspec.json.decode(document, type=dict[str, Raw])
    orders = [(name, _order(bytes(value))) for name, value in fields.items()]
    body = _ENCODER.encode({**fields, _KEY_ORDER: orders})[:-1]
    return body + _SEAL % crc32(body)


@lru_cache(maxsize=16)
def _order(field: bytes) -> KeyOrder:
    """Cached, since the largest fields are the same from one save to the next."""
    return order_of(msgspec.json.decode(field) if b"{" in field else None)


def is_sealed(data: bytes) -> bool:
    """Whether `data` is exactly as the app wrote it."""
    body = memoryview(data)[:-_SEAL_LENGTH]
    return data.endswith(_SEAL % crc32(body))


def as_utf8(data: bytes) -> bytes:
    """JSON that an editor saved with a byte-order mark or as UTF-16, as the decoder wants it."""
    return data.decode(json.detect_encoding(data)).encode()


def as_written(data: bytes) -> bytes:
    """`data` without the encoding, spacing and key order that another program gave it.

    If that is all the program changed, the result is sealed. What is not JSON stays as it is.
    """
    if not is_sealed(data):
        with suppress(msgspec.MsgspecError, ValueError, RecursionError):
            data = as_utf8(data)
            return _ENCODER.encode(_in_order(msgspec.json.decode(data, type=dict[str, Any])))
    return data


def _in_order(fields: dict[str, Any]) -> dict[str, Any]:
    orders = msgspec.convert(fields.get(_KEY_ORDER, []), list[tuple[str, KeyOrder]])
    for name, order in orders:
        restore(fields.get(name), order)
    first = [*(name for name, _ in orders), _KEY_ORDER] if orders else []
    return {name: fields[name] for name in (*first, *fields) if name in fields}


def is_newer(data: bytes) -> bool:
    if data.startswith(_OPENINGS):
        return False
    try:
        found = msgspec.json.decode(as_written(data), type=_Formats)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return False
    return found.format > FORMAT or found.companion_format > COMPANION_FORMAT


class KeyOrder(Struct, frozen=True, array_like=True):
    """JSON gives an object's keys no order, and some tools sort them. A save notes its own."""

    layouts: list[tuple[str, ...]]
    """Each different run of keys."""
    used: list[int]
    """The layout of each object in turn."""


def order_of(data: Any) -> KeyOrder:
    layouts: dict[tuple[str, ...], int] = {}
    used = [layouts.setdefault(tuple(each), len(layouts)) for each in _objects(data)]
    return KeyOrder(list(layouts), used)


def restore(data: Any, order: KeyOrder) -> None:
    """Put the keys back as noted. An object whose keys have since changed is left alone."""
    layouts = dict(enumerate(order.layouts))
    for each, number in zip(_objects(data), order.used, strict=False):
        keys = layouts.get(number, ())
        if each.keys() == set(keys):
            for key in keys:
                each[key] = each.pop(key)


def _objects(data: Any) -> Iterator[dict[str, Any]]:
    """Every object within `data`, in a sequence that the order of their keys does not affect."""
    waiting = [data]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting += (node[key] for key in sorted(node))
        elif isinstance(node, list):
            waiting += node
