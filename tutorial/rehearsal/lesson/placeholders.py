"""The small language of lessons: `{values}` in text, and conditions on the game."""

import operator
import re
from collections.abc import Callable
from typing import Any

from rehearsal.lesson.scope import Scope, ScriptError
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.content.stand_ins import MARK, StandInError, without_made_up

_BRACES = re.compile(r"(\$?)\{([^{}]*)\}|[{}]")
_QUOTED = re.compile(r"[\"'“‘](.*)[\"'”’]")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_ORDERS: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_TEST = re.compile(r"(.+?)(<=|>=|<|>|!=|==?| is not | is | has | lacks )(.+)")


def fill(text: str, scope: Scope, *, ids: bool = False, whole: bool = False) -> str:
    """`text` with each placeholder filled in; with `ids`, as a move would spell it.

    A stand-in figure is marked. For the real box it is left out, as is a sentence marked as ours,
    but text that is wanted `whole` raises `StandInError`.
    """

    def filled(found: re.Match[str]) -> str:
        if found[2] is None:
            raise ScriptError(f"A “{found[0]}” has no partner.", "Write a value as {blue.money}.")
        before = len(scope.figures)
        try:
            value = evaluate(found[2], scope)
        except StandInError as instead:
            if whole:
                raise
            return f"({instead})"
        made_up = any(source == STAND_IN for _, source in scope.figures[before:])
        return found[1] + (str(value) if ids else scope.shown(value) + MARK * made_up)

    return _BRACES.sub(filled, without_made_up(text) if scope.real_box else text)


def evaluate(expression: str, scope: Scope) -> Any:
    """One value, or numbers joined by `+`, `-`, `*` and `/` with a space on each side."""
    first, *rest = re.split(r" ([+-]) ", " ".join(expression.split()))
    total = _product(first, scope)
    for sign, term in zip(rest[::2], rest[1::2], strict=True):
        left, right = _number(total, first), _number(_product(term, scope), term)
        total = left + right if sign == "+" else left - right
    return total


def is_condition(text: str) -> bool:
    return bool(_TEST.fullmatch(_QUOTED.sub("word", text)))


def is_literal(text: str) -> bool:
    """Whether an expression names nothing in the game."""
    terms = re.split(r" [-+*/] ", text.strip())
    return all(_NUMBER.fullmatch(term) or _QUOTED.fullmatch(term) for term in terms)


def holds(condition: str, scope: Scope) -> bool:
    """Tests joined by `and` and `or`. All are worked out, so that a slip in any is found."""
    either = " ".join(condition.lower().split()).split(" or ")
    results = [[_test(test, scope) for test in tests.split(" and ")] for tests in either]
    return any(all(tests) for tests in results)


def _test(test: str, scope: Scope) -> bool:
    found = _TEST.fullmatch(test)
    if found is None:
        raise ScriptError(f"“{test}” compares nothing.", "Write a test such as “you.money >= 4”.")
    left, sign, right = evaluate(found[1], scope), found[2].strip(), evaluate(found[3], scope)
    left = scope.shown(left) if isinstance(left, bool) and isinstance(right, str) else left
    if sign in _ORDERS:
        return _ORDERS[sign](_number(left, found[1]), _number(right, found[3]))
    if sign in ("has", "lacks"):
        if not isinstance(left, list | tuple):
            raise ScriptError(f"“{found[1]}” is not a list.", "Compare it with “is”.")
        return (right in left) == (sign == "has")
    if isinstance(left, int) != isinstance(right, int) or not isinstance(left, int | str):
        raise ScriptError(f"“{test}” compares unlike things.", "For a list, use “has”.")
    return bool(left == right) == (sign not in ("!=", "is not"))


def _product(text: str, scope: Scope) -> Any:
    """Division rounds down."""
    first, *rest = re.split(r" ([*/]) ", text)
    total = _term(first, scope)
    for sign, term in zip(rest[::2], rest[1::2], strict=True):
        left, right = _number(total, first), _number(_term(term, scope), term)
        if sign == "/" and not right:
            raise ScriptError(f"“{text}” divides by zero.", "Divide by another value.")
        total = left * right if sign == "*" else left // right
    return total


def _term(term: str, scope: Scope) -> Any:
    if _NUMBER.fullmatch(term):
        return int(term)
    quoted = _QUOTED.fullmatch(term)
    return quoted[1] if quoted else scope.value(term)


def _number(value: Any, name: str) -> int:
    if not isinstance(value, int):
        raise ScriptError(f"“{name.strip()}” is not a number.", "Name an amount, like blue.money.")
    return value
