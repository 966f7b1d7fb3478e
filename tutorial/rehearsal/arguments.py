"""The commands and their flags."""

import os
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rehearsal.games import DEFAULT_GAME, playable_games

if TYPE_CHECKING:
    from rehearsal_engine.core.options import Option

_OPTION = "option_"
_TAKE_PHONES = ("learn", "solo", "conduct", "companion", "drills", "score", "resume")
_TAKE_OPTIONS = ("solo", "simulate", "conduct", "companion", "score")


def parse(argv: Sequence[str]) -> Namespace:
    """The arguments, with the game options that were given gathered in `options`."""
    parser = ArgumentParser(
        prog="rehearsal",
        description="Learn a heavy board game, then play it against its solo AI. "
        "With no command, opens the menu.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    parser.add_argument("--plain", action="store_true", help="the menu in plain lines")
    parser.add_argument("--pack", type=_path, metavar="PACK", help="play with your own cards")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (summary, declare) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        declare(command)
        if name in _TAKE_PHONES:
            _phones(command)
        if name in _TAKE_OPTIONS and name in argv:
            _game_options(command, argv, companion=name == "companion")
    args = parser.parse_args(argv)
    given = vars(args).items()
    args.options = {k.removeprefix(_OPTION): v for k, v in given if k.startswith(_OPTION)}
    return args


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"rehearsal {version('rehearsal')}")
        parser.exit()


def _game_options(command: ArgumentParser, argv: Sequence[str], *, companion: bool) -> None:
    from rehearsal_engine import game_names, rules_of

    words = (word.removeprefix("--game=").lower() for word in argv)
    rules = rules_of(next((word for word in words if word in game_names()), DEFAULT_GAME))
    group = command.add_argument_group(f"options of {rules.title}")
    for option in _companion_options(rules.name) if companion else rules.options:
        if not option.in_menu:
            continue
        how: dict[str, Any] = {"action": "store_true"}
        if not isinstance(option.default, bool):
            values = "{" + ",".join(map(str, option.choices)) + "}" if option.choices else "N"
            how = {"type": type(option.default), "metavar": values}
        flag, text = "--" + option.name.replace("_", "-"), option.help.replace("%", "%%")
        group.add_argument(flag, dest=_OPTION + option.name, default=SUPPRESS, help=text, **how)


def _companion_options(game: str) -> Sequence["Option"]:
    from rehearsal_engine import SetupError
    from rehearsal_engine.companions import companion_of

    try:
        return companion_of(game).options
    except SetupError:
        return ()  # the command says that the game has none


def _path(text: str) -> Path:
    """A shell leaves `~` as it is in `--save=~/game.json`, in quotes, and on Windows."""
    return Path(os.path.expanduser(text))


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _numbers(text: str) -> list[int]:
    try:
        return [int(part) for part in text.replace(",", " ").split()]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a list of numbers, such as 3,5") from None


def _game(command: ArgumentParser, name: str = "--game") -> None:
    how: dict[str, Any] = {} if name.startswith("-") else {"nargs": "?"}
    text = f"{' or '.join(playable_games())} (default: {DEFAULT_GAME})"
    command.add_argument(name, type=str.lower, default=DEFAULT_GAME, help=text, **how)


def _plain(command: ArgumentParser) -> None:
    text = "plain lines, for screen readers and scripts"
    command.add_argument("--plain", action="store_true", default=SUPPRESS, help=text)


def _pack(command: ArgumentParser) -> None:
    text = "your own cards: a workbook, a zip or a folder"
    command.add_argument("--pack", type=_path, default=SUPPRESS, metavar="PACK", help=text)


def _phones(command: ArgumentParser) -> None:
    command.add_argument("--phones", action="store_true", help="play in a phone's browser too")
    command.add_argument("--host", help="the address that phones connect to")
    command.add_argument("--port", type=int, help="the port that phones connect to")


def _lesson(command: ArgumentParser) -> None:
    text = "a lesson in your pack, by its file's name"
    command.add_argument("--lesson", default="", metavar="NAME", help=text)


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _learn(command: ArgumentParser) -> None:
    _game(command)
    _lesson(command)
    command.add_argument("--seat", type=str.lower, help="the seat you play, or 'all'")
    command.add_argument("--seed", type=int, metavar="N", help="fixes the dice and the decks")
    command.add_argument("--auto", action="store_true", help="play the whole lesson by itself")
    command.add_argument("--rolls", type=_numbers, metavar="3,5", help="what each roll totals")
    _json(command)
    _plain(command)
    _pack(command)


def _strength(command: ArgumentParser) -> None:
    command.add_argument(
        "--strength",
        choices=("gentle", "steady", "coach"),
        help="how well the seats of --bots play (default: coach)",
    )


def _solo(command: ArgumentParser) -> None:
    _game(command, "game")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")
    command.add_argument("--save", type=_path, metavar="FILE", help="where to keep the game")
    command.add_argument(
        "--players", type=_positive, default=1, metavar="N", help="people sharing this keyboard"
    )
    command.add_argument(
        "--bots", type=_positive, default=0, metavar="N", help="more seats, played by the coach"
    )
    _strength(command)
    _plain(command)
    _pack(command)


