"""`rehearsal conduct`: teach a table, or host a free game for it."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from rehearsal.commands.showing import launch, offer_phones, wants_plain
from rehearsal.controller.advice import strength_for
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.seating import offer_last_table, seat_table
from rehearsal.controller.session import Session
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.controller.sessions.table_opening import (
    last_table,
    open_table,
    resume_table,
    usual_people,
)
from rehearsal.plain.console import say
from rehearsal.table.seating import Seating, split_names
from rehearsal_engine import SetupError, rules_of
from rehearsal_engine.core.saves import resume_command


def run(args: Namespace) -> int:
    _check_flags(args)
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

    tables: set[str] = set()

    def start(nav: Navigator) -> None:
        def begin(table: Session) -> None:
            _begin(nav, args, table)
            nav.listeners.append(lambda: tables.update(str(s.autosave.path) for s in nav.sessions))

        if session is None:
            seat_table(nav, seating, opener, begin)
        elif args.resume:
            begin(session)
        elif _can_ask(nav):
            offer_last_table(nav, partial(begin, session), begin)
        else:
            if last := last_table():
                back = resume_command(last.path)
                say(f"This is a new table. To go back to “{last.label}”: {back}")
            begin(session)

    code = launch(start, args, args.game, pack, phones_at_once=False)
    if args.phones and (last := last_table()) and str(last.path) in tables:
        say("To bring the phones back as well: rehearsal conduct --resume --phones")
    return code


def _can_ask(nav: Navigator) -> bool:
    """A script's lines are all meant for the table that it starts."""
    return nav.front_end == "screen" or sys.stdin.isatty()


def _check_flags(args: Namespace) -> None:
    if args.lesson and args.free:
        raise SetupError("A free game has no lesson. Leave out --lesson or --free.")
    if args.from_round and (args.lesson or args.free or args.bots or args.resume):
        raise SetupError("--from-round does not go with --lesson, --free, --bots or --resume.")


def _seating(args: Namespace, pack: Path | None) -> Seating:
    rules = rules_of(args.game)
    names, first = split_names(args.names), args.from_round or 0
    usual = partial(usual_people, args.game, pack, args.free or bool(first), args.lesson)
    people = args.players or len(names) or max(usual() - args.bots, 1)
    if people > rules.max_players:
        raise SetupError(f"{rules.title} seats 1 to {rules.max_players} people, not {people}.")
    conductor, strength = args.conductor or "", strength_for(args.bots, args.strength)
    return Seating(people, names, conductor, args.free, args.bots, args.lesson, first, strength)


def _print(session: Session, args: Namespace) -> int:
    try:
        if session.conducted is None:
            raise SetupError("Only the lesson has a script to print.")
        say(session.conducted.write_paper(args.print_to))
    finally:
        session.close()
    return 0


def _begin(nav: Navigator, args: Namespace, session: Session) -> None:
    """Give the table its save, phones and voice."""
    session.autosave.request()
    nav.play(session)
    offer_phones(nav, args)
    if not args.speech:
        return
    if (table := session.conducted) is None:
        nav.tell("Speech", "The voice reads the lesson, and a free game has none.")
        return
    if args.phones and nav.front_end == "screen":
        table.narrator.hold()  # the QR codes come first
    said = table.switch_speech().text
    if not table.narrator.on:
        nav.tell("Speech", said)
