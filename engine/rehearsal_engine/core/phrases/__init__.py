"""Reads a move as people say it. `docs/typed-moves.md` describes the method."""
