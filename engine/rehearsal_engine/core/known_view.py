"""A seat's view for a table with the real box: it holds nothing that rests on a stand-in.

Words are worked out from guarded content, and left out where that fails.
"""

from collections.abc import Sequence
from functools import partial
from typing import cast

from rehearsal_engine.core.content.stand_ins import MARK, guarded, known_or, renamed
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.rules import Prompt, Told
from rehearsal_engine.core.state import Event
from rehearsal_engine.core.view import LogEntry, MoveEntry, PromptEntry, View, log_entries


def with_real_names(game: AnyGame) -> AnyGame:
    """A copy in which cards go by their printed names or codes."""
    game = game.copy()
    game.content = renamed(game.content)
    return game


def _with_guard(game: AnyGame) -> AnyGame:
    game = game.copy()
    game.content = guarded(game.content)
    return game


def known_view(game: AnyGame, seat: str, since: int = 0, moves: Sequence[str] = ()) -> View:
    """Which moves are legal rests on stand-ins, so only the script's `moves` are offered."""
    whole = game.view(seat, len(game.log))
    return {
        "game": whole["game"],
        "seat": seat,
        "seats": whole["seats"],
        "people": whole["people"],
        "names": whole["names"],
        "round": whole["round"],
        "over": whole["over"],
        "practice": whole["practice"],
        "stand_ins": [],
        "to_move": whole["to_move"],
        "prompt": None if game.over else cast(PromptEntry, known_prompt(game)._asdict()),
        "moves": [known_move(game, move) for move in moves if game.to_move == seat],
        "refused": [],
        "scores": whole["scores"],
        "breakdown": None,
        "winners": whole["winners"],
        "tie_break": "",
        "holdings": whole["holdings"],
        "table": game.rules.known_table(game, seat),
        "log": _known_log(game, seat, since),
        "log_size": whole["log_size"],
    }


def known_prompt(game: AnyGame) -> Prompt:
    wordless = game.rules.prompt(game)._replace(text="")
    return known_or(wordless, partial(game.rules.prompt, _with_guard(game)))


def known_move(game: AnyGame, text: str) -> MoveEntry:
    """A scripted move's label says what the script has someone do. Its preview may be lacking."""
    move = game.parse(text)
    choice = game.rules.choice(with_real_names(game), move)._replace(warning="")
    if MARK in choice.label:
        plain = game.rules.refusal_label(with_real_names(game), move)
        choice = choice._replace(label=plain, path=(plain,))
    detail = known_or("", lambda: game.rules.choice(_with_guard(game), move).detail)
    entry = {"move": str(move), **choice._asdict(), "path": list(choice.path), "detail": detail}
    return cast(MoveEntry, entry)


def _known_log(game: AnyGame, seat: str, since: int) -> list[LogEntry]:
    safe, shuffled = _with_guard(game), game.rules.shuffled_cards(game) or frozenset()

    def tell(event: Event) -> Told | None:
        if not shuffled.isdisjoint(event[2:]):
            return None
        return known_or(None, lambda: game.rules.tell(safe, event, seat))

    return log_entries(game, since, tell)
