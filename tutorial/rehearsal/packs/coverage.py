"""How much is known and how much is still a stand-in: of each deck, and of a typical game."""

from collections import Counter
from typing import Any, NamedTuple

from rehearsal_engine import new_game
from rehearsal_engine.core.content import details, find_card
from rehearsal_engine.core.content.shapes import label, parts_of
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.rules import AnyRules

COLUMNS = ("printed", "derived", "reported", "owner", STAND_IN)
GAMES = 10
METHOD = (
    f"Counted over {GAMES} solo games that the app plays with your cards: every value on the "
    "board, and on each card that comes into play. Names are left out."
)


class Coverage(NamedTuple):
    part: str
    label: str
    cards: int
    """0 for a part that is not a deck, such as the dice."""
    counts: dict[str, int]
    """How many values have each source, in the order of `COLUMNS`."""


def coverage(content: Any) -> list[Coverage]:
    found = []
    for name, part in parts_of(type(content)).items():
        value = getattr(content, name)
        items = value.values() if part.is_deck else [value]
        tally = Counter(detail.source for item in items for detail in details(item))
        counts = {source: tally[source] for source in COLUMNS}
        found.append(Coverage(name, label(name), len(value) if part.is_deck else 0, counts))
    return found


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
