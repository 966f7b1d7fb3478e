"""A mistake from the learner's own game, kept as a drill. Its file is a save of that position."""

from hashlib import sha256
from pathlib import Path

import msgspec

from rehearsal.lesson.answers import label
from rehearsal.lesson.drill import Drill, DrillFile
from rehearsal.lesson.drill_run import DrillRun
from rehearsal.lesson.progress import MAX_OWED, Progress
from rehearsal.storage import notices
from rehearsal.storage.home import home
from rehearsal.storage.store import json_files
from rehearsal_engine import SaveError, load
from rehearsal_engine.coach import Mistake
from rehearsal_engine.coach.habits import gap
from rehearsal_engine.coach.verdicts import SLIGHT

PREFIX, _KEY = "mine-", "own_drill"


class _Noted(msgspec.Struct):
    played: str
    better: str
    why: str


def keep_mistake(mistake: Mistake) -> Drill:
    """It is due at once, and comes back until it has been solved twice."""
    game = mistake.game.copy()
    noted = _Noted(mistake.played, mistake.better, mistake.why)
    game.amend(practice=True, notes={_KEY: msgspec.to_builtins(noted)})
    digest = sha256(repr((game.state.chance.seed, game.moves)).encode()).hexdigest()[:6]
    path = home() / "drills" / game.name / f"{PREFIX}{digest}.json"
    game.save(path)
    drill, progress = _read(path), Progress()
    for _ in range(MAX_OWED):
        progress.attempt(drill, solved=False)
    return drill


def own_drills(game: str) -> dict[str, Drill]:
    found = []
    for path in json_files(home() / "drills" / game):
        try:
            found.append(_read(path))
        except (SaveError, msgspec.ValidationError) as error:
            notices.add(f"A drill of your own cannot be opened, and is left at {path}. {error}")
    return {drill.id: drill for drill in found}


def _read(path: Path) -> Drill:
    game = load(path)
    noted = msgspec.convert(game.record.notes.get(_KEY), _Noted)
    if not {noted.played, noted.better} <= set(game.legal_moves()):
        raise SaveError("Its moves are not legal there.")
    prompt, played = game.rules.prompt(game), label(game, game.parse(noted.played))
    written = DrillFile(
        title=f"Your own game, round {max(game.state.round, 1)}",
        rule="",
        text=f"This is a position from a game of yours. You chose: {played}",
        goal="Find a better move.",
        position=game,
        solution=(noted.better,),
        why=noted.why,
        game=game.name,
        order=0,
        place=prompt.place,
        seed=0,
        moves=1,
        answer=noted.played,
    )
    return Drill(id=path.stem, file=path, lines={}, **msgspec.structs.asdict(written))


class OwnDrillRun(DrillRun):
    """One move. Any that the coach finds about as good as its own solves it."""

    def _stage(self, pack: Path | None) -> None:
        self._start = self.drill.position
        self.seat = self._start.to_move or ""

    def _filled(self, field: str, text: str) -> str:
        return text  # it may hold a card's name, which is never a placeholder

    def _judge(self, since: int = 0) -> None:
        if not self._made:
            return
        start, made = self._start, self._made[0]
        better, played = start.parse(self.drill.solution[0]), start.parse(made)
        solved = made != self.drill.answer and (
            played == better or gap(start, better, played).mean < 2 * SLIGHT
        )
        ours = "" if played == better else f"The coach's move is: {label(start, better)}"
        self._end("solved" if solved else "failed", ours)
