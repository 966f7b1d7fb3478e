"""The review, the record of results and the replay, in plain lines."""

import sys
from collections.abc import Iterator

from rehearsal.controller.commands import number_in
from rehearsal.controller.pages import review as reviewing
from rehearsal.controller.results import Result, read_book
from rehearsal.controller.session import Mark
from rehearsal.controller.sessions.replay import Replay
from rehearsal.plain import telling
from rehearsal.plain.console import ask, say
from rehearsal.plain.loop import run_plain
from rehearsal.plain.questions import board_lines
from rehearsal_engine import load
from rehearsal_engine.coach import Review, review
from rehearsal_engine.core.game import AnyGame

_STEPS = (
    "Enter goes on and back goes back. Also: round, back round, start, end, a move's number, "
    "board, board and a place, seat, quit."
)


def _pick(count: int, question: str) -> int | None:
    say(question)
    while (text := ask()) is not None and text.lower() not in ("quit", "exit"):
        if (index := number_in(text, count)) is not None:
            return index
        say(f"Choose a number from 1 to {count}, or quit.")
    return None


def run_review(game: AnyGame) -> int:
    seats = reviewing.reviewable_seats(game)
    index: int | None = 0
    if len(seats) > 1:
        say(f"{at}. {game.name_of(seat)}" for at, seat in enumerate(seats, 1))
        index = _pick(len(seats), "Whose game shall I review? Type a number.")
    if index is None:
        return 0
    say(telling.final_score(Mark(game).frame(game, seats[index], 0)))
    print("The coach is going through your decisions. Ctrl+C cancels.", file=sys.stderr)
    found = review(game, seats[index])
    say(_review_lines(game, found))
    if found.mistakes:
        index = _pick(len(found.mistakes), "Type a number to play that again as practice, or quit.")
        if index is not None:
            say(reviewing.reminder(found.mistakes[index]))
            return run_plain(reviewing.play_again(found, found.mistakes[index]))
    return 0


def _review_lines(game: AnyGame, found: Review) -> Iterator[str]:
    for point in found.by_round:
        scores = ", ".join(f"{game.name_of(seat)} {n}" for seat, n in point.scores.items())
        yield from [f"After round {point.round}: {scores}."] * bool(point.round)
    yield reviewing.findings(found) + ":" * bool(found.mistakes)
    for at, each in enumerate(found.mistakes, 1):
        yield (
            f"{at}. {reviewing.when(each)}: {each.played_label}. "
            f"It cost about {reviewing.cost_of(each)}. Better: {each.better_label}. {each.why}"
        )


def run_results() -> int:
    book = read_book()
    say([*book.tallies(), *book.warnings()])
    if not book.results:
        say("No game has been finished yet.")
        return 0
    say(f"{at}. {_result_line(result)}" for at, result in enumerate(book.results, 1))
    index = _pick(len(book.results), "Type a number to review that game, or quit.")
    return 0 if index is None else run_review(load(book.results[index].save))


def _result_line(result: Result) -> str:
    scores = ", ".join(f"{side.name} {side.score}" for side in result.sides)
    caveat = f" {result.caveat.capitalize()}." if result.caveat else ""
    return f"{result.day}, {result.title}, {result.setting}. {result.outcome}: {scores}.{caveat}"


def run_steps(replay: Replay) -> int:
    say(replay.problem or _STEPS)
    say(_position(replay))
    while (text := ask()) is not None and text.lower() not in ("quit", "exit"):
        word, _, rest = text.partition(" ")
        if word.lower() == "board":
            say(board_lines(replay.frame().scene, rest))
        else:
            say(_position(replay) if _step(replay, " ".join(text.lower().split())) else _STEPS)
    return 0


def _step(replay: Replay, text: str) -> bool:
    at = replay.at
    moves = {"": at + 1, "next": at + 1, "back": at - 1, "start": 0, "end": replay.last}
    if text in moves:
        replay.go(moves[text])
    elif (index := number_in(text, replay.last)) is not None:
        replay.go(index + 1)
    elif text in ("round", "back round"):
        replay.step_round(1 if text == "round" else -1)
    elif text == "seat":
        replay.next_seat()
    else:
        return False
    return True


def _position(replay: Replay) -> Iterator[str]:
    frame = replay.frame()
    yield f"{replay.where}, as {replay.viewer} sees it. {frame.scene.status.replace(' · ', ', ')}."
    yield from telling.entries(frame.news)
    if frame.waiting == "over":
        yield from telling.final_score(frame)
