"""The final score of a game, and the record of finished games."""

from functools import partial

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.outcome import final_scores, verdict
from rehearsal.controller.page import GAP, Block, Button, Heading, Item, Page, Prose
from rehearsal.controller.pages.review import open_replay, open_review
from rehearsal.controller.results import Result, advice_after, read_book
from rehearsal.scene import Span
from rehearsal_engine import load


def final_score_page(nav: Navigator) -> Page:
    session, view = nav.session, nav.frame.view
    won = Span(f"★  {verdict(view)}  ★", "gold strong", f"Final score. {verdict(view)}")
    advice, save = advice_after(session.game), session.autosave.path
    return Page(
        "Final score",
        [Prose(won, fit="centre"), final_scores(view), Prose(advice, "teal", fit="centre")],
        [
            Item("Review the game", nav.then(partial(open_review, nav, session.game))),
            Item("Step through it again", nav.then(partial(open_replay, nav, session.game))),
            Item("Look at the final board", nav.back),
            Item("Main menu", nav.to_menu),
        ],
        buttons=[nav.back_button("the board")],
        one_line=f"To see what cost you most: rehearsal review {save}" if save else "",
    )


def results_page(nav: Navigator) -> Page:
    book = read_book()
    blocks: list[Block] = [GAP, *(Prose(Span(tally, "teal")) for tally in book.tallies())]
    for game, title in {each.game: each.title for each in book.results}.items():
        trends = book.trends(game).items()
        if told := "; ".join(f"{name.lower()} {' → '.join(map(str, n))}" for name, n in trends):
            said = f"{title} habits, game by game: {told}."
            blocks.append(Prose(Span(said, "soft", said.replace(" →", ", then"))))
    blocks += [Prose(warning, "orange") for warning in book.warnings()]
    if book.results:
        blocks.append(Heading("Newest first", "practice games do not count"))
    else:
        empty = "No game has been finished yet."
        blocks.append(Prose(Span(f"{empty} Each will be listed here, ready to review.", say=empty)))
    items = [_item(nav, result) for result in book.results]
    about, widths = "your finished games", (12, 8, 19, 10, 9)
    return Page("Results", blocks, items, about=about, widths=widths, style="full", said="")


def _item(nav: Navigator, result: Result) -> Item:
    won = result.solo and result.sides[0].won
    scores = ", ".join(f"{side.name} {side.score}" for side in result.sides)
    caveat = result.caveat and f" {result.caveat.capitalize()}."
    cells = (
        Span(result.title, say=f"{result.title},"),
        Span(result.setting, say=f"{result.setting}."),
        Span("★ " * won + result.outcome, "gold strong" * won, f"{result.outcome}:"),
        Span(result.caveat, "orange", ""),
        Span("–".join(str(side.score) for side in result.sides), "strong", f"{scores}.{caveat}"),
    )
    if not result.save:
        told = f"{scores}. It was played with the box, so it has no moves to review."
        return Item(result.day, partial(nav.tell, result.outcome, told), cells=cells)
    game = partial(load, result.save)
    replay = Button("r", "replay", lambda: open_replay(nav, game()), ("replay",))
    row = Item(result.day, lambda: open_review(nav, game()), cells=cells, buttons=[replay])
    return row._replace(verb="review")
