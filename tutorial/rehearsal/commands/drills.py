"""`rehearsal drills`: the drills that are due, one after another."""

from argparse import Namespace

from rehearsal.commands.showing import show
from rehearsal.controller.sessions.drill import drills_due, start_drill
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.games import playable_games
from rehearsal.lesson import drills
from rehearsal.plain.console import say
from rehearsal_engine import SetupError, rules_of


def run(args: Namespace) -> int:
    rules_of(args.game)
    pack = pack_folder(args.pack, args.game)
    if args.list:
        say(f"{drill.id}: {drill.title} ({state})" for drill, state in drills_due(args.game, pack))
        return 0
    if args.drill and args.drill not in drills(args.game, pack):
        for other in playable_games():
            if args.drill in drills(other):
                raise SetupError(f"That drill is for {rules_of(other).title}. Add --game {other}.")
    return show(start_drill(args.game, args.drill, pack), args)
