"""Luthier's difficulties. Each goal kept beyond the usual is one more for the AI to score."""

from rehearsal.games.levels import Level

LEVELS = (
    Level("first game", {"difficulty": "first-game", "extra_goals": 0}),
    Level("normal", {"difficulty": "normal", "extra_goals": 0}),
    Level("hard", {"difficulty": "hard", "extra_goals": 0}),
    Level("hard, 1 extra goal", {"difficulty": "hard", "extra_goals": 1}),
    Level("hard, 2 extra goals", {"difficulty": "hard", "extra_goals": 2}),
)