def _conduct(command: ArgumentParser) -> None:
    _game(command)
    _lesson(command)
    command.add_argument("--players", type=_positive, metavar="N", help="people at the table")
    command.add_argument("--names", metavar="A,B", help="their names, in seat order")
    command.add_argument("--conductor", metavar="NAME", help="the conductor, if they play too")
    command.add_argument(
        "--from-round", type=_positive, metavar="N", help="guide a game on the real board from here"
    )
    command.add_argument("--free", action="store_true", help="a free game, with no lesson")
    command.add_argument(
        "--bots", type=_positive, default=0, metavar="N", help="with --free: seats for the coach"
    )
    _strength(command)
    command.add_argument("--seed", type=int, metavar="N", help="fixes the app's decks and dice")
    command.add_argument(
        "--resume", nargs="?", const=True, type=_path, metavar="FILE", help="carry on with a table"
    )
    command.add_argument("--speech", action="store_true", help="read the public text aloud")
    command.add_argument(
        "--print",
        "--print-to",
        dest="print_to",
        type=_path,
        metavar="FILE",
        help="write the script and cheat sheets as HTML",
    )
    _plain(command)
    _pack(command)


def _score(command: ArgumentParser) -> None:
    _game(command, "game")
    command.add_argument("--players", type=_positive, metavar="N", help="people at the table")
    command.add_argument("--names", metavar="A,B", help="their names")
    _plain(command)
    _pack(command)


def _companion(command: ArgumentParser) -> None:
    _game(command, "game")
    command.add_argument("--seed", type=int, metavar="N", help="fixes the AI's decks")
    command.add_argument("--save", type=_path, metavar="FILE", help="where to keep the game")
    _plain(command)
    _pack(command)


def _drills(command: ArgumentParser) -> None:
    command.add_argument("drill", nargs="?", help="the drill to start with")
    _game(command)
    command.add_argument("--list", action="store_true", help="list the drills and stop")
    _plain(command)
    _pack(command)


def _resume(command: ArgumentParser) -> None:
    command.add_argument("file", nargs="?", type=_path, help="a save (default: the newest)")
    _plain(command)


def _replay(command: ArgumentParser) -> None:
    command.add_argument("file", type=_path, help="a save")
    command.add_argument("--step", action="store_true", help="with --plain: one move at a time")
    _json(command)
    _plain(command)


def _review(command: ArgumentParser) -> None:
    command.add_argument("file", nargs="?", type=_path, help="a finished game (default: the last)")
    _plain(command)


def _cards(command: ArgumentParser) -> None:
    _game(command, "game")
    _plain(command)
    _pack(command)


def _simulate(command: ArgumentParser) -> None:
    command.add_argument("game", type=str.lower, help=" or ".join(playable_games()))
    command.add_argument("--games", type=_positive, default=100, metavar="N", help="how many")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="fixes every game")
    command.add_argument(
        "--player", choices=("random", "gentle", "greedy", "quick", "coach"), default="random"
    )
    command.add_argument("--jobs", type=_positive, metavar="N", help="cores to use (default: all)")
    _json(command)
    _pack(command)


def _rules(command: ArgumentParser) -> None:
    command.add_argument("query", nargs="+", metavar="QUERY", help="a word or a question")
    _game(command)
    _pack(command)


def _check(command: ArgumentParser) -> None:
    command.add_argument("path", type=_path, metavar="PATH", help="a pack, a lesson or a save")


def _pack_new(command: ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action", metavar="ACTION", required=True)
    new = actions.add_parser("new", help="write a pack to fill in")
    text = "a name that ends in .xlsx for one workbook, or else a folder for CSV files"
    new.add_argument("directory", type=_path, metavar="PATH", help=text)
    _game(new)
    export = actions.add_parser("export", help="put a pack into one zip file, to give to a friend")
    export.add_argument("source", type=_path, metavar="PACK", help="a pack, or its name")
    export.add_argument("file", nargs="?", type=_path, metavar="FILE", help="the zip to write")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "learn": ("be taught the first round, then play on", _learn),
    "solo": ("play a whole game against the AI", _solo),
    "conduct": ("teach a table that has the real box", _conduct),
    "score": ("add up the final score of a game with the real box", _score),
    "companion": ("run the AI beside the real board", _companion),
    "drills": ("practise one rule at a time", _drills),
    "resume": ("carry on with a saved game or lesson", _resume),
    "replay": ("go through a saved game", _replay),
    "review": ("see what cost most in a finished game", _review),
    "results": ("list your finished games", _plain),
    "cards": ("see which values are stand-ins, and correct them", _cards),
    "simulate": ("play many games against the AI, unattended", _simulate),
    "rules": ("look up a rule", _rules),
    "check": ("list the problems in a pack, a lesson or a save", _check),
    "pack": ("make a pack for your own cards, or export one", _pack_new),
}
