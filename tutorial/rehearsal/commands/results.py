"""`rehearsal results`: the record of finished games."""

from argparse import Namespace

from rehearsal.commands.showing import wants_plain
from rehearsal.plain.after_game import run_results


def run(args: Namespace) -> int:
    if wants_plain(args):
        return run_results()
    from rehearsal.tui.launch import run_tui
    from rehearsal.tui.results import show_results

    return run_tui(show_results)
