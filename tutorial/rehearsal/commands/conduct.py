"""`rehearsal conduct`: teach a table, or host a free game for it."""

from __future__ import annotations

import gc
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rehearsal.commands.showing import wants_plain
from rehearsal.controller.sessions.conducting import Conducting
from rehearsal.controller.sessions.room import TableSession
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.controller.sessions.table_opening import (
    last_table,
    open_table,
    resume_table,
    usual_people,
)
from rehearsal.plain.console import say
from rehearsal.plain.loop import run_plain
from rehearsal.table.paper import write_paper
from rehearsal.table.seating import Seating
from rehearsal_engine import SetupError, rules_of

if TYPE_CHECKING:
    from rehearsal.tui.app import RehearsalApp

HIGHEST_PORT = 65535


def run(args: Namespace) -> int:
    _check_flags(args)
    opened: list[TableSession] = []
    code = _conduct(args, opened)
    if args.phones and any(not each.room.session.finished for each in opened):
        say("To bring the phones back as well: rehearsal conduct --resume --phones")
    return code


def _conduct(args: Namespace, opened: list[TableSession]) -> int:
    pack = pack_folder(args.pack, args.game)
    seating = _seating(args, pack)
    opener = partial(open_table, args.game, seed=args.seed, pack=pack, options=args.options)
    session = None
    if args.resume:
        session = resume_table(None if args.resume is True else args.resume)
    elif args.names or args.conductor or args.print_to or wants_plain(args):
        session = opener(seating)
    if session is not None and args.print_to:
        return _print(session, args)
    if session is not None and wants_plain(args):
        opened.append(session)
        return _in_lines(session, args)

    from rehearsal.table.screens.seats import seat_table
    from rehearsal.tui.launch import run_tui

    def play(app: RehearsalApp, table: TableSession) -> None:
        opened.append(table)
        _on_screen(app, args, table)

    def start(app: RehearsalApp) -> None:
        if session is None:
            seat_table(app, seating, opener, partial(play, app))
        else:
            play(app, session)

    return run_tui(start, args.game, pack)


def _check_flags(args: Namespace) -> None:
    if not args.phones and (args.host or args.port is not None):
        raise SetupError("--host and --port go with --phones.")
    if args.lesson and args.free:
        raise SetupError("A free game has no lesson. Leave out --lesson or --free.")
    if not 0 <= (args.port or 0) <= HIGHEST_PORT:
        raise SetupError(f"A port goes from 1 to {HIGHEST_PORT}, or is 0 for any free one.")


def _seating(args: Namespace, pack: Path | None) -> Seating:
    rules = rules_of(args.game)
    names = tuple(args.names.rstrip(", ").split(",")) if args.names else ()
    usual = partial(usual_people, args.game, pack, args.free, args.lesson)
    people = args.players or len(names) or max(usual() - args.bots, 1)
    if people > rules.max_players:
        raise SetupError(f"{rules.title} seats 1 to {rules.max_players} people, not {people}.")
    return Seating(people, names, args.conductor or "", args.free, args.bots, args.lesson)


def _print(session: TableSession, args: Namespace) -> int:
    try:
        if not isinstance(session, Conducting):
            raise SetupError("Only the lesson has a script to print.")
        say(write_paper(session, args.print_to))
    finally:
        session.close()
    return 0


def _furnish(session: TableSession, args: Namespace) -> str:
    """Give the table its save, phones and voice. Returns what went wrong with the voice."""
    session.autosave.request()
    if args.phones:
        session.room.use_phones(args.host, args.port)
        gc.freeze()  # or a full collection of all that is loaded delays one move in twenty
    if not args.speech:
        return ""
    if not isinstance(session, Conducting):
        return "The voice reads the lesson, and a free game has none."
    said = session.switch_speech().text
    return "" if session.room.narrator.on else said


def _in_lines(session: TableSession, args: Namespace) -> int:
    if not args.resume and (last := last_table()):
        say(f"This is a new table. To go back to “{last.label}”, add --resume.")
    if problem := _furnish(session, args):
        say(problem)
    return run_plain(session)


def _on_screen(app: RehearsalApp, args: Namespace, session: TableSession) -> None:
    if args.phones:
        session.room.narrator.hold()  # the QR codes come first
    problem = _furnish(session, args)
    app.play(session)
    if problem:
        app.tell("Speech", problem)
