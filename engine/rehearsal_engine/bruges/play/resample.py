"""What a seat can see of each hand, and a new deal of the rest that keeps every back in sight."""

from msgspec.structs import replace

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.state import Bruges, Cards, Player
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.view import may_see


def seen_in_hand(player: Player, viewer: str) -> tuple[str, ...]:
    if may_see(viewer, player.seat):
        return player.hand[: len(player.hand) - player.unseen]
    return player.known


def hand_in_view(content: Content, player: Player, viewer: str) -> tuple[str, ...]:
    """A rival's hand is sorted: in the order drawn, a gap would tell which card is a house."""
    if player.seat == viewer:
        return player.hand
    backs, known = content.backs, player.known
    return tuple(sorted(player.hand, key=lambda card: (backs[card], card if card in known else "")))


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
