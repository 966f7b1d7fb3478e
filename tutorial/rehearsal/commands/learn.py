"""`rehearsal learn`: the course, or one lesson, taken by a person or played by itself."""

import json
from argparse import Namespace
from functools import partial

from rehearsal.commands.showing import launch
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.course import course_page, is_scripted
from rehearsal.controller.sessions.opening import start_lesson
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.controller.sessions.tour import Orientation
from rehearsal.lesson import auto_play, find_lesson
from rehearsal.plain.console import say
from rehearsal_engine import SetupError, rules_of


def run(args: Namespace) -> int:
    rules_of(args.game)
    pack = pack_folder(args.pack, args.game)
    if args.auto:
        game = auto_play(find_lesson(args.game, args.lesson, pack), rolls=args.rolls, pack=pack)
        end = {seat: game.holdings(seat) for seat in game.seats}
        told = (_holdings(game.name_of(seat), holdings) for seat, holdings in end.items())
        say(json.dumps({"end": end}) if args.json else told)
        return 0
    if args.json or args.rolls is not None:
        raise SetupError("--json and --rolls go with --auto.")
    named = args.seat or args.lesson or args.seed is not None
    start = partial(start_lesson, args.game, args.seat, seed=args.seed, pack=pack, name=args.lesson)
    lesson = start() if named else None

    def begin(nav: Navigator) -> None:
        if lesson is None and not is_scripted(nav):
            return nav.open(course_page)
        session = lesson or start()
        if session.run.lesson.order:
            return nav.play(session)
        if is_scripted(nav):
            session.autosave.request()
            say("New to the game? Type tour for a two-minute introduction.")
        return nav.play(session if is_scripted(nav) else Orientation.before(session))

    return launch(begin, args, args.game, pack)


def _holdings(name: str, holdings: dict[str, int]) -> str:
    return f"{name}: {', '.join(f'{key} {n}' for key, n in holdings.items())}."
