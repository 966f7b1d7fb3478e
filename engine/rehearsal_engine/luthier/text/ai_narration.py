"""The AI's events in words, each with the priority or rule that decided it."""

from collections.abc import Callable

from rehearsal_engine.core.rules import Told
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model import ai_cards
from rehearsal_engine.luthier.model.ai_state import WORKBENCH
from rehearsal_engine.luthier.model.events import AiEvent
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.vocabulary import place_name
from rehearsal_engine.luthier.play.solo.access import DECKS, TOKENS

_LIMITS = {
    "salon": f"{ai_cards.MAX_PATRONS} patrons",
    "guild": f"{ai_cards.MAX_UNFINISHED} unfinished instruments",
    "balcony": f"{ai_cards.MAX_AWARDS} awards",
}
_SCORE_RULES = {
    "instruments": "ai-workbench",
    "performances": "ai-perform",
    "repairs": "ai-repair",
    "patrons": "ai-patron",
    "awards": "ai-balcony",
}
_CHAIR_PRIORITIES = {
    "empty": "Priority 1: the First Chair there is empty.",
    "steal": "Priority 2: no First Chair is empty, and it can steal this one.",
    "fewest": "Priority 3: it can neither claim nor steal, and this chair has the fewest tokens.",
    "any": "No priority applies: every chair open to it holds an instrument.",
}


def tell(game: Luthier, event: AiEvent) -> Told | None:
    return Narrator(game.content.name).tell(event)


class Narrator:
    """Has one method for each kind of event: `take` tells `ai_take`."""

    def __init__(self, name: Callable[[str], str]) -> None:
        self.name = name

    def tell(self, event: AiEvent) -> Told | None:
        told: Told | None = getattr(self, event[0].removeprefix("ai_"))(*event[2:])
        return told

    def guild(self, guild: str, number: int, family: int) -> Told:
        first = number <= family
        text = f"The AI plays for the {self.name(guild)} guild, and goes "
        why = f"Its number, {number}, is {'not ' if first else ''}above your family's {family}."
        return Told(text + ("first." if first else "second."), "ai-setup", "ai", why)

    def worker(self, number: int) -> Told:
        return Told(f"The AI gains its {number} worker.", "ai-planning", "ai")

    def place(self, card: str, action: str, location: str) -> Told:
        drew = f"It drew {self.name(card)}, its {action.capitalize()} card"
        if location != WORKBENCH:
            text = f"The AI places a worker at {place_name(location)}."
            return Told(text, "ai-planning", location, f"{drew}.")
        text = "The AI places a worker on its workbench."
        if action == WORKBENCH:
            return Told(text, "ai-planning", "ai", f"{drew}.")
        return Told(text, "ai-limits", "ai", f"{drew}, but is at its limit of {_LIMITS[action]}.")

    def open(self, location: str, height: int, waiting: int, tied: bool) -> Told:
        why = for_opening(height, waiting, tied)
        return Told(f"The AI opens {place_name(location)}.", "ai-order", location, why)

    def take(
        self,
        location: str,
        card: str,
        matched: bool,
        patron: str,
        liked: str,
        furthest: bool,
        limit: int,
    ) -> Told:
        served = patron and self.name(patron)
        why = for_card(location, matched, served, liked, furthest, limit)
        return Told(f"The AI takes {self.name(card)}.", f"ai-{location}", location, why)

    def search(self, location: str, card: str, patron: str, level: int) -> Told:
        why = (
            f"Priority 1: the row has nothing it can take for {self.name(patron)}, "
            f"and a level {level} card may search."
        )
        return Told(f"The AI takes {self.name(card)} from the deck.", "ai-search", location, why)

    def skip(self, location: str, limit: int) -> Told:
        why = repair_limit(limit) if limit else "The row is empty."
        text = f"The AI takes nothing at {place_name(location)}."
        return Told(text, f"ai-{location}", location, why)

    def draw(self, location: str, card: str) -> Told | None:
        if not card:
            return Told(f"The AI finds no {DECKS[location]} left to draw.", "ai-search", location)
        return Told(f"The AI draws {self.name(card)} from the deck.", "ai-search", location)

    def host(self, patron: str, space: int) -> Told:
        return Told(f"{self.name(patron)} becomes the AI's patron.", "ai-patron", "ai")

    def assign(self, card: str, patron: str, family: str) -> Told:
        text = f"The AI assigns {self.name(card)} to {self.name(patron)}."
        return Told(text, "ai-patron", "ai", f"That patron's primary requirement is {family}.")

    def spare(self, card: str) -> Told:
        why = "No patron of its own has an open primary requirement for it."
        return Told(f"The AI keeps {self.name(card)} spare.", "ai-guild", "ai", why)

    def give(self, card: str, patron: str, back: str) -> Told:
        text = f"The AI gives {self.name(card)} to {self.name(patron)}."
        why = f"It meets a secondary requirement: {back.capitalize()}."
        return Told(text, "ai-patron", "ai", why)

    def discard(self, card: str) -> Told:
        why = "None of its patrons needs it."
        return Told(f"The AI discards {self.name(card)}.", "ai-patron", "ai", why)

    def complete(self, patron: str, shifts: bool) -> Told:
        why = "Every requirement is met."
        return Told(f"The AI completes {self.name(patron)}.", "ai-patron", "ai", why)

    def perform(self, card: str, level: str, total: int, *parts: int) -> Told:
        text = f"The AI performs {self.name(card)} at {total}: the {level} level"
        why = f"A bonus performance always counts {total}."
        if parts:
            why = "Worker {} + tracker {} + action card {}.".format(*parts)
        ending = ", so the card is discarded." if level == "low" else "."
        return Told(text + ending, "ai-perform", "perform", why)

    def chair(self, chair: str, token: str, priority: str, liked: str, rolled: bool) -> Told | None:
        if priority == "only":
            return None
        text = f"The AI chooses the {self.name(chair)} chair."
        return Told(text, "ai-pit", "pit", for_chair(priority, liked, rolled))

    def workbench(self, *workers: int) -> Told:
        staff = f"{'workers' if workers[1:] else 'worker'} {listed(map(str, workers))}"
        why = "The workbench always comes last."
        return Told(f"The AI goes to its workbench with {staff}.", "ai-workbench", "ai", why)

    def make(self, card: str, patron: str) -> Told:
        why = "No assigned instrument is waiting, so it makes its top spare one."
        if patron:
            why = f"It belongs to {self.name(patron)}, the leftmost patron waiting for one."
        return Told(f"The AI makes {self.name(card)}.", "ai-workbench", "ai", why)

    def idle(self) -> Told:
        why = "A worker with nothing to make draws an instrument instead."
        return Told("The AI has no instrument to make.", "ai-workbench", "ai", why)

    def no_award(self) -> Told:
        why = "A level 1 Balcony card only competes for turn order."
        return Told("The AI claims no award.", "ai-balcony", "balcony", why)

    def award(self, award: str, position: str, count: int, level: int) -> Told:
        end = "highest" if level == ai_cards.TOP_LEVEL else "lowest"
        cause = f"A level {level} card" if level else "The tracker's bonus"
        why = f"Its guild lists the {position} award {('first', 'second', 'third')[count - 1]}. "
        text = f"The AI claims the {end} free level of {self.name(award)}."
        return Told(text, "ai-balcony", "awards", f"{why}{cause} takes the {end} level.")

    def award_full(self, position: str) -> Told:
        why = "No level is open to it."
        return Told(f"The AI passes over the {position} award.", "ai-balcony", "awards", why)

    def score(self, source: str, card: str, points: int, total: int) -> Told:
        text = f"The AI scores {points} prestige for {self.name(card)}."
        return Told(text, _SCORE_RULES[source], "ai", change=("prestige", total - points, total))

    def goal(self, card: str, worker: int, step: int) -> Told:
        why = f"{self.name(card)} is a level {ai_cards.TOP_LEVEL} card"
        why += f", and its worker was a {worker}." if worker else "."
        text = f"The AI climbs its Goals Track: {counted(step, 'step')} so far."
        return Told(text, "ai-goals", "ai", why, ("goals_track", step - 1, step))

    def tracker(self, cause: str, *heights: int) -> Told:
        pairs = zip(ai_cards.TRACKERS, heights, strict=True)
        text = ", ".join(f"{name.capitalize()} {height}" for name, height in pairs)
        why = "Its guild card sets where it starts."
        if cause == "upkeep":
            why = "The icons on the action cards it used: reductions first, then increases."
        return Told(f"The AI's tracker: {text}.", f"ai-{cause}", "ai", why)

    def bonus(self, name: str, ignored: bool) -> Told:
        why = f"Its {name.capitalize()} tracker passed {ai_cards.TRACKER_TOP}, and goes back to 0."
        if ignored:
            text = f"The AI misses a bonus: it already has {_LIMITS[name]}."
        else:
            text = f"The AI earns a bonus {DECKS.get(name, 'award').removesuffix('s')}."
        return Told(text, "ai-upkeep", "ai", why)

    def upgrade(self, card: str, better: str, action: str, level: int, worker: int) -> Told:
        text = (
            f"The AI's {action.capitalize()} card rises to level {level}: "
            f"{self.name(card)} becomes {self.name(better)}."
        )
        why = f"Its worker was a {worker}, and {level} or more is enough."
        return Told(text, "ai-upkeep", "ai", why)


