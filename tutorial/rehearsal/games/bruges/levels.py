"""The Automa's difficulties. The Inn gives it a free person each round."""

from rehearsal.games.levels import Level

LEVELS = (Level("normal", {"inn": False}), Level("hard, with the Inn", {"inn": True}))
