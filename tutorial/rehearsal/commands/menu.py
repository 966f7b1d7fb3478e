"""`rehearsal`: the menu."""

from argparse import Namespace

from rehearsal.commands.showing import launch, wants_plain
from rehearsal.controller.pages.menu import menu_page
from rehearsal.games import DEFAULT_GAME
from rehearsal.storage.settings import remembered_pack


def run(args: Namespace) -> int:
    game, pack = DEFAULT_GAME, remembered_pack(DEFAULT_GAME)
    if args.pack is not None:
        from rehearsal.packs import find_pack

        found = find_pack(args.pack)
        game, pack = found.game or game, found.path
    if wants_plain(args):
        return launch(lambda nav: nav.open(menu_page), args, game, pack)
    from rehearsal.tui.launch import run_tui

    return run_tui(game=game, pack=pack)
