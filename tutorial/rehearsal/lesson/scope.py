"""The values that a lesson's text can name, such as `cello.rough` or `blue.money`.

A name only ever walks plain data, so a lesson cannot run code.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from rehearsal.lesson import game_hooks
from rehearsal_engine import ContentError
from rehearsal_engine.core.content import Card, Sourced, TextValue, find_card, suggest
from rehearsal_engine.core.content.problems import nearest
from rehearsal_engine.core.content.stand_ins import (
    SEE_CARD,
    SEE_RULEBOOK,
    StandInError,
    is_known,
    renamed,
    source_of_value,
)
from rehearsal_engine.core.game import AnyGame, Game
from rehearsal_engine.core.known_view import known_view
from rehearsal_engine.core.words import listed


class ScriptError(ContentError):
    """A placeholder, condition or scripted move that does not work."""

    def __init__(self, cause: str, suggestion: str = "") -> None:
        super().__init__(f"{cause} {suggestion}".strip())
        self.cause = cause
        self.suggestion = suggestion


class Amounts(Counter[str]):
    """Holdings that read as a list: `2 wood and $1`."""


class Scope:
    """What `viewer` may know of `game`. `after` gives the game once `who` has played the step."""

    def __init__(
        self,
        game: AnyGame,
        viewer: str,
        who: str = "",
        after: Callable[[], AnyGame] | None = None,
        extras: Mapping[str, Any] | None = None,
        real_box: bool = False,
    ) -> None:
        """`extras` are further values, or functions that give the scope of another moment.

        For the real box, asking for a stand-in raises `StandInError` with what to say instead.
        """
        self.real_box = real_box
        self.figures: list[tuple[str, str]] = []
        """The name and source of each figure of the board or rulebook that has been asked for."""
        self.extras = extras or {}
        self.game = game
        self.viewer = viewer
        self.who = who
        self.after = after

    def value(self, name: str) -> Any:
        first, *rest = name.lower().split(".")
        if first == "after" and rest and self.after:
            return self._later.value(".".join(rest))
        if callable(other := self.extras.get(first)):
            return other().value(".".join(rest))
        if self.real_box and name.lower().startswith(
            ("legal.", *game_hooks.guessed_facts(self.game))
        ):
            raise StandInError(SEE_RULEBOOK)
        if first == "legal" and len(rest) == 1:
            return self._legal(rest[0])
        found = self._root(first, bool(rest))
        for at, part in enumerate(rest):
            if isinstance(found, Sourced) and part in found.__struct_fields__:
                self._check_source(found, part, rest[at + 1 : at + 2])
            parts = _parts(found) or game_hooks.counts(self.game.name, found)
            if part not in parts:
                raise ScriptError(f"“{name}” has no part “{part}”.", _advice(part, parts))
            found = parts[part]
        return found

    def _check_source(self, item: Sourced, field: str, further: list[str]) -> None:
        entry = f"{field}.{further[0]}" if further and further[0].isdecimal() else field
        found = find_card(self.game.content, item.id) if isinstance(item, Card) else None
        on_card = found is not None and found[0] not in self.game.rules.board_parts
        if self.real_box and not is_known(item, entry):
            raise StandInError(SEE_CARD if on_card else SEE_RULEBOOK)
        if not on_card:
            self.figures.append((field.replace("_", " "), source_of_value(item, entry)))

    def shown(self, value: Any) -> str:
        """A value in words: a seat is its person's name, and a card's id is the card's name."""
        if isinstance(value, Amounts):
            held = (game_hooks.amount(self.game.name, *item) for item in value.items() if item[1])
            return listed(held) or "nothing"
        if hasattr(value, "in_words") and not game_hooks.counts(self.game.name, value):
            return str(value.in_words())
        if isinstance(value, TextValue):
            return listed(str(value).split(", "))
        if isinstance(value, list | tuple):
            return listed(self.shown(each) for each in value if each != "") or "nothing"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, str | int):
            raise ScriptError("That is a group of values, not one.", _advice("", _parts(value)))
        if value in self.game.seats:
            return self.game.name_of(str(value))
        content = self.game.content
        card = find_card(renamed(content) if self.real_box else content, str(value))
        return card[1].name if card and isinstance(value, str) else str(value)

    def _legal(self, verb: str) -> list[str]:
        """What the viewer's legal moves of one kind act on."""
        moves = self.game.legal_moves() if self.game.to_move == self.viewer else []
        parts = (move.split() for move in moves)
        return list(dict.fromkeys(each[:2][-1] for each in parts if each[0] == verb))

    def _root(self, name: str, opened: bool) -> Any:
        game = self.game
        name = self.who if name == "you" and self.who else name
        if name in game.seats:
            return {**game.holdings(name), **self._facts.get(name, {})} if opened else name
        if name in ("gains", "pays") and self.after:
            return self._effects[name]
        if name in self.extras:
            return self.extras[name]
        if name in self._facts:
            return self._facts[name]
        if name == "table":
            view = known_view if self.real_box else Game.view
            return view(game, self.viewer, len(game.log))["table"]
        if card := find_card(game.content, name):
            return card[1] if opened else name
        content = _parts(game.content)
        if name in content:
            return content[name]
        cards = [card for deck in content.values() if isinstance(deck, dict) for card in deck]
        known = [*game.seats, "gains", "pays", "table", *self._facts, *content, *cards]
        advice = nearest(name, known) or "Name a seat or a card, or put a plain word in quotes."
        raise ScriptError(f"Nothing is called “{name}”.", advice)

    @cached_property
    def _facts(self) -> dict[str, Any]:
        return game_hooks.facts(self.game, self.viewer)

    @cached_property
    def _later(self) -> "Scope":
        game = self.after() if self.after else self.game
        return Scope(game, self.viewer, self.who, extras=self.extras, real_box=self.real_box)

    @cached_property
    def _effects(self) -> dict[str, Amounts]:
        holdings = self.game.holdings(self.who) if self.who else {}
        gains, pays = Amounts(dict.fromkeys(holdings, 0)), Amounts(dict.fromkeys(holdings, 0))
        for entry in self._later.game.view(self.viewer, len(self.game.log))["log"]:
            for holding, before, after in entry["changes"] if entry["seat"] == self.who else ():
                (gains if after > before else pays)[holding] += abs(after - before)
        return {"gains": gains, "pays": pays}


def _parts(value: Any) -> Mapping[str, Any]:
    if isinstance(value, Struct):
        return structs.asdict(value)
    if isinstance(value, list | tuple):
        return {"count": len(value)} | {str(n): each for n, each in enumerate(value, 1)}
    return value if isinstance(value, Mapping) else {}


def _advice(word: str, known: Iterable[str]) -> str:
    return suggest(word, known) or "It has no parts: leave that out."
