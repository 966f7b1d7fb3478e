"""Kills `rehearsal solo --plain` at random times, and checks what its save then holds.

The app is fed moves as fast as it takes them. Each save must open, must hold every move that
the app had answered, and must match the same game played without interruption.
"""

import argparse
import os
import pty
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rehearsal_engine import SaveError, game_names, new_game, rules_of
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.saves.save_file import SaveFile

APP = "import sys; from rehearsal.cli import main; sys.exit(main())"
PROMPT = b"\n> "
PATIENCE = 60
"""Seconds before a run that was never killed is given up."""


class Run(NamedTuple):
    prompts: int
    """The first follows the setup, and each later one answers a move."""
    killed: bool
    starting: float
    playing: float


class Kill(NamedTuple):
    delay: float
    after_start: bool
    """Whether the delay counts from the first prompt rather than from the launch."""


def whole_game(name: str, seed: int) -> list[AnyGame]:
    """The position before each move, and the last."""
    game, rng = new_game(name, 1, seed), random.Random(seed)
    positions = [game.copy()]
    while not game.over:
        game.play(rng.choice(game.legal_moves()))
        positions.append(game.copy())
    return positions


def drive(game: AnyGame, seed: int, save: Path, kill: Kill) -> Run:
    """Type the moves of `game` into the app, through a terminal so that it shows its prompt."""
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-c", APP, "solo", game.name, "--plain", f"--seed={seed}"]
    env = os.environ | {"REHEARSAL_HOME": str(save.parent / "home")}
    launched = started = time.monotonic()
    with subprocess.Popen(
        [*command, f"--save={save}"], stdin=terminal, stdout=subprocess.PIPE, env=env
    ) as app:
        assert app.stdout is not None
        timer = threading.Timer(kill.delay, app.kill)
        if not kill.after_start:
            timer.start()
        output, prompts = b"", 0
        while chunk := os.read(app.stdout.fileno(), 1 << 16):
            output += chunk
            if not output.endswith(PROMPT):
                continue
            if prompts == 0:
                started = time.monotonic()
                if kill.after_start:
                    timer.start()
            move = game.moves[prompts] if prompts < len(game.moves) else "quit"
            os.write(keyboard, f"{move}\n".encode())
            output, prompts = b"", prompts + 1
        timer.cancel()
    os.close(keyboard)
    os.close(terminal)
    if app.returncode > 0:
        raise SystemExit("The app stopped with an error before it was killed.")
    return Run(prompts, app.returncode < 0, started - launched, time.monotonic() - started)


def verdict(run: Run, save: Path, positions: list[AnyGame]) -> str:
    """What the kill cost. A verdict that starts with FAILED breaks the promise."""
    if not save.exists():
        return "FAILED: no save" if run.prompts else "killed before the game began"
    mid_write = " (killed while writing)" if list(save.parent.glob(".*.tmp")) else ""
    try:
        with SaveFile(save) as file:
            game = file.read(rules_of)
    except SaveError as error:
        return f"FAILED: {error}"
    saved, answered = len(game.moves), max(run.prompts - 1, 0)
    if saved not in (answered, answered + 1):
        return f"FAILED: {answered} moves were answered and {saved} saved"
    if (game.state, game.log) != (positions[saved].state, positions[saved].log):
        return "FAILED: the save holds another position"
    return ("lost nothing" if saved == run.prompts else "lost the move in flight") + mid_write


def kill_test(names: Sequence[str], kills: int, seed: int) -> Counter[str]:
    rng, verdicts = random.Random(seed), Counter[str]()
    games = [whole_game(name, seed) for name in names]
    with tempfile.TemporaryDirectory() as scratch:
        saves = (Path(scratch, str(number), "game.json") for number in range(sys.maxsize))
        paces = [drive(each[-1], seed, next(saves), Kill(PATIENCE, False)) for each in games]
        if any(pace.killed or not pace.prompts for pace in paces):
            raise SystemExit("The app does not play a whole game even when left alone.")
        while verdicts.total() < kills:
            which = verdicts.total() % len(games)
            pace, positions, save = paces[which], games[which], next(saves)
            after_start = rng.random() < 0.9
            kill = Kill(rng.uniform(0, pace.playing if after_start else pace.starting), after_start)
            run = drive(positions[-1], seed, save, kill)
            if run.killed:
                verdicts[verdict(run, save, positions)] += 1
                print(".", end="", file=sys.stderr, flush=True)
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", action="append", choices=game_names(), help="default: all")
    args = parser.parse_args()
    verdicts = kill_test(args.game or game_names(), args.kills, args.seed)
    print(file=sys.stderr)
    for text, count in verdicts.most_common():
        print(f"{count:4} {text}")
    return int(any(text.startswith("FAILED") for text in verdicts))


if __name__ == "__main__":
    sys.exit(main())
