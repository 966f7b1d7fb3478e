"""The slips that Luthier's review looks for, read from a game's log."""

from collections.abc import Iterator

from rehearsal_engine.core.coaching import Habit
from rehearsal_engine.luthier.model.goods import APPRENTICES
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.vocabulary import ROWS, place_name

WASTED = Habit(
    "Wasted workers",
    "Send a worker to a bench only if a card will lie there, and you can pay for it by then.",
    "gather-first",
)
SHORT = Habit(
    "Missed skill bonuses",
    "When a worker is one short of a bonus, an apprentice buys it.",
    "apprentice",
)
LEFT = Habit(
    "Patrons let go",
    "Take a patron only if you can meet one wish in time. Any one of them resets the cube.",
    "patience",
)
STOLEN = Habit(
    "Chairs given up",
    "A chair held by one repair or performance is easy to steal. An instrument keeps it.",
    "steal-chair",
)
HABITS = (WASTED, SHORT, LEFT, STOLEN)


def slips(game: Luthier, seat: str) -> Iterator[tuple[Habit, str]]:
    cards, needed = game.content.cards, game.content.numbers.bonus_skill
    start = game.record.start
    when = f"Round {start.round if start else 1}"
    apprentices = start.players[seat].has[APPRENTICES] if start else 0
    had_more: dict[tuple[str, int], bool] = {}
    for event in game.log:
        match event:
            case ("round", _, number, *_):
                when = f"Round {number}"
            case ("token", str(taker), str(chair), _, True, holder) if holder == seat != taker:
                yield STOLEN, f"{when}: {game.name_of(taker)} took the {cards[chair].name} chair."
            case _ if event[1] != seat:
                pass
            case ("holding", _, kind, _, int(after), _) if kind == APPRENTICES:
                apprentices = after
            case ("placed", _, str(place), int(worker), int(sent)):
                had_more[place, worker] = apprentices > sent
            case ("revealed", _, str(place), int(worker), skill) if place in ROWS:
                if skill == needed - 1 and had_more.get((place, worker)):
                    where = place_name(place)
                    yield SHORT, f"{when}: skill {skill} at {where}, with an apprentice at home."
            case ("idle", _, str(bench)):
                yield WASTED, f"{when}: nothing was made at {place_name(bench)}."
            case ("left", _, str(patron), _):
                yield LEFT, f"{when}: {cards[patron].name} ran out of patience."
