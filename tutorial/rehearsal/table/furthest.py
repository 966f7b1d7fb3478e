"""How far the real table has got, so that going back to read something loses no real roll."""

from rehearsal.lesson.walk import Walk


def further(known: Walk, now: Walk) -> Walk:
    """`known`, while `now` is only a look back along it. Another roll or choice replaces it."""
    moves = len(now.game.moves)
    rolls = [roll for roll in known.game.record.supplied if roll[0] < moves]
    same_way = known.game.moves[:moves] == now.game.moves and rolls == [*now.game.record.supplied]
    return known if same_way and now.index < known.index else now.copy()
