"""`rehearsal companion`: run the AI beside the real board."""

from argparse import Namespace

from rehearsal.commands.showing import launch
from rehearsal.controller.pages.companion import open_companion
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.starting import pack_folder


def run(args: Namespace) -> int:
    pack = pack_folder(args.pack, args.game)
    game = CompanionGame.start(
        args.game, seed=args.seed, pack=pack, save=args.save, options=args.options
    )
    return show(game, args)


def show(game: CompanionGame, args: Namespace) -> int:
    try:
        return launch(lambda nav: open_companion(nav, game), args, game.name)
    finally:
        game.close()
