"""What the companion keeps of the Automa's side, and its summary for the player to check."""

from functools import partial
from operator import setitem

from msgspec import Struct, field

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.state import State
from rehearsal_engine.bruges.model.trees import scenario_and_step
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, PAW, SIDES, STRIKE_AT
from rehearsal_engine.bruges.play import canals
from rehearsal_engine.bruges.play.supply import worker_count
from rehearsal_engine.core.companion import Figure, Memory, Section
from rehearsal_engine.core.words import counted, listed


class DrawnCard(Struct):
    """A real card that the Automa drew. Until a decision needs more, only its back is known."""

    colour: str
    part: str = ""
    """persons or pets."""
    key: str = ""
    """Its id in the content, or the name that was typed."""
    facts: dict[str, str] = field(default_factory=dict)
    """In quick mode cards have no names, so a recruit's price, icon and effect are kept here."""


class Kept(Struct):
    position: State
    """A game with the Automa as its only seat. Its card ids are the keys of `slips`."""
    slips: dict[str, DrawnCard] = field(default_factory=dict)
    stage: str = "setup"
    """setup, dice, turn, end-round, last-round or over."""
    turn: int = 0
    """How many turns the Automa has had this round."""
    mode: str = "full"
    """quick or full."""


def slip_name(slip: DrawnCard, memory: Memory) -> str:
    """Without a name, a recruit goes by what was said of it, such as `ƒ3 arrow person`."""
    if slip.key:
        return memory.name(slip.part, slip.key)
    if "icon" not in slip.facts:
        return ""
    price, icon, effect = (slip.facts.get(each) for each in ("price", "icon", "effect"))
    if icon == PAW:
        return f"ƒ{price} pet"
    lasts = effect and icon != "arrow"
    return f"ƒ{price} person “{effect}”" if lasts else f"ƒ{price} {icon} person"


def figures(kept: Kept, content: Content) -> list[Figure]:
    me, numbers = kept.position.players[AI], content.numbers

    def set_workers(count: int) -> None:
        me.workers = dict.fromkeys(COLOURS, 0) | {COLOURS[0]: count}

    def set_canal(side: int, built: int) -> None:
        canals.extend(me, side, built - me.canals[side])

    steps, spaces = len(numbers.reputation), len(numbers.canal_costs)
    return [
        Figure("points", me.points, partial(setattr, me, "points")),
        Figure("guilders", me.guilders, partial(setattr, me, "guilders")),
        Figure("spare workers", worker_count(me), set_workers),
        Figure("reputation step", me.reputation, partial(setattr, me, "reputation"), steps),
        *(
            Figure(f"{name} canal", me.canals[side], partial(set_canal, side), spaces)
            for side, name in enumerate(SIDES)
        ),
        *(
            Figure(f"{colour} threats", count, partial(setitem, me.threats, colour), STRIKE_AT - 1)
            for colour, count in me.threats.items()
        ),
    ]


def summary(kept: Kept, content: Content, memory: Memory) -> list[Section]:
    state, me = kept.position, kept.position.players[AI]

    def named(*cards: str) -> str:
        return listed(slip_name(kept.slips[card], memory) for card in cards if card)

    resting = f", {len(me.resting)} on cards" if me.resting else ""
    threats = [f"{count} {colour}" for colour, count in me.threats.items() if count]
    holdings = [
        f"{counted(me.points, 'point')}, {counted(me.guilders, 'guilder')}",
        counted(worker_count(me), "spare worker") + resting,
        f"Reputation step {me.reputation}",
        f"Canals: left {me.canals[0]}, right {me.canals[1]}",
        f"Threats: {listed(threats) or 'none'}",
        f"Statues: {listed(map(str, me.statues)) or 'none'}",
        f"Majorities: {listed(me.majorities) or 'none'}",
    ]
    if state.marker:
        roll, step = scenario_and_step(state.marker)
        holdings.append(f"Scenario {roll} ({content.tree(roll).name}), step {step}")
    hand = ", ".join(kept.slips[card].colour for card in me.hand)
    houses = []
    for at, house in enumerate(me.houses, 1):
        colour = kept.slips[house.card].colour
        houses.append(f"{at}. {colour and f'{colour}: '}{named(*house.lodgers) or 'empty'}")
    if me.inn:
        houses.append(f"Inn: {named(*me.inn)}")
    return [
        Section("The Automa", tuple(holdings)),
        Section("Hand", (counted(len(me.hand), "card"),))
        if kept.mode == "quick"
        else Section("Hand, from the left", (hand or "empty",)),
        Section("Houses", tuple(houses) or ("none",)),
    ]
