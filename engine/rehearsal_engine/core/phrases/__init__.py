"""Reads a move as people say it. `docs/reference/typed-moves.md` describes the method."""
