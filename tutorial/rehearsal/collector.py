"""Keeps Python's garbage collector out of the way of the first frame and of keys."""

import gc

PATIENCE = 100_000
"""New objects before a collection starts by itself: more than starting up or a move makes."""


def hold_back() -> None:
    gc.set_threshold(PATIENCE)


def set_aside() -> None:
    """A full collection would walk every module and card, and hold up a key for 100 ms."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def tidy() -> None:
    """Collect what a move left behind, now that it is painted."""
    gc.collect(1)
