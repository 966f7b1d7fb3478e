"""The tips of a game that the course leads to, as passages."""

from functools import cached_property

from rehearsal.controller.frame import Passage
from rehearsal.lesson import course
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.skills import Skill, note_shown, tips_now, to_learn
from rehearsal.storage.settings import setting
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import listed

TIPS = "tips"
"""The note on a game that has tips, the setting that turns them off, and the word for it."""


class Tips:
    def __init__(self) -> None:
        self.on = setting(TIPS, True)
        self._taught: set[str] | None = None
        self._learned: list[Skill] = []
        self._learned_at = 0
        """How many moves had been played when those were learned."""

    @cached_property
    def _progress(self) -> Progress:
        return Progress()

    def taught(self, game: str) -> set[str]:
        """The rules that the learner has used in finished lessons and chapters."""
        if self._taught is None:
            done = filter(self._progress.lesson_done, course(game).values())
            self._taught = {rule for lesson in done for rule in lesson.rules}
        return self._taught

    def moved(self, before: AnyGame, move: str, after: AnyGame, *, helped: bool) -> None:
        self._learned = [] if helped else note_shown(before, move, after, self._progress)
        self._learned_at = len(after.moves)

    def passages(self, game: AnyGame) -> tuple[Passage, ...]:
        """One at most, so that the moves keep their room."""
        if not self.on:
            return ()
        if self._learned and self._learned_at == len(game.moves):
            titles = listed(skill.title.lower() for skill in self._learned)
            more = "" if to_learn(game.name, self._progress) else " That was the last skill."
            text = f"You have the hang of {titles}, so those tips stop.{more}"
            return (Passage("task", text, "Well done"),)
        _, text = next(tips_now(game, self._progress), (None, ""))
        return (Passage("task", text, "Tip"),) if text else ()
