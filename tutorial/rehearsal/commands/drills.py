"""`rehearsal drills`: the drills that are due, one after another."""

from argparse import Namespace

from rehearsal.commands.showing import show
from rehearsal.controller.drill import drills_due, start_drill
from rehearsal.controller.starting import pack_folder
from rehearsal.plain.console import say
from rehearsal_engine import rules_of


def run(args: Namespace) -> int:
    rules_of(args.game)
    pack = pack_folder(args.pack, args.game)
    if args.list:
        say(f"{drill.id}: {drill.title} ({state})" for drill, state in drills_due(args.game, pack))
        return 0
    return show(start_drill(args.game, args.drill, pack), args)
