"""Counting what awards, goals and patrons' end bonuses ask for."""

from collections.abc import Callable

from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.cards import Target
from rehearsal_engine.luthier.model.goods import HOLDINGS, MONEY, TRACKS
from rehearsal_engine.luthier.model.state import AI, Luthier, Player
from rehearsal_engine.luthier.model.vocabulary import Measure
from rehearsal_engine.luthier.play.pit import held_by

Counter = Callable[[Luthier, Player, str], int]


def _patrons(game: Luthier, player: Player, only: str) -> int:
    patrons = game.content.patrons
    return len([c for c in player.completed if only in ("", patrons[c].type, patrons[c].era)])


def _instruments(game: Luthier, player: Player, only: str) -> int:
    deck = game.content.instruments
    made = [deck[card] for card in player.done if card in deck]
    return len([c for c in made if only in ("", c.family) or (only == "rare" and c.rare)])


def _backs(game: Luthier, player: Player, deck: str) -> list[str]:
    """The family or era of each card of one deck that the player has seen through."""
    cards, backs = getattr(game.content, deck), game.content.backs
    return [backs[card] for card in player.done if card in cards]


def _count_of(deck: str) -> Counter:
    def count(game: Luthier, player: Player, only: str) -> int:
        backs = _backs(game, player, deck)
        return backs.count(only) if only else len(backs)

    return count


def _kinds_of(deck: str) -> Counter:
    return lambda game, player, _: len(set(_backs(game, player, deck)))


def _chairs(game: Luthier, chairs: list[str], only: str) -> int:
    pit = game.content.pit
    return len([chair for chair in chairs if only in ("", pit[chair].family, pit[chair].era)])


def _first_chairs(game: Luthier, player: Player, only: str) -> int:
    return _chairs(game, held_by(game.state, player.seat), only)


def _pit_chairs(game: Luthier, player: Player, only: str) -> int:
    pit = game.state.pit
    present = [c for c in game.state.first_chairs if player.seat in [t.seat for t in pit[c]]]
    return _chairs(game, present, only)


def _steps(game: Luthier, player: Player, only: str) -> int:
    return player.has[HOLDINGS.index(only)] if only else sum(player.has[t] for t in TRACKS)


_COUNTERS: dict[str, Counter] = {
    "patrons": _patrons,
    "patron_types": lambda g, player, _: len({g.content.patrons[c].type for c in player.completed}),
    "instruments": _instruments,
    "instrument_families": _kinds_of("instruments"),
    "performances": _count_of("performances"),
    "top_performances": lambda game, player, _: player.top_performances,
    "performance_eras": _kinds_of("performances"),
    "repairs": _count_of("repairs"),
    "repair_families": _kinds_of("repairs"),
    "first_chairs": _first_chairs,
    "pit_chairs": _pit_chairs,
    "steps": _steps,
    "specialists": lambda game, player, _: len(player.specialists),
    "awards": lambda g, player, _: sum(player.seat in seats for seats in g.state.awards.values()),
    "money": lambda game, player, _: player.has[MONEY],
}


def count(game: Luthier, player: Player, measure: Measure) -> int:
    counter = _COUNTERS[measure.name]
    have = counter(game, player, measure.only)
    if not measure.most:
        return have
    others = [each for each in game.state.players.values() if each.seat != player.seat]
    if game.state.rival is not None:
        others.append(_as_player(game, game.state.rival))
    best = max((counter(game, each, measure.only) for each in others), default=0)
    return (have >= best) + (have > best) if have else 0


def _as_player(game: Luthier, rival: Rival) -> Player:
    """The AI keeps no cards that it has played, so each of its tokens stands for one that fits."""
    content = game.content
    done = [
        next(card for card in getattr(content, f"{kind}s") if chair in content.chairs_for[card])
        for chair, tokens in game.state.pit.items()
        for kind in (token.kind for token in tokens if token.seat == AI)
    ]
    has = [0] * len(HOLDINGS)
    return Player(seat=AI, has=has, powers={}, completed=rival.completed, done=tuple(done))


def times_paid(game: Luthier, player: Player, measure: Measure) -> int:
    """For a patron's end bonus. Having the most pays once, shared or not."""
    have = count(game, player, measure)
    return min(have, 1) if measure.most else have


def level_met(game: Luthier, player: Player, target: Target) -> int:
    """The index of the highest level of an award or goal that `player` meets, or -1."""
    have = count(game, player, target.measure)
    return max((level for level, need in enumerate(target.needs) if have >= need), default=-1)
