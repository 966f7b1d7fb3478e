"""`rehearsal learn`: the lesson, taken by a person or played by itself."""

import json
from argparse import Namespace

from rehearsal.commands.showing import show, wants_plain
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
    lesson = start_lesson(args.game, args.seat, seed=args.seed, pack=pack, name=args.lesson)
    if wants_plain(args):
        lesson.autosave.request()
        say("New to the game? Type tour for a two-minute introduction.")
        return show(lesson, args)
    return show(Orientation.before(lesson), args)


def _holdings(name: str, holdings: dict[str, int]) -> str:
    return f"{name}: {', '.join(f'{key} {n}' for key, n in holdings.items())}."
