"""The marks of one sitting, and what the learner is told as each is won or missed."""

from collections.abc import Iterable
from typing import NamedTuple

from rehearsal.lesson.drill import Drill
from rehearsal.lesson.library import drills
from rehearsal.lesson.pages import Feedback, paragraphs
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.questions import Option, Question
from rehearsal.lesson.walk import Walk


class Marks(NamedTuple):
    earned: int
    possible: int


class MarkBook:
    """Going back forgets nothing, so an answer that was shown cannot then earn its mark."""

    def __init__(self, progress: Progress | None) -> None:
        self.earned: set[str] = set()
        self.shown: set[str] = set()
        """The steps whose answer or move the learner has been given."""
        self._progress = progress

    def total(self, walk: Walk) -> Marks:
        """Of the steps passed so far."""
        passed = (walk.lesson.step(mark.step) for mark in walk.trail[:-1])
        marked = {step.id for step in passed if walk.has_mark(step)}
        return Marks(len(marked & self.earned), len(marked))

    def answered(self, walk: Walk, question: Question, reply: Option | None) -> Feedback | None:
        """`reply` is None for a question that was passed."""
        if not question.right:
            return Feedback("You chose", (reply or question.options[0]).text)
        if reply in question.right:
            self._earn(walk)
            return Feedback("Right", _joined([f"{reply.text}.", question.because]))
        self.shown.add(walk.step.id)
        told = [f"The answer is {question.answer}.", question.because]
        if reply is None:
            return Feedback("Skipped", _joined(told))
        said = f"You said: {reply.text}."
        return Feedback("Not quite", _joined([said, *told, self._set_drill(walk)]))

    def played(self, before: Walk, after: Walk, finding: bool) -> Feedback | None:
        """The learner's step is over. Reasons that were held back while they looked are told."""
        step = before.step
        if step.until and after.outcomes[step.id] == "no":
            missed = paragraphs(before, before.now(after.ended_on(step)), "missed")
            return Feedback("Goal missed", _joined([*missed, self._set_drill(before)]))
        if not (finding or step.until):
            return None
        own = self._earn(before)
        if step.until:
            return Feedback("Goal met", "A mark for you." if own else "With help, so no mark.")
        why = paragraphs(before, before.scope(before.reader), "why")
        return Feedback("Found" if own else "Played for you", _joined(why) or "That was the move.")

    def _earn(self, walk: Walk) -> bool:
        if walk.step.id not in self.shown:
            self.earned.add(walk.step.id)
        return walk.step.id in self.earned

    def _set_drill(self, walk: Walk) -> str:
        drill = drill_for(walk)
        if drill is None:
            return ""
        if self._progress:
            self._progress.attempt(drill, solved=False)
        return f"The drill “{drill.title}” is now due."


def drill_for(walk: Walk) -> Drill | None:
    """The drill that a step names, or else the first on its rule."""
    known, step = drills(walk.lesson.game, walk.pack), walk.step
    on_rule = [each for each in known.values() if each.rule == step.rule]
    related = [each for each in known.values() if step.rule in each.related]
    return known.get(step.drill) or next(iter([*on_rule, *related]), None)


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
