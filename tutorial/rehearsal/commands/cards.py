"""`rehearsal cards`: how much of each deck is known, and corrections to it."""

from argparse import Namespace

from rehearsal.commands.showing import wants_plain
from rehearsal.controller.corrections import Box
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.plain.correcting import run_cards


def run(args: Namespace) -> int:
    box = Box(args.game, pack_folder(args.pack, args.game))
    if wants_plain(args):
        return run_cards(box)
    from rehearsal.tui.coverage import CoverageScreen
    from rehearsal.tui.launch import run_tui

    return run_tui(lambda app: app.push_screen(CoverageScreen(box)), args.game, box.pack)
