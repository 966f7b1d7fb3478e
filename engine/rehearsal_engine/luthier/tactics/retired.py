"""Released constants that nothing here reads any more, with the values that they had."""

CHAIR_BONUS = 3
SPARE_CASH = 8
