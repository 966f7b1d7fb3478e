"""`rehearsal review`: look back over a finished game."""

from argparse import Namespace

from rehearsal.commands.showing import launch
from rehearsal.controller.pages.review import last_finished, open_review, reviewable_seats
from rehearsal_engine import load


def run(args: Namespace) -> int:
    game = load(args.file or last_finished())
    reviewable_seats(game)
    return launch(lambda nav: open_review(nav, game), args, game.name)
