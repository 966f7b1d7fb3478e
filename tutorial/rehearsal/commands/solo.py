"""`rehearsal solo`: a whole game."""

from argparse import Namespace

from rehearsal.commands.showing import show
from rehearsal.controller.advice import strength_for
from rehearsal.controller.sessions.starting import pack_folder, start_game


def run(args: Namespace) -> int:
    session = start_game(
        args.game,
        args.players,
        bots=args.bots,
        strength=strength_for(args.bots, args.strength),
        seed=args.seed,
        pack=pack_folder(args.pack, args.game),
        save=args.save,
        options=args.options,
    )
    return show(session, args)
