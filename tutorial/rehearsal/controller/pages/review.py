"""The review of a finished game, and playing one of its decisions again."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from rehearsal.controller.advice import DEFAULT_ADVISER
from rehearsal.controller.assisted_moves import DONE, HINTED, mostly_helped, noted_moves
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.outcome import final_scores, verdict
from rehearsal.controller.page import (
    GAP,
    Block,
    Button,
    Chart,
    Columns,
    Heading,
    Item,
    Meter,
    Page,
    Prose,
    Scores,
)
from rehearsal.controller.pages.habits import habits_page
from rehearsal.controller.reply import Job, Reply
from rehearsal.controller.results import read_book
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.controller.sessions.opening import RECAP
from rehearsal.controller.sessions.replay import ReplaySession
from rehearsal.controller.sessions.starting import begin, noted_pack
from rehearsal.lesson.own_drills import keep_mistake
from rehearsal.scene import Span, line, shown
from rehearsal_engine import RehearsalError
from rehearsal_engine.coach import Cancelled, Mistake, Review, review
from rehearsal_engine.coach.habits import Praise, best_own_move
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.replay_check import positions_of
from rehearsal_engine.core.words import counted

_HELP = {DONE: "This move was made for you. ", HINTED: "You played this after a hint. "}


def last_finished() -> Path:
    for result in read_book().results:
        if result.save:
            return Path(result.save)
    raise RehearsalError("There is no finished game to review yet. Start one with: rehearsal solo")


def reviewable_seats(game: AnyGame) -> list[str]:
    """The seats that people played. Raises if the game cannot be reviewed."""
    if not game.over:
        raise RehearsalError("That game is not over yet. Finish it with: rehearsal resume")
    if positions_of(game) is None:
        raise RehearsalError(
            "The rules have changed since this game was saved, so it cannot be reviewed. "
            "Its replay still shows the final position."
        )
    bots = game.record.notes.get("bots", {})
    return [seat for seat in game.people if seat not in bots] or list(game.people)


def findings(review: Review) -> str:
    decisions = counted(review.decisions, "decision")
    if not review.mistakes:
        return f"None of your {decisions} clearly cost you points. Well played!"
    return f"What cost most, of your {decisions}"


def cost_of(mistake: Mistake) -> str:
    return counted(max(round(mistake.cost), 1), "point")


def when(mistake: Mistake) -> str:
    return f"Round {mistake.round}" if mistake.round else "Setup"


def reminder(mistake: Mistake) -> str:
    return f"Practice. Last time you chose: {mistake.played_label}."


def play_again(review: Review, mistake: Mistake) -> FreePlay:
    """Practice from just before the decision, in a new save. The app takes any other seats."""
    game = mistake.game.copy()
    pack = noted_pack(game)
    others = [seat for seat in game.people if seat != review.seat]
    game.amend(practice=True, notes={"bots": dict.fromkeys(others, DEFAULT_ADVISER)})
    return begin(game, pack, news_from=len(game.log) - RECAP)


def open_replay(nav: Navigator, game: AnyGame, move: int = 0) -> None:
    nav.stack.append(ReplaySession(game, move))


def open_review(nav: Navigator, game: AnyGame) -> Reply | None:
    def start(seat: str) -> Reply:
        page = ReviewPage(game.copy(), seat)
        nav.open(page.page)
        return Reply("info", job=page.job)

    seats = reviewable_seats(game)
    if len(seats) == 1:
        return start(seats[0])
    nav.ask("Whose game shall I review?", [Item(game.name_of(s), partial(start, s)) for s in seats])
    return None


class ReviewPage:
    """The score chart, where the points came from, and the decisions that cost most."""

    def __init__(self, game: AnyGame, seat: str) -> None:
        self._game, self._seat, self._view = game, seat, game.view(seat)
        self._share = 0.0
        self._helped = {at: key for key in (DONE, HINTED) for at in noted_moves(game, key)}
        self._praise: Praise | None = None
        self.review: Review | None = None
        self.job = Job(self._search, lambda _: Reply("done"))

    def _search(self, cancelled: Event) -> None:
        with suppress(Cancelled):
            found = review(self._game, self._seat, cancelled, self._progress)
            self._praise = best_own_move(self._game, self._seat, self._helped, cancelled)
            self.review = found

    def _progress(self, done: int, total: int) -> None:
        self._share = done / total

    def page(self, nav: Navigator) -> Page:
        found, view = self.review, self._view
        title, cancel = f"{self._game.rules.title} review", self.job.cancelled.set
        page = partial(Page, title, about=verdict(view), style="full", on_close=cancel)
        if found is None:
            waiting = Prose("The coach is going through your decisions.")
            return page([waiting, Meter(self._share)], buttons=[nav.back_button("cancel")])
        scores = final_scores(view)
        seats = sorted(view["seats"], key=lambda seat: seat != self._seat)
        names = {seat: view["names"][seat] for seat in seats}
        chart = Chart(found.chart, names)
        width = 22 + len(names) * max(min(max(map(len, names.values())) + 1, 16 // len(names)), 5)
        top = Columns(
            [Heading("The score"), chart], [Scores(names, scores.parts, brief=True)], width
        )
        points = Button("p", "all points", partial(nav.show, Page("Points", [scores])))
        replay = Button("r", "replay", partial(open_replay, nav, self._game), ("replay",))
        habits = habits_page(nav, self._game, self._seat, self._helped, self._praise)
        more = Item("Your habits, and your best move", partial(nav.show, habits), key="h")
        if found.mistakes:
            told: Block = Heading(findings(found))
        elif mostly_helped(self._game):
            told = Prose("No decision clearly cost you points, but most were made for you.")
        else:
            told = Prose(findings(found), "good")
        return page(
            [top, GAP, told],
            [*(self._item(nav, found, each) for each in found.mistakes), more],
            buttons=[points, replay],
            foot=habits.blocks if nav.front_end == "lines" else (),
            widths=[8],
            one_line=None if found.mistakes else "",
        )

    def _item(self, nav: Navigator, found: Review, mistake: Mistake) -> Item:
        played, points = mistake.played_label, cost_of(mistake)
        cost = Span(f"≈{points}", "bad", f"It cost about {points}.")
        if not mistake.sure:
            cost = Span("some points", "bad", "It probably cost some points.")
        helped = _HELP.get(self._helped.get(mistake.number, ""), "")
        better = line(Span(f"{mistake.better_label.rstrip('.')}. ", "good strong"), mistake.why)
        keep = Button("d", "keep as a drill", partial(_keep, mistake), ("drill",))
        replay = partial(open_replay, nav, self._game, mistake.number)
        return Item(
            when(mistake),
            lambda: Reply("info", reminder(mistake), session=play_again(found, mistake)),
            f"{helped}Better: {shown(better)}",
            cost,
            cells=[Span(played, say=f"{played}.")],
            verb="play it again",
            laid_out=[Prose(helped, "soft"), Prose(better, lead=Span("  Better: ", "teal"))],
            buttons=[keep, Button("r", "replay", replay, ("replay",))],
        )


def _keep(mistake: Mistake) -> Reply:
    title = keep_mistake(mistake).title
    return Reply("info", f"Kept among your drills as “{title}”. It comes back until solved twice.")
