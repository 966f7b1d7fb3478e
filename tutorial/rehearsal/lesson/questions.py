"""A step's question, with the answer read from the engine, and what a typed reply means."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from rehearsal.lesson.placeholders import evaluate, fill, holds, is_condition
from rehearsal.lesson.scope import Scope
from rehearsal_engine.core.content.stand_ins import known_or
from rehearsal_engine.core.words import listed, words

if TYPE_CHECKING:
    from rehearsal.lesson.walk import Walk

_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: str(n) for n, word in enumerate(_SPELLED.split())} | {"none": "0", "nothing": "0"}
_YES, _NO = words("y yeah yep yup sure"), words("n nope nah")
_PLAINLY = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "no")


class Option(NamedTuple):
    value: str
    """What a condition compares it with."""
    text: str


class Question(NamedTuple):
    text: str
    options: tuple[Option, ...]
    """Empty if the answer is to be typed."""
    right: tuple[Option, ...]
    """Any of these is right. Empty for a free choice."""
    because: str

    @property
    def answer(self) -> str:
        return listed((each.text for each in self.right), "or")

    @property
    def choices(self) -> tuple[Option, ...]:
        """The options, with a right one added if the position has left them without any."""
        lacking = self.options and not set(self.options) & set(self.right)
        return (*self.options, *self.right[:1]) if lacking else self.options

    @property
    def is_menu(self) -> bool:
        """Numbers are always typed, since a row's number would be taken for one."""
        return bool(self.options) and not self._numeric

    @property
    def how(self) -> str:
        """How to reply."""
        if self.options:
            return f"Choose {listed((each.text for each in self.choices), 'or')}."
        return "Type a number." if self._numeric else "Type your answer."

    @property
    def _numeric(self) -> bool:
        return all(each.value.lstrip("-").isdigit() for each in self.options or self.right)

    def meant(self, text: str, verbs: Collection[str] = ()) -> Option | None:
        """The reply that `text` gives, right or wrong; None if it gives none.

        A move that begins with one of `verbs` is no number, whatever numbers are in it.
        """
        typed, known = words(text), self.choices or self.right
        if self._numeric:
            numbers = [word for word in (_NUMBERS.get(w, w) for w in typed) if word.isdigit()]
            if len(numbers) != 1 or typed[0] in verbs:
                return None
            value = ("-" if text.lstrip()[:1] in "-−" else "") + (numbers[0].lstrip("0") or "0")
            return next((each for each in known if each.value == value), Option(value, value))
        typed = [_PLAINLY.get(word, word) for word in typed]
        found = (
            [each for each in known if typed in (words(each.value), words(each.text))]
            or [each for n, each in enumerate(self.choices, 1) if typed == [str(n)]]
            or [each for each in known if typed and set(typed) <= set(words(each.text))]
        )
        if len(found) == 1:
            return found[0]
        return Option("", text.strip()) if typed and not self.options else None


def question_of(walk: Walk) -> Question | None:
    """With the real box, a question is left out if it rests on a stand-in."""
    return known_or(None, lambda: _question(walk)) if walk.step.asks else None


def _question(walk: Walk) -> Question:
    step, scope = walk.step, walk.scope(walk.reader)

    def filled(label: str) -> str:
        with walk.blame(step, step.line_of(label)):
            return fill(step.written(label), scope, whole=True)

    with walk.blame(step, step.line_of("options")):
        options = [each for text in step.options for each in _options(text, scope)]
    right: list[Option] = []
    with walk.blame(step, step.line_of("answer")):
        if is_condition(step.answer):
            options = options or [Option("yes", "Yes"), Option("no", "No")]
            right = _listed(holds(step.answer, scope), scope)
        elif step.answer:
            right = _listed(evaluate(step.answer, scope), scope)
    offered = {each.value: each for each in options}
    right = [offered[each.value] for each in right if each.value in offered] or right
    text = filled("ask") or filled("choose")
    return Question(text, tuple(offered.values()), tuple(right), filled("because"))


def _options(written: str, scope: Scope) -> list[Option]:
    """`value`, which may be a list of values, or `value = how it reads`."""
    expression, _, text = written.partition(" = ")
    found = _listed(evaluate(expression, scope), scope)
    return [each._replace(text=fill(text, scope)) for each in found] if text else found


def _listed(value: Any, scope: Scope) -> list[Option]:
    if isinstance(value, list | tuple):
        found = [one for each in value if each != "" for one in _listed(each, scope)]
        return found or [Option("nothing", "Nothing")]
    text = scope.shown(value)
    plain = isinstance(value, str | int) and not isinstance(value, bool)
    return [Option((str(value) if plain else text).lower(), text[:1].upper() + text[1:])]
