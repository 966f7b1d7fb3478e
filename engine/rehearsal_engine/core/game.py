"""One game in progress: the object that programs and front ends hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, Generic, cast

from rehearsal_engine.core import notation, saves, view
from rehearsal_engine.core.arguments import path_from, seed_from, whole_number
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.content.stand_ins import stand_ins_of
from rehearsal_engine.core.errors import SaveError, SetupError
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.options import OptionValue, settle
from rehearsal_engine.core.rules import C, Projection, Rules, S, Section
from rehearsal_engine.core.state import E, K, Record, T, Task
from rehearsal_engine.core.view import View

MOST_ON_A_DIE = 5


class Game(Generic[S, C, K, E, T]):
    """Name a game's own type to have mypy check its table too: `game: Bruges = new_game(...)`."""

    __slots__ = ("_legal", "content", "log", "moves", "record", "rules", "state", "then")

    def __init__(
        self,
        rules: Rules[S, C, K, E, T],
        content: C,
        state: S,
        record: Record,
        log: list[E],
        moves: list[str],
        legal: Sequence[Move] | None = None,
    ) -> None:
        self.rules = rules
        self.content = content
        self.state = state
        self.record = record
        self.log = log
        self.moves = moves
        self.then: Callable[[Task[K]], None] = state.todo.append
        self._legal = rules.agenda.run(self, state.todo) if legal is None else legal

    @classmethod
    def begin(
        cls,
        rules: Rules[S, C, K, E, T],
        content: C,
        players: int,
        seed: int | None,
        options: Mapping[str, OptionValue],
    ) -> Game[S, C, K, E, T]:
        players = whole_number(players, "The number of players")
        if not 1 <= players <= rules.max_players:
            raise SetupError(f"{rules.title} seats 1 to {rules.max_players}, not {players}.")
        settled = settle(rules.options, options)
        state = rules.setup(content, players, Chance(seed_from(seed)), settled)
        return cls(rules, content, state, Record(rules.copy(state), settled), [], [])

    def __copy__(self) -> Game[S, C, K, E, T]:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game[S, C, K, E, T]:
        return self.copy()

    def __repr__(self) -> str:
        stage = "over" if self.over else f"round {self.state.round}, {self.to_move} to move"
        return f"<Game of {self.rules.title}: {stage}>"

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def seats(self) -> tuple[str, ...]:
        return self.state.seats

    @property
    def people(self) -> tuple[str, ...]:
        return self.state.people

    @property
    def over(self) -> bool:
        return not self._legal

    @property
    def to_move(self) -> str | None:
        """Who decides now, which is not always whose turn it is."""
        return self.state.todo[-1].seat if self._legal else None

    @property
    def pending(self) -> Task[K]:
        return self.state.todo[-1]

    @property
    def reveals(self) -> int:
        return self.state.chance.reveals

    def name_of(self, seat: str) -> str:
        default = self.rules.ai_name if seat == "ai" else seat.capitalize()
        return self.record.names.get(seat) or default

    def legal_moves(self) -> list[Move]:
        return list(self._legal)

    def side_moves(self) -> list[Move]:
        """What the seat to move may also `play`, though it decides nothing: an adjustment."""
        return list(self.rules.side_moves(self)) if self._legal else []

    def refusals(self) -> list[tuple[Move, str]]:
        """Moves one might try now but may not, each with the reason."""
        refused: list[tuple[Move, str]] = []
        if self._legal:
            self.rules.agenda.offers[self.pending.kind](self, self.pending, refused)
        return refused

    def parse(self, text: str) -> Move:
        """The legal move that `text` means. Raises `IllegalMove` or one of its kinds."""
        return notation.parse(self, text)

    def play(self, move: Move | str) -> Move:
        """Play a move or its text, then all that follows by itself. Returns the move."""
        legal = self._legal
        try:
            chosen = legal[legal.index(move)]
        except ValueError:
            chosen = self.parse(move)
            if chosen not in legal:
                self.then(Task(cast(K, chosen.verb), self.pending.seat))
        self.moves.append(chosen)
        self._legal = self.rules.agenda.run(self, self.state.todo, chosen)
        return chosen

    def supply(self, die: str, *values: int, real: bool = False) -> None:
        """Make the next rolls of `die` show `values`: for real dice, and for tests.

        A `real` die may show more than ours does, if its faces are stand-ins.
        """
        dice = self.rules.dice(self.content)
        if die not in dice:
            raise SetupError(f"There is no {die} die. The dice: {', '.join(dice)}.")
        values = tuple(whole_number(value, "A roll") for value in values)
        possible = self.real_faces(die) if real else dice[die]
        for value in values:
            if value not in possible:
                faces = ", ".join(map(str, sorted(set(possible))))
                raise SetupError(f"The {die} die cannot show {value}. Its faces: {faces}.")
        self.state.chance.supplied += tuple((die, value) for value in values)
        rolls = tuple((len(self.moves), die, value) for value in values)
        self.amend(supplied=self.record.supplied + rolls)

    def real_faces(self, die: str) -> Sequence[int]:
        """What the published die may show: its faces, or any small number if we lack them."""
        unknown = f"dice.{die}" in stand_ins_of(self.content, self.rules.board_parts)
        return (
            range(MOST_ON_A_DIE + 1) if unknown else sorted(set(self.rules.dice(self.content)[die]))
        )

    def amend(self, **changes: Any) -> None:
        """Change fields of the record, such as `names`, `practice` or `notes`."""
        self.record = self.record.changed(**changes)

    def note(self, key: str, value: Any) -> None:
        """Set one of the record's notes, and keep the rest."""
        self.amend(notes={**self.record.notes, key: value})

    def restart_here(self) -> None:
        """Call after editing the state: this position becomes the one replays start from."""
        self.amend(start=self.rules.copy(self.state), start_log=len(self.log), supplied=())
        self.moves = []
        self._legal = self.rules.agenda.run(self, self.state.todo)

    def play_on(self, seats: Sequence[str], **options: OptionValue) -> Game[S, C, K, E, T]:
        """A free game that continues a finished lesson; one seat faces the AI."""
        game = self.copy()
        settled = settle(self.rules.options, options)
        self.rules.play_on(game, seats, settled)
        game.amend(options=settled)
        game.restart_here()
        return game

    def view(self, seat: str, since: int = 0) -> View[T]:
        """All that `seat` may know, ready for JSON, with the log from event `since` on."""
        return view.build(self, seat, whole_number(since, "The first event"))

    def scores(self) -> dict[str, int]:
        return self.rules.scores(self)

    def projected(self, seat: str) -> dict[str, Projection]:
        """Each side's score if the game ended now, from what `seat` can see."""
        view.require_seat(seat, view.viewers(self))
        return self.rules.projected(self, seat)

    def plan(self, seat: str) -> list[Section]:
        """In words, what `seat` still has to do and to pay for."""
        view.require_seat(seat, view.viewers(self))
        return self.rules.plan(self, seat)

    def forecast(self) -> list[Section]:
        """In words, what the AI would do next. It uses nothing that is hidden."""
        return self.rules.forecast(self)

    def winners(self) -> list[str]:
        return self.rules.winners(self) if self.over else []

    def holdings(self, seat: str) -> dict[str, int]:
        view.require_seat(seat, self.seats)
        return self.rules.holdings(self, seat)

    def copy(self) -> Game[S, C, K, E, T]:
        rules = self.rules
        state = rules.copy(self.state)
        return Game(
            rules, self.content, state, self.record, self.log[:], self.moves[:], self._legal
        )

    def resampled(self, seat: str, seed: int) -> Game[S, C, K, E, T]:
        """A game that looks the same to `seat`, with all it cannot see dealt afresh.

        It has no log, moves or start, so nothing hidden can be read back out of it.
        """
        view.require_seat(seat, view.viewers(self))
        state = self.rules.copy(self.state)
        state.chance = Chance(seed_from(seed), reveals=self.reveals)
        record = Record(None, self.record.options, self.record.names)
        game = Game(self.rules, self.content, state, record, [], [], self._legal)
        self.rules.resample(game, seat, state.chance)
        if self.to_move != seat:
            game._legal = self.rules.agenda.run(game, state.todo)
        return game

    def replay(self) -> Iterator[Game[S, C, K, E, T]]:
        """The game at its start and after each move: one object, advanced in place.

        Raises `IllegalMove` if the rules have since changed so that a move no longer fits.
        """
        record = self.record
        if record.start is None:
            raise SetupError("A resampled game has no past to replay.")
        state = self.rules.copy(record.start)
        log = self.log[: record.start_log]
        game = Game(self.rules, self.content, state, record.changed(supplied=()), log, [])
        for index in range(len(self.moves) + 1):
            for at, die, value in record.supplied:
                if at == index:
                    game.supply(
                        die, value, real=value not in self.rules.dice(self.content).get(die, ())
                    )
            yield game
            if index < len(self.moves):
                game.play(self.moves[index])

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game atomically: the file is always the old save or the new one."""
        saves.write(self, path_from(path, SaveError))


AnyGame = Game[Any, Any]
