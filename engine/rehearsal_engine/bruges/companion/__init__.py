"""Runs the Automa beside the real board, with the engine's own Automa code."""

from rehearsal_engine.bruges.companion.script import COMPANION

__all__ = ["COMPANION"]
