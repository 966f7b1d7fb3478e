"""`rehearsal results`: the record of finished games."""

from argparse import Namespace

from rehearsal.commands.showing import launch
from rehearsal.controller.pages.results import results_page


def run(args: Namespace) -> int:
    return launch(lambda nav: nav.open(results_page), args)
