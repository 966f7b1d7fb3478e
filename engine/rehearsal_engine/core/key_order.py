"""JSON gives an object's keys no order, and some tools sort them. A save notes its own."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct


class KeyOrder(Struct, frozen=True, array_like=True):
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
