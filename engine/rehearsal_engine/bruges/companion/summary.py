"""The Automa's side of the table, to check the real one against."""

from rehearsal_engine.bruges.automa.trees import scenario_and_step
from rehearsal_engine.bruges.companion.real_cards import slip_name
from rehearsal_engine.bruges.companion.state import Kept
from rehearsal_engine.bruges.content import Content
from rehearsal_engine.bruges.supply import worker_count
from rehearsal_engine.bruges.vocabulary import AI
from rehearsal_engine.core.companion import Memory, Section
from rehearsal_engine.core.words import counted, listed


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
    houses = [
        f"{at}. {kept.slips[house.card].colour}: {named(house.person, house.pet) or 'empty'}"
        for at, house in enumerate(me.houses, 1)
    ]
    if me.inn:
        houses.append(f"Inn: {named(*me.inn)}")
    return [
        Section("The Automa", tuple(holdings)),
        Section("Hand, from the left", (hand or "empty",)),
        Section("Houses", tuple(houses) or ("none",)),
    ]
