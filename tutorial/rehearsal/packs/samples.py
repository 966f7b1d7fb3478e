"""Plays a few whole games at random with some content, to find values that break the rules."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rehearsal_engine import Game, RehearsalError
from rehearsal_engine.core.checker import play_out
from rehearsal_engine.core.content.problems import Findings, sentence
from rehearsal_engine.core.options import Option, OptionValue
from rehearsal_engine.core.rules import AnyRules
from rehearsal_engine.core.words import counted

GAMES_PER_TABLE = 5


def play_samples(
    rules: AnyRules, content: Any, where: Path, findings: Findings, notes: list[str]
) -> None:
    finished = 0
    for players in range(1, rules.max_players + 1):
        for seed in range(GAMES_PER_TABLE):
            options = some_options(rules.options, random.Random(seed)) if seed else {}
            try:
                game = play_out(Game.begin(rules, content, players, seed, options), seed)
                game.view(game.seats[0])
            except Exception as error:  # values that nobody foresaw can fail anywhere in the rules
                why = error if isinstance(error, RehearsalError | AssertionError) else repr(error)
                cause = f"A sample game for {players} (seed {seed}) failed: {sentence(str(why))}"
                advice = "Look for a deck that is too small, or a figure far from the usual."
                findings.add(where, 0, cause, advice)
                break
            finished += 1
    notes.append(f"Played {counted(finished, 'sample game')} to the end.")


def some_options(options: Sequence[Option], rng: random.Random) -> dict[str, OptionValue]:
    return {
        option.name: rng.choice(option.choices or (False, True))
        for option in options
        if option.in_menu and (option.choices or isinstance(option.default, bool))
    }
