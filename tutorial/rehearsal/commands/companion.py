"""`rehearsal companion`: run the AI beside the real board."""

from argparse import Namespace

from rehearsal.commands.showing import wants_plain
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.plain.companion import run_companion


def run(args: Namespace) -> int:
    pack = pack_folder(args.pack, args.game)
    game = CompanionGame.start(
        args.game, seed=args.seed, pack=pack, save=args.save, options=args.options
    )
    return show(game, args)


def show(game: CompanionGame, args: Namespace) -> int:
    if wants_plain(args):
        return run_companion(game)
    from rehearsal.tui.companion import CompanionScreen
    from rehearsal.tui.launch import run_tui

    try:
        return run_tui(lambda app: app.push_screen(CompanionScreen(game)), game.name)
    finally:
        game.close()
