"""Laying out a game, and turning a lesson's first round into a free one."""

from collections.abc import Mapping, Sequence

from rehearsal_engine.bruges.model.cards import Scenario
from rehearsal_engine.bruges.model.content import Content, Numbers
from rehearsal_engine.bruges.model.state import Bruges, Cards, Player, State
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import AI, AUTOMA_DIE, COLOURS, SEATS
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.options import Option, OptionValue
from rehearsal_engine.core.words import listed

PARTS = 5
"""The deck is cut in this many, and each seat adds one part to the draw piles."""

OPTIONS = (
    Option("automa", "Add the Automa", "An extra opponent for two or three people.", False),
    Option("inn", "The Inn", "Each round the Automa lodges one laurel person for nothing.", False),
    Option(
        "balanced_draws",
        "Balanced card draws",
        "On equal pips the Automa takes the piles in turn, so the game lasts a little longer.",
        False,
    ),
    Option("pets", "Pets", "Adds pets, which share houses and have a majority.", False),
    Option("scenario", "Scenario", "A fixed first round, for a lesson.", "", in_menu=False),
)


def new_player(seat: str, numbers: Numbers) -> Player:
    return Player(
        seat=seat,
        points=numbers.start_points,
        guilders=numbers.start_guilders,
        workers=dict.fromkeys(COLOURS, numbers.start_workers),
        threats=dict.fromkeys(COLOURS, 0),
        powers={},
    )


def lay_out(
    content: Content, players: int, chance: Chance, options: Mapping[str, OptionValue]
) -> State:
    people = SEATS[:players]
    seats = (*people, AI) if players == 1 or options["automa"] else people
    if len(seats) > len(SEATS):
        raise SetupError("Four people fill the table: the Automa joins one, two or three.")
    scenario = _scenario(content, str(options["scenario"]))
    pets = tuple(content.pets) if options["pets"] else ()
    piles, extra = _deal(tuple(content.persons), pets, len(seats), chance, scenario)
    if scenario:
        rolls = zip((*COLOURS, AUTOMA_DIE), (*scenario.dice, scenario.automa_die), strict=True)
        chance.supplied = tuple(rolls)
    return State(
        seats=seats,
        people=people,
        chance=chance,
        todo=[Task("round")],
        players={seat: new_player(seat, content.numbers) for seat in seats},
        order=seats,
        piles=piles,
        extra=extra,
        statues=content.numbers.statues,
        dice={},
        inn=AI in seats and bool(options["inn"]),
        balanced_draws=AI in seats and bool(options["balanced_draws"]),
        pets=bool(options["pets"]),
        scenario=scenario.id if scenario else "",
    )


def _scenario(content: Content, name: str) -> Scenario | None:
    if name and name not in content.scenarios:
        raise SetupError(f"There is no scenario {name!r}. Try {listed(content.scenarios, 'or')}.")
    return content.scenarios.get(name)


def _deal(
    persons: Cards, pets: Cards, seats: int, chance: Chance, scenario: Scenario | None
) -> tuple[list[Cards], Cards]:
    left, right = (scenario.left, scenario.right) if scenario else ((), ())
    free = [card for card in persons if card not in left + right] if scenario else persons
    deck = chance.shuffled("deck", free)
    dealt = max(len(persons) * seats // PARTS - len(left + right), 0)
    drawn, extra = deck[:dealt], tuple(deck[dealt:])
    if pets:
        drawn = chance.shuffled("pets", (*drawn, *pets))
    cut = max((len(drawn) + len(right) - len(left)) // 2, 0)
    return [(*left, *drawn[:cut]), (*right, *drawn[cut:])], extra


def play_on(game: Bruges, seats: Sequence[str], options: Mapping[str, OptionValue]) -> None:
    state = game.state
    if not state.scenario or not game.over:
        raise SetupError("Only a lesson's finished first round can be played on.")
    if tuple(seats) != state.people:
        raise SetupError(f"This round was played by {listed(state.people)}, who must play on.")
    for option, fixed in (("pets", state.pets), ("automa", AI in state.seats)):
        if options[option] and not fixed:
            raise SetupError(f"The option {option!r} can only be chosen for a new game.")
    if AI in state.seats:
        state.inn |= bool(options["inn"])
        state.balanced_draws |= bool(options["balanced_draws"])
    state.scenario = ""
    game.then(Task("round"))
