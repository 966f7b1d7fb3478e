"""One attempt at a drill. The goal is judged on the engine's state, so any solution counts."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rehearsal.lesson import game_hooks, plans
from rehearsal.lesson.answers import Answer, Verdict, label, several, understood
from rehearsal.lesson.drill import Drill
from rehearsal.lesson.placeholders import evaluate, fill, holds
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.scope import Scope, ScriptError
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import content_dir, find_card, load_content
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import counted, listed, words


@dataclass(frozen=True)
class DrillPage:
    title: str
    text: str
    goal: str
    place: str
    rule: str
    status: str
    """open, solved or failed."""
    moves_left: int | None
    options: tuple[str, ...]
    """What a prediction chooses among; empty for a drill that is played on the board."""
    result: str


class DrillRun:
    def __init__(
        self, drill: Drill, pack: Path | None = None, progress: Progress | None = None
    ) -> None:
        """A built-in drill is set on the built-in cards, so no pack can spoil it."""
        self.drill = drill
        self._progress = progress
        self._stage(pack)
        self.restart()

    def _stage(self, pack: Path | None) -> None:
        drill = self.drill
        with drill.blame("game"):
            rules = rules_of(drill.game)
        built_in = drill.file.is_relative_to(content_dir(drill.game))
        content = load_content(rules, None if built_in else pack)
        with drill.blame("position"):
            self._start = game_hooks.stage(drill.game, content, drill.seed, drill.position)
        self._start.amend(practice=True)
        self.seat = self._start.people[0]

    def restart(self) -> None:
        self.game = self._start.copy()
        self.status = "open"
        self._made: list[str] = []
        self._result = ""
        self._hints = 0
        self.helped = False
        if not self.drill.options:
            self._judge()

    @property
    def solution_left(self) -> list[str]:
        """The rest of the drill's own solution; none, if the learner went another way."""
        made = self._made
        return self._solution[len(made) :] if self._solution[: len(made)] == made else []

    def page(self) -> DrillPage:
        drill = self.drill
        return DrillPage(
            title=drill.title,
            text=self._filled("text", drill.text),
            goal=self._filled("goal", drill.goal),
            place=drill.place,
            rule=drill.rule,
            status=self.status,
            moves_left=drill.moves - len(self._made) if drill.moves else None,
            options=tuple(map(self._shown, drill.options)),
            result=self._result,
        )

    def play(self, text: str) -> Answer:
        """Play any legal move, or answer a prediction. `status` then says how things stand."""
        if self.status != "open":
            return Answer(Verdict.OFF_SCRIPT, f"This drill is {self.status}. Start it again.")
        if self.drill.options:
            return self._predict(text)
        move = understood(self.game, text)
        if isinstance(move, Answer):
            for each in several(self.game, text):
                move = self.play(each) if self.status == "open" else move
            return move
        said = label(self.game, move)
        self._made.append(str(move))
        since = len(self.game.log)
        self._advance(self.game, move)
        self._judge(since)
        return Answer(Verdict.RIGHT, said, str(move))

    def do(self) -> None:
        """Play the solution's next move, starting again if the learner went another way."""
        if self.status == "solved":
            return
        if self.status == "failed" or not self.solution_left:
            self.restart()
        self.helped = True
        self.play(self._shown(self._outcome()[1]) if self.drill.options else self.solution_left[0])

    def hint(self) -> str:
        """Each call says a little more. A prediction's hints stop short of the answer."""
        hints = [self._filled("hints", hint) for hint in self.drill.hints]
        if not self.drill.options and self.status == "open":
            left = self.solution_left
            stray = "Your way may work too. To see ours, start the drill again."
            hints.append(f"Try this: {label(self.game, left[0])}" if left else stray)
        self._hints += 1
        return hints[min(self._hints, len(hints)) - 1] if hints else self.page().goal

    @cached_property
    def _solution(self) -> list[str]:
        game = self._start.copy()
        plan = []
        with self.drill.blame("solution"):
            for text in self.drill.solution:
                for move in plans.resolve(game, self.seat, [text]):
                    plan.append(move)
                    self._advance(game, move)
        return plan

    def _advance(self, game: AnyGame, move: str) -> None:
        """Play the learner's move. Anyone else at the table answers with a sensible one."""
        game.play(move)
        while game.to_move not in (None, self.seat):
            game.play(game.rules.greedy(game))

    def _judge(self, since: int = 0) -> None:
        drill = self.drill
        solved, failed = self._holds("solved_when"), self._holds("failed_when")
        if solved:
            self._end("solved", "")
        elif failed or self.game.over:
            self._end("failed", f"The goal is now out of reach. {self._cause(since)}".strip())
        elif drill.moves and len(self._made) >= drill.moves:
            self._end("failed", f"It can be done in {counted(drill.moves, 'move')}.")

    def _cause(self, since: int) -> str:
        """What the last move led to under the drill's rules, and the hint that says the most."""
        drill, log = self.drill, self.game.view(self.seat, since)["log"]
        told = [each["text"] for each in log if each["rule"] in (drill.rule, *drill.related)]
        named = [text for text in told if any(name in text for name in self._lost())]
        advice = self._filled("hints", drill.hints[-1]) if drill.hints else ""
        return " ".join((*named[-1:], advice))

    def _lost(self) -> list[str]:
        """The names of the cards that the drill's failure speaks of."""
        cards = (find_card(self.game.content, word) for word in self.drill.failed_when.split())
        return [card[1].name for card in cards if card]

    def _holds(self, field: str) -> bool:
        condition = getattr(self.drill, field)
        with self.drill.blame(field):
            return bool(condition) and holds(condition, Scope(self.game, self.seat, self.seat))

    def _predict(self, text: str) -> Answer:
        options = self.drill.options
        typed = words(text)
        named = [each for each in options if typed in (words(each), words(self._shown(each)))]
        numbered = [each for n, each in enumerate(options, 1) if typed == [str(n)]]
        partly = [each for each in options if typed and set(typed) <= set(words(self._shown(each)))]
        found = named or numbered or partly
        if len(found) != 1:
            choices = listed(map(self._shown, options), "or")
            return Answer(Verdict.NOT_UNDERSTOOD, f"Choose {choices}.")
        self.game, answer = self._outcome()
        right = found[0].lower() == answer
        told = f"The answer is {self._shown(answer)}."
        self._end("solved" if right else "failed", told)
        return Answer(Verdict.RIGHT if right else Verdict.OFF_SCRIPT, told)

    def _outcome(self) -> tuple[AnyGame, str]:
        """The game once the solution has been played, and the answer read from it."""
        game = self._start.copy()
        for move in self._solution:
            self._advance(game, move)
        with self.drill.blame("answer"):
            answer = str(evaluate(self.drill.answer, Scope(game, self.seat, self.seat))).lower()
            if answer not in map(str.lower, self.drill.options):
                cause = f"The engine's answer, “{answer}”, is not among the options."
                raise ScriptError(cause, "Add it, or change the position.")
        return game, answer

    def _end(self, status: str, told: str) -> None:
        self.status = status
        taught = status == "solved" or self.drill.options
        self._result = f"{told} {self._filled('why', self.drill.why)}".strip() if taught else told
        if self._progress and (self._made or self.drill.options):
            self._progress.attempt(self.drill, solved=status == "solved" and not self.helped)

    def _filled(self, field: str, text: str) -> str:
        with self.drill.blame(field):
            return fill(text.strip(), Scope(self._start, self.seat, self.seat))

    def _shown(self, option: str) -> str:
        text = Scope(self._start, self.seat).shown(option)
        return text[:1].upper() + text[1:]
