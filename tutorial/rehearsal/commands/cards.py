"""`rehearsal cards`: how much of each deck is known, and corrections to it."""

from argparse import Namespace

from rehearsal.commands.showing import launch
from rehearsal.controller.corrections import Box
from rehearsal.controller.pages.my_box import coverage_page
from rehearsal.controller.sessions.starting import pack_folder


def run(args: Namespace) -> int:
    box = Box(args.game, pack_folder(args.pack, args.game))
    return launch(lambda nav: nav.open(coverage_page, box), args, args.game, box.pack)
