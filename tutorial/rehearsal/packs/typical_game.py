"""How much of what a player meets in a game is real, and not a stand-in."""

from collections import Counter
from typing import Any

from rehearsal_engine import new_game
from rehearsal_engine.core.content import details, find_card
from rehearsal_engine.core.content.shapes import parts_of
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.rules import AnyRules

GAMES = 10
METHOD = (
    f"Counted over {GAMES} solo games that the app plays with your cards: every value on the "
    "board, and on each card that comes into play. Names are left out."
)


def cards_in_play(rules: AnyRules, content: Any) -> Counter[str]:
    """For each card, the number of seeded games whose log names it."""
    games: Counter[str] = Counter()
    for seed in range(GAMES):
        game = new_game(rules.name, 1, seed, content=content)
        while not game.over:
            game.play(rules.greedy(game))
        named = {each for event in game.log for each in event[1:] if isinstance(each, str)}
        games.update(card for card in named if find_card(content, card))
    return games


def real_share(rules: AnyRules, content: Any, in_play: Counter[str]) -> int:
    """A percentage, rounded down. A first part that no log names is in play in every game."""
    sources: Counter[str] = Counter()
    for name, part in parts_of(rules.content_type).items():
        items = getattr(content, name) if part.is_deck else {name: getattr(content, name)}
        always = not part.is_deck or (name in rules.first_parts and not items.keys() & in_play)
        for key, item in items.items():
            for detail in details(item):
                if detail.field != "name":
                    sources[detail.source] += GAMES if always else in_play[key]
    return 100 * (sources.total() - sources[STAND_IN]) // sources.total()