def for_card(
    location: str, matched: bool, patron: str, liked: str, furthest: bool, limit: int
) -> str:
    """`patron` is the one it serves; `limit` is set if dearer repairs were passed over."""
    reasons = [repair_limit(limit)] if limit else []
    if matched and location == "salon":
        reasons.append("Priority 1: this patron wants an instrument that it has spare.")
    elif matched:
        reasons.append(f"Priority 1: {patron} needs this {TOKENS[location]}.")
    if liked:
        reasons.append(f"Priority 2: {_ranks(liked)}")
    if furthest:
        reasons.append("Priority 3: of equal cards, it is furthest from the deck.")
    if not (matched or liked or furthest):
        reasons.append("It is the only card that it can take.")
    return " ".join(reasons)


def for_chair(priority: str, liked: str, rolled: bool) -> str:
    reasons = [_CHAIR_PRIORITIES[priority]]
    if liked:
        reasons.append(f"To break a tie, {_ranks(liked)}")
    if rolled:
        reasons.append("A roll of the die chose among equal chairs.")
    return " ".join(reasons)


def for_opening(height: int, waiting: int, tied: bool) -> str:
    if waiting == 1:
        return "It is the last shared location where it has a worker."
    if tied:
        return f"Its highest trackers tie at {height}, and this one is nearest the top."
    return f"Of the locations where it has a worker, this tracker is highest, at {height}."


def repair_limit(limit: int) -> str:
    return f"Its card allows only repairs worth up to {limit}."


def _ranks(liked: str) -> str:
    return f"its guild ranks {liked.capitalize()} highest of those on offer."
