"""Seeded games go as they did, move for move, and every seat sees what it saw."""

import pytest

from tests.released import games
from tests.released.record import recorded


@pytest.mark.parametrize("label", games.GAMES)
def test_a_seeded_game_is_unchanged(label):
    expected = [line for line in recorded("games") if line.startswith(f"{label}:")]
    for was, now in zip(expected, games.played(label)[0], strict=True):
        at = was.partition(":")[2].split()[0]
        parts = [part.partition("=")[0] for part in was.split()[-3:] if part not in now]
        assert now == was, (
            f"The first difference is in the {' and '.join(parts)}, by decision {at}. "
            f"To see them: python -m tests.released.games '{label}' {at}"
        )
