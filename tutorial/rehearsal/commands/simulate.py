"""`rehearsal simulate`: many games against the AI, unattended."""

import json
import shutil
import sys
from argparse import Namespace
from dataclasses import asdict

from rehearsal.packs import find_pack
from rehearsal_engine import rules_of
from rehearsal_engine.coach.simulation import Summary, simulate
from rehearsal_engine.core.words import counted

_WIDEST_BAR = 40
_CLEAR_LINE = "\r\x1b[K"


def run(args: Namespace) -> int:
    # Unlike a game, a simulation ignores the menu's pack: its flags alone fix the result.
    pack = None if args.pack is None else find_pack(args.pack).path
    bar = _draw_bar if sys.stderr.isatty() else None
    try:
        if bar:
            bar(0, args.games)
        summary = simulate(
            args.game, args.games, args.seed, args.player, args.options, pack, args.jobs, bar
        )
    finally:
        if bar:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
    print(json.dumps(asdict(summary), indent=2) if args.json else _in_words(summary))
    return 0


def _draw_bar(done: int, games: int) -> None:
    count = f" {done}/{games} games"
    width = max(min(shutil.get_terminal_size().columns - len(count) - 3, _WIDEST_BAR), 0)
    bar = ("#" * (width * done // games)).ljust(width, ".")
    print(f"\r[{bar}]{count}", end="", file=sys.stderr, flush=True)


def _in_words(summary: Summary) -> str:
    rules, (low, high) = rules_of(summary.game), summary.interval
    settings = [(o.label.lower(), summary.options[o.name]) for o in rules.options if o.in_menu]
    options = "".join(
        f", with {label}" if value is True else f", {label}: {value}"
        for label, value in settings
        if value
    )
    return (
        f"{rules.title}, {summary.player} player, seed {summary.seed}{options}\n"
        f"Won {summary.wins} of {counted(summary.games, 'game')}: {summary.win_rate:.1%} "
        f"(95% interval {low:.1%} to {high:.1%})\n"
        f"Mean score {summary.mean_score:.1f}, against the {rules.ai_name}'s "
        f"{summary.mean_ai_score:.1f}\n"
        f"{summary.decisions:,} decisions in {summary.seconds:.1f} s"
    )
