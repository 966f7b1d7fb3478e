"""The table check: what each seat should hold, and which steps would explain other amounts."""

import re
from collections.abc import Mapping

from rehearsal.games import look_of
from rehearsal.lesson import LessonRun, explain
from rehearsal_engine import SetupError
from rehearsal_engine.core.words import fold, listed

MOST = 999
_NO_CLUE = "No step so far changes that. Put it right, and carry on."


def labels(run: LessonRun) -> dict[str, str]:
    """What each holding is called, by its key."""
    known = {each.key: each.label for each in look_of(run.walk.game.name).HOLDINGS}
    keys = run.walk.game.holdings(run.seats[0])
    return {key: (known.get(key) or key.replace("_", " ")).lower() for key in keys}


def moment(run: LessonRun) -> str:
    """When the amounts are true. A phone makes a step's moves one at a time."""
    return "part-way through this step" if run.walk.begun else "before this step"


def verdict(run: LessonRun, seat: str, counted: Mapping[str, int]) -> list[str]:
    """How `counted` differs from the lesson, then a line for each clue."""
    clues = explain(run, seat, counted)
    expected, called = run.walk.game.holdings(seat), labels(run)
    wrong = [
        f"{expected[key]} {called[key]}, not {count}"
        for key, count in counted.items()
        if count != expected[key]
    ]
    name = run.walk.game.name_of(seat)
    if not wrong:
        return [f"That is just what {name} should have."]
    steps = {entry.id: f"Step {entry.number}, " for entry in run.contents()}
    told = [f"{steps.get(clue.step, '')}“{clue.title}”. {clue.text}" for clue in clues]
    return [f"{name} should have {'; and '.join(wrong)}.", *(told or [_NO_CLUE])]


def read_counts(text: str, called: Mapping[str, str]) -> dict[str, int]:
    """`3 wood, 5 money`, `wood 3 money 5` or `$5`, by holding."""
    text = re.sub(r"\$\s*(\d+)", r"\1 money" if re.match(r"\s*[\d$]", text) else r"money \1", text)
    text = re.sub(r"\band\b", " ", fold(text))
    numbers = re.findall(r"-?[0-9]+", text)
    things = [each.strip() for each in re.findall(r"[^\W\d]+(?: [^\W\d]+)*", text)]
    if not numbers or len(numbers) != len(things):
        raise SetupError("Give each amount with its name, such as: 3 wood, 5 money")
    if any(len(number) > 4 or not 0 <= int(number) <= MOST for number in numbers):
        raise SetupError(f"An amount goes from 0 to {MOST}.")
    return {_holding(thing, called): int(n) for thing, n in zip(things, numbers, strict=True)}


def _holding(word: str, called: Mapping[str, str]) -> str:
    stem = word.removesuffix("s")
    fitting = [key for key, name in called.items() if key.startswith(stem) or name.startswith(stem)]
    if len(fitting) != 1:
        raise SetupError(f"What is “{word}”? You can count {listed(called.values(), 'or')}.")
    return fitting[0]
