"""`TableAccess` answered from the engine's state."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rehearsal_engine.luthier.model.ai_cards import ActionCard
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.play import pit, rows
from rehearsal_engine.luthier.play.solo.access import Crowd, Levels

_EMPTY = Crowd(0, 0)


def rival_of(game: Luthier) -> Rival:
    rival = game.state.rival
    assert rival is not None
    return rival


class EngineAccess:
    __slots__ = ("actions", "chance", "content", "game", "note", "rival", "state")

    def __init__(self, game: Luthier) -> None:
        self.game = game
        self.state = state = game.state
        self.content = game.content
        assert state.rival is not None
        self.rival = state.rival
        self.chance = state.chance
        self.actions: Mapping[str, ActionCard] = game.content.ai_actions
        self.note: Callable[[AiEvent], None] = game.log.append

    def value(self, part: str, card: str, field: str) -> Any:
        return getattr(self.content.cards[card], field)

    def values(self, part: str, cards: Sequence[str], field: str) -> list[Any]:
        known = self.content.cards
        return [getattr(known[card], field) for card in cards]

    def levels(self, performance: str) -> Levels:
        card = self.content.performances[performance]
        middle, top = card.middle.count(PRESTIGE), card.top.count(PRESTIGE)
        return Levels(card.middle_at, middle, card.top_at, top)

    def icons(self, action_card: str) -> tuple[Sequence[str], Sequence[str]]:
        card = self.actions[action_card]
        return card.lowers, card.raises

    def row(self, location: str) -> Sequence[str]:
        return self.state.rows[location]

    def take(self, location: str, slot: int) -> None:
        rows.take_slot(self.state, location, slot)

    def draw(self, location: str) -> str:
        card = rows.draw(self.state, location)
        self.note(("ai_draw", AI, location, card))
        return card

    def search(self, location: str, backs: Sequence[str], most: int | None) -> str:
        shown, repairs = self.content.backs, self.content.repairs

        def accept(card: str) -> bool:
            return shown[card] in backs and (most is None or repairs[card].prestige <= most)

        return rows.search_deck(self.state, location, accept)

    def discard(self, cards: tuple[str, ...]) -> None:
        self.state.discards += cards

    def chairs(self, location: str, card: str) -> Sequence[str]:
        return pit.open_chairs(self.game, card)

    def crowds(self, chairs: Sequence[str]) -> list[Crowd]:
        found = []
        for chair in chairs:
            tokens = self.state.pit[chair]
            if not tokens:
                found.append(_EMPTY)
                continue
            instruments = [token.kind for token in tokens].count("instrument")
            found.append(Crowd(instruments, 0 if instruments else len(tokens)))
        return found

    def steals(self, crowds: Mapping[str, Crowd], token: str) -> list[str]:
        return [chair for chair in crowds if pit.would_take(self.state, AI, chair, token)]

    def place_token(self, chair: str, token: str) -> None:
        pit.place_token(self.game, AI, chair, token)

    def claim(self, position: str, highest: bool) -> tuple[str, int] | None:
        awards = self.state.awards
        if not awards:
            return None
        award = list(awards)[{"left": 0, "middle": len(awards) // 2, "right": -1}[position]]
        holders = awards[award]
        free = [level for level, seat in enumerate(holders) if not seat]
        if not free or AI in holders:
            return None
        level = free[-1] if highest else free[0]
        awards[award] = (*holders[:level], AI, *holders[level + 1 :])
        return award, self.content.awards[award].prestige[level]
