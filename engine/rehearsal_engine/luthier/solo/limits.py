"""The figures that the solo rules themselves state."""

MAX_PATRONS = 2
MAX_UNFINISHED = 2
MAX_AWARDS = 3
TOP_LEVEL = 3
REPAIR_LIMITS = {1: 2, 2: 3}
"""The most a repair may be worth, by the level of the action card. The top level has no limit."""
TRACKER_TOP = 3
TRACKER_DROP = 2
BONUS_PERFORMANCE = 11
