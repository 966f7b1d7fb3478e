"""Runs a game's stack of tasks up to the next real decision.

A handler adds work with `game.then(task)`. What one handler adds runs in the order added,
before anything that was already waiting.
"""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from rehearsal_engine.core.move import Move
from rehearsal_engine.core.state import K, Task

G = TypeVar("G")
G_contra = TypeVar("G_contra", contravariant=True)

Refusals = list[tuple[Move, str]] | None
"""Where an offer writes each move it turns down and why; None when nobody is asking."""


class Apply(Protocol[G_contra, K]):
    def __call__(self, game: G_contra, task: Task[K], chosen: Move, /) -> None: ...


Step = Callable[[G, Task[K]], None]
Offer = Callable[[G, Task[K], Refusals], Sequence[Move]]


class Agenda(Generic[G, K]):
    """One game's table of task kinds."""

    def __init__(self) -> None:
        self.steps: dict[K, Step[G, K]] = {}
        self.offers: dict[K, Offer[G, K]] = {}
        self.applies: dict[K, Apply[G, K]] = {}
        self.always_asked: set[K] = set()

    def step(self, kind: K) -> Callable[[Step[G, K]], Step[G, K]]:
        """Register a task that the engine carries out by itself."""

        def register(handler: Step[G, K]) -> Step[G, K]:
            self.steps[kind] = handler
            return handler

        return register

    def decision(
        self, kind: K, offer: Offer[G, K], *, always_ask: bool = False
    ) -> Callable[[Apply[G, K]], Apply[G, K]]:
        """Register a decision: `offer` lists its moves and the decorated function plays one.

        A decision with no move is dropped. One with a single move is played without asking,
        unless `always_ask`: use that where skipping would surprise a player or tell a secret.
        """

        def register(handler: Apply[G, K]) -> Apply[G, K]:
            self.offers[kind] = offer
            self.applies[kind] = handler
            if always_ask:
                self.always_asked.add(kind)
            return handler

        return register

    def run(self, game: G, todo: list[Task[K]], chosen: Move | None = None) -> Sequence[Move]:
        """Play `chosen` on the top task, if given; go on; return the next legal moves."""
        steps = self.steps
        while todo:
            task = todo.pop()
            kind = task.kind
            mark = len(todo)
            if chosen is not None:
                self.applies[kind](game, task, chosen)
                chosen = None
            elif kind in steps:
                steps[kind](game, task)
            else:
                moves = self.offers[kind](game, task, None)
                if not moves:
                    continue
                if len(moves) > 1 or kind in self.always_asked:
                    todo.append(task)
                    return moves
                self.applies[kind](game, task, moves[0])
            if len(todo) - mark > 1:
                todo[mark:] = todo[mark:][::-1]
        return ()
