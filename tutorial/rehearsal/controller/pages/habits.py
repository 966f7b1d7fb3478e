"""The second page of a review: whose moves they were, the best one, and the player's habits."""

from collections.abc import Mapping

from rehearsal.controller.assisted_moves import DONE
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Block, Item, Page, Prose
from rehearsal.controller.sessions.drill import start_drill
from rehearsal.scene import Span, line, spoken
from rehearsal_engine.coach.habits import Praise, habits
from rehearsal_engine.core.coaching import Habit
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import counted, listed

EXAMPLES = 2


def habits_page(
    nav: Navigator, game: AnyGame, seat: str, helped: Mapping[int, str], praise: Praise | None
) -> Page:
    """`helped` says how, by the number of each move that was hinted or done for the player."""
    blocks: list[Block] = [Prose(_whose_moves(game, seat, helped))]
    if praise is not None:
        gain = counted(round(praise.gain), "point")
        told = f"Your best move, in round {max(praise.round, 1)}: {praise.played}."
        told += f" It beat the obvious one ({praise.obvious}) by about {gain}."
        blocks.append(Prose(told, "good"))
    found = sorted(habits(game, seat).items(), key=lambda each: -len(each[1]))
    if clean := [habit.name.lower() for habit, slips in found if not slips]:
        blocks.append(Prose(f"No {listed(clean, 'or')}.", "good"))
    items = [_item(nav, game.name, habit, slips) for habit, slips in found if slips]
    if nav.front_end == "lines":
        blocks += [
            Prose(Span("", say=f"{each.label}: {spoken(line(each.note))}")) for each in items
        ]
    prompt = "Choose a habit to practise it." if items else ""
    return Page("Your habits", blocks, items, prompt=prompt)


def _whose_moves(game: AnyGame, seat: str, helped: Mapping[int, str]) -> str:
    made = [at for at, each in enumerate(positions_of(game) or ()) if each.to_move == seat]
    done = sum(helped.get(at) == DONE for at in made)
    hinted = sum(at in helped for at in made) - done
    if not (hinted or done):
        return f"Of your {len(made)} moves, all were your own."
    own = f"{len(made) - hinted - done} were your own"
    others = {"followed a hint": hinted, "were made for you": done}
    told = [own, *(f"{count} {how}" for how, count in others.items() if count)]
    return f"Of your {len(made)} moves, {listed(told)}."


def _item(nav: Navigator, game: str, habit: Habit, slips: list[str]) -> Item:
    more = [f"And {len(slips) - EXAMPLES} more."] * (len(slips) > EXAMPLES)
    times = counted(len(slips), "time")
    return Item(
        habit.name,
        lambda: nav.play(start_drill(game, habit.drill)),
        f"{' '.join([*slips[:EXAMPLES], *more])}\n{habit.advice}",
        Span(times, say=f"{times}."),
    )
