"""Deals again all that a seat cannot see, keeping every back that it can."""

from msgspec.structs import replace

from rehearsal_engine.bruges.state import Bruges, Cards
from rehearsal_engine.bruges.table import hand_in_view, seen_in_hand
from rehearsal_engine.core.chance import Chance


def resample(game: Bruges, viewer: str, chance: Chance) -> None:
    state, backs = game.state, game.content.backs
    seen = set(state.discards)
    for player in state.players.values():
        seen.update(seen_in_hand(player, viewer), player.lodgers, player.inn)
        if player.seat == viewer:
            seen.update(house.card for house in player.houses)
    deck = game.content.cards if state.pets else game.content.persons
    hidden = chance.shuffled("resample", [card for card in deck if card not in seen])
    by_back: dict[str, list[str]] = {}
    for card in hidden:
        by_back.setdefault(backs[card], []).append(card)

    def alike(cards: Cards) -> Cards:
        return tuple(card if card in seen else by_back[backs[card]].pop() for card in cards)

    for player in state.players.values():
        player.hand = alike(hand_in_view(game.content, player, viewer))
        built = zip(player.houses, alike(tuple(h.card for h in player.houses)), strict=True)
        player.houses = tuple(replace(house, card=card) for house, card in built)
    state.ruins = alike(state.ruins)
    tops = [alike(pile[:1]) for pile in state.piles]
    _deal_piles(game, tops, [card for cards in by_back.values() for card in cards], chance)


def _deal_piles(game: Bruges, tops: list[Cards], rest: list[str], chance: Chance) -> None:
    """Pets are only ever shuffled into the two draw piles."""
    state, pets = game.state, game.content.pets
    persons = chance.shuffled("resample", [card for card in rest if card not in pets])
    state.extra, persons = tuple(persons[: len(state.extra)]), persons[len(state.extra) :]
    below = tuple(chance.shuffled("resample", persons + [card for card in rest if card in pets]))
    cut = len(state.piles[0]) - len(tops[0])
    state.piles = [tops[0] + below[:cut], tops[1] + below[cut:]]
