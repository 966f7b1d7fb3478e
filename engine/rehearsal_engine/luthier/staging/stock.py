"""The box that a position is laid out from: each card can be taken out once."""

from collections.abc import Mapping
from typing import Any, cast

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.content import suggest
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.luthier.model.ai_state import WORKBENCH
from rehearsal_engine.luthier.model.state import AI, Cards, Luthier, Worker
from rehearsal_engine.luthier.model.vocabulary import BENCHES, Location
from rehearsal_engine.luthier.play.gains import without
from rehearsal_engine.luthier.staging.position import Position, Posting


class Stock:
    def __init__(self, game: Luthier, wanted: Position) -> None:
        """Puts every card of `game` back in its deck."""
        self.game, self.state, self.content = game, game.state, game.content
        self.wanted = wanted
        you, other = game.seats
        self.seats = {"you": you, "opponent" if wanted.opponent else "ai": other}
        chance, decks = Chance(game.state.chance.seed), game.content.decks.items()
        game.state.decks = {deck: tuple(chance.shuffled(deck, cards)) for deck, cards in decks}

    def seat(self, side: str) -> str:
        if side not in self.seats:
            raise SetupError(f"This position has no {side}. {suggest(side, self.seats)}")
        return self.seats[side]

    def known(self, card: str, part: Mapping[str, Any]) -> str:
        card = "-".join(card.lower().split())
        if card not in part:
            raise SetupError(f"“{card}” is not a card that can go there. {suggest(card, part)}")
        return card

    def take(self, cards: Cards, *decks: str) -> Cards:
        """Take the named cards out of `decks`."""
        homes = {card: deck for deck in decks for card in self.content.decks[deck]}
        taken = tuple(self.known(card, homes) for card in cards)
        for card in taken:
            if card not in self.state.decks[homes[card]]:
                raise SetupError(f"{self.content.name(card)} is in two places.")
            self.state.decks[homes[card]] = without(self.state.decks[homes[card]], card)
        return taken

    def deal(self, named: Cards, deck: str, count: int) -> Cards:
        cards = self.take(named, deck)
        return cards + self.take(self.state.decks[deck][: max(count - len(cards), 0)], deck)

    def post(
        self, seat: str, workers: tuple[int, ...], postings: tuple[Posting, ...]
    ) -> tuple[int, ...]:
        """Send workers out, and return the rest."""
        if postings and self.wanted.phase == "start":
            raise SetupError("No worker is out at the start of a round.")
        rest = list(workers)
        for each in postings:
            if each.number not in rest:
                raise SetupError(f"There is no spare worker {each.number} in this round.")
            if each.location in (BENCHES if seat == AI else (WORKBENCH,)):
                raise SetupError("The AI has a workbench; people have roughing and finishing.")
            rest.remove(each.number)
            if each.location != WORKBENCH:
                location = cast(Location, each.location)
                self.state.placed += (Worker(seat, location, each.number, each.apprentices),)
        return tuple(rest)
