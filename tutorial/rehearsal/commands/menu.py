"""`rehearsal`: the menu."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.commands.showing import has_terminal
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.menu import menu_page
from rehearsal.games import DEFAULT_GAME

if TYPE_CHECKING:
    from argparse import Namespace


def run(args: Namespace) -> int:
    if args.pack is None:
        return open_menu(plain=args.plain)
    from rehearsal.packs import find_pack

    found = find_pack(args.pack)
    return open_menu(found.game or DEFAULT_GAME, found.path, plain=args.plain)


def open_menu(game: str = DEFAULT_GAME, pack: Path | None = None, *, plain: bool = False) -> int:
    if plain or not has_terminal():
        from rehearsal.plain.loop import run_lines

        nav = Navigator("lines", game, pack)
        return run_lines(nav, lambda: nav.open(menu_page))
    from rehearsal.tui.launch import run_tui

    return run_tui(game=game, pack=pack)
