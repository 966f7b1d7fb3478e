"""`rehearsal review`: look back over a finished game."""

from argparse import Namespace

from rehearsal.commands.showing import wants_plain
from rehearsal.controller.pages.review import last_finished, reviewable_seats
from rehearsal.plain.after_game import run_review
from rehearsal_engine import load


def run(args: Namespace) -> int:
    game = load(args.file or last_finished())
    if wants_plain(args):
        return run_review(game)
    reviewable_seats(game)
    from rehearsal.tui.launch import run_tui
    from rehearsal.tui.review import open_review

    return run_tui(lambda app: open_review(app, game), game.name)
