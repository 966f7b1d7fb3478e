"""Events as sentences, worked out only when someone reads the log."""

from collections.abc import Callable
from typing import Any, cast

from rehearsal_engine.bruges.model.effect_text import deed, effect_text, price_text
from rehearsal_engine.bruges.model.events import Event
from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.trees import scenario_and_step
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, SIDES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.play.reputation import step_points, step_price
from rehearsal_engine.bruges.text.automa import REASONS, reason_text, split_reasons, walk_text
from rehearsal_engine.core.rules import Told
from rehearsal_engine.core.words import counted, listed

_LOSSES = {"plague": "person", "fire": "house or canal token", "canal": "canal token"}


def tell(game: Bruges, event: Event, viewer: str) -> Told:
    (kind, seat, *details), reasons = split_reasons(event)
    teller: Callable[..., Told] = getattr(Teller(game, seat, viewer), kind.replace("-", "_"))
    told = teller(*details)
    if not reasons:
        return told
    return told._replace(why=reason_text(game.content, reasons), rule=REASONS[reasons[-1]][0])


def joined(event: Event, following: Event) -> Event | None:
    """The threats that a seat takes in one go share a sentence."""
    if event[0] == following[0] == "threatened" and event[1] == following[1]:
        return cast(Event, (*event, *following[2:]))
    return None


def title(game: Bruges, seat: str) -> str:
    """How a seat is named at the start of a sentence."""
    return f"The {game.name_of(seat)}" if seat == AI else game.name_of(seat)


class Teller:
    """One method for each kind of event, taking its details."""

    def __init__(self, game: Bruges, seat: str, viewer: str) -> None:
        self.game, self.seat, self.own = game, seat, seat == viewer
        self.cards = game.content.cards
        self.who = "You" if self.own and len(game.people) == 1 else title(game, seat)

    def _named(self, *cards: str) -> str:
        return listed(f"the {self.cards[card].name}" for card in cards if card)

    def _cause(self, cause: str) -> tuple[str, str]:
        """What opens the sentence, and the rule."""
        if cause in THREATS.values():
            return f"{cause.capitalize()}! ", "strikes"
        return (f"{self.cards[cause].name}: " if cause else ""), "persons"

    def _played(self, card: str) -> str:
        return f"{self.who} played {self._named(card)} ({self.cards[card].colour})"

    def round(self, number: int, last: bool) -> Told:
        note = " This is the last round." if last else ""
        return Told(f"Round {number}. {self.who} will start.{note}", "round", "piles")

    def draw(self, *draws: Any) -> Told:
        """A side, a back and, if it became a house, the card, for each draw of a run."""
        sides, backs, built = draws[0::3], draws[1::3], draws[2::3]
        if len(backs) == 1:
            drawn = f"a {backs[0]} card from the {SIDES[sides[0]]} pile"
        else:
            each = (f"{back} ({SIDES[side]})" for side, back in zip(sides, backs, strict=True))
            drawn = listed(each)
        if any(built):
            drawn += f" to build with: {self._named(*built)}" if self.own else " to build with"
        return Told(f"{self.who} drew {drawn}.", "draw", "piles")

    def extra_pile(self, side: int, last_round: int) -> Told:
        text = f"The {SIDES[side]} pile ran out and the extra pile took its place."
        return Told(f"{text} Round {last_round} is the last.", "last-round", "piles")

    def split_pile(self, side: int) -> Told:
        text = f"The {SIDES[side]} pile ran out, so the other was cut in two."
        return Told(text, "last-round", "piles")

    def dice(self, *pips: int) -> Told:
        dice = dict(zip(COLOURS, pips, strict=True))
        shown = ", ".join(f"{colour} {value}" for colour, value in dice.items())
        price = step_price(dice)
        step = f"costs {counted(price, 'guilder')}" if price else "is not for sale: no 1 or 2"
        return Told(f"The dice: {shown}. Reputation {step}.", "dice", "dice")

    def threatened(self, *threats: Any) -> Told:
        """A colour and how many the seat then had, for each threat of a run."""
        taken = list(zip(threats[0::2], threats[1::2], strict=True))
        changes = tuple((f"{colour} threats", n - 1, n % STRIKE_AT) for colour, n in taken)
        if len(taken) > 1:
            each = listed(f"{c} ({THREATS[c]}, {n} of {STRIKE_AT})" for c, n in taken)
            return Told(f"{self.who} took threats: {each}.", "threats", "threats", also=changes)
        colour, count = threats
        text = f"{self.who} took a {colour} threat ({THREATS[colour]}): {count} of {STRIKE_AT}."
        return Told(text, "threats", "threats", change=changes[0])

    def shielded(self, colour: str, shield: str) -> Told:
        text = f"{self.who} took no {colour} threat, thanks to {self._named(shield)}."
        return Told(text, "persons", "threats")

    def flood(self, lost: int) -> Told:
        return self.change("workers", lost, 0, "flood")

    def spared(self, cause: str, loss: str) -> Told:
        opening, rule = self._cause(cause)
        text = f"{opening}{self.who} had no {_LOSSES.get(loss, loss)} to lose."
        return Told(text, rule, "threats")

    def change(self, what: str, before: int, after: int, cause: str) -> Told:
        opening, rule = self._cause(cause)
        unit = "reputation step" if what == "reputation" else what.removesuffix("s")
        harmed = rule == "strikes" or bool(cause and self.cards[cause].effect.harms)
        if after == before:
            amount = f"had no {unit}s to lose" if harmed else f"gained no {unit}s"
        else:
            verb = "gained" if after > before else "lost" if harmed else "paid"
            amount = f"{verb} {counted(abs(after - before), unit)}"
        place = "reputation" if what == "reputation" else "supply"
        return Told(f"{opening}{self.who} {amount}.", rule, place, change=(what, before, after))

    def advance(self, cost: int, step: int) -> Told:
        worth = counted(step_points(self.game, step), "point")
        text = f"{self.who} paid {price_text(cost)} for reputation step {step} ({worth})."
        return Told(text, "reputation", "reputation", change=("reputation", step - 1, step))

    def stay(self, cost: int, guilders: int) -> Told:
        verb = "could not pay" if guilders < cost else "chose not to pay"
        text = f"{self.who} {verb} {counted(cost, 'guilder')} for reputation."
        if not cost:
            text = f"{self.who} chose not to take a free step of reputation."
        return Told(text, "reputation", "reputation")

    def workers(self, card: str, before: int, after: int) -> Told:
        colour = self.cards[card].colour
        text = f"{self._played(card)} for {counted(after - before, f'{colour} worker')}."
        return Told(text, "take-workers", "supply", change=(f"{colour} workers", before, after))

    def guilders(self, card: str, before: int, after: int) -> Told:
        text = f"{self._played(card)} for {counted(after - before, 'guilder')}."
        return Told(text, "take-guilders", "supply", change=("guilders", before, after))

    def threat(self, card: str, *details: *tuple[str, int, int, int]) -> Told:
        return self._returned(f"{self._played(card)} and", *details)

    def calm(self, card: str, *details: *tuple[str, int, int, int]) -> Told:
        return self._returned(self._cause(card)[0] + self.who, *details)

    def _returned(self, opening: str, colour: str, count: int, before: int, after: int) -> Told:
        threats, points = counted(count, f"{colour} threat"), counted(after - before, "point")
        text = f"{opening} returned {threats} for {points}."
        return Told(text, "return-threat", "threats", change=("points", before, after))

    def canal(self, card: str, *details: *tuple[int, int, int, int]) -> Told:
        return self._dug(f"{self._played(card)} and", *details)

    def dig(self, card: str, *details: *tuple[int, int, int, int]) -> Told:
        return self._dug(self._cause(card)[0] + self.who, *details)

    def _dug(self, opening: str, side: int, space: int, before: int, after: int) -> Told:
        cost = price_text(before - after)
        text = f"{opening} built space {space} of the {SIDES[side]} canal for {cost}."
        return Told(text, "canals", "canals", change=("guilders", before, after))

    def statue(self, points: int) -> Told:
        prize = f"and took the statue worth {points}" if points else "but no statue was left"
        return Told(f"{self.who} completed a canal, {prize}.", "statues", "canals")

    def house(self, card: str, worker: str, count: int) -> Told:
        with_card = f" from {self._named(card)}" if self.own else ""
        paid = f", for a {worker} worker" if worker else ""
        text = f"{self.who} built a {self.cards[card].colour} house{with_card}{paid}."
        return Told(text, "houses", "houses", change=("houses", count - 1, count))

    def recruit(self, card: str, house: int, before: int, after: int) -> Told:
        cost = price_text(before - after)
        text = f"{self.who} recruited {self._named(card)} into house {house + 1} for {cost}."
        rule = "pets" if self.cards[card].pet else "recruit"
        text = f"{text} “{effect_text(self.cards[card])}”"
        return Told(text, rule, "houses", change=("guilders", before, after))

    def use(self, card: str, worker: str) -> Told:
        paid = f" for a {worker} worker" if worker else ""
        if worker and self.seat == AI:
            paid = ", resting a worker on the card"
        text = f"{self.who} used {self._named(card)}{paid}: “{deed(self.cards[card].effect)}”."
        return Told(text, "persons", "houses")

    def no_effect(self, card: str) -> Told:
        text = f"{self.cards[card].name}: no effect, as its condition or its cost was not met."
        return Told(text, "persons", "houses")

    def discard(self, card: str) -> Told:
        text = f"{self.who} discarded {self._named(card)} ({self.cards[card].colour})."
        return Told(text, "persons", "hand")

    def swap(self, old: str, new: str) -> Told:
        return Told(f"{self.who} swapped a {old} worker for a {new} one.", "persons", "supply")

    def lost_canal(self, cause: str, side: int, left: int) -> Told:
        opening, rule = self._cause(cause)
        text = f"{opening}{self.who} lost the outermost token of the {SIDES[side]} canal."
        return Told(text, rule, "canals", change=("canal tokens", left + 1, left))

    def lost_person(self, cause: str, person: str, pet: str) -> Told:
        opening, rule = self._cause(cause)
        return Told(f"{opening}{self.who} lost {self._named(person, pet)}.", rule, "houses")

    def lost_house(self, cause: str, at: int, colour: str, person: str, pet: str) -> Told:
        opening, rule = self._cause(cause)
        back = f", and took {self._named(person, pet)} back to hand" if person or pet else ""
        return Told(f"{opening}{self.who} lost house {at + 1} ({colour}){back}.", rule, "houses")

    def lost_resting(self, cause: str, card: str) -> Told:
        text = f"{self.who} lost the worker on {self._named(card)}, who stays used this round."
        return Told(self._cause(cause)[0] + text, "ai-losses", "houses")

    def majority(self, majority: str, count: int) -> Told:
        worth = counted(self.game.content.numbers.majority_worth(majority), "point")
        text = f"{self.who} won the majority in {majority} with {count}, worth {worth} at the end."
        return Told(text, "majorities", "majorities")

    def worker_freed(self, person: str) -> Told:
        text = f"{self.who} took back the worker that was on {self._named(person)}."
        return Told(text, "ai-losses", "supply")

    def workers_back(self, count: int) -> Told:
        text = f"{self.who} took {counted(count, 'worker')} back from its cards."
        return Told(text, "ai-persons", "houses")

    def inn(self, card: str) -> Told:
        text = f"{self.who} lodged {self._named(card)} at the Inn."
        return Told(f"{text} “{effect_text(self.cards[card])}”", "inn", "houses")

    def automa_die(self, roll: int) -> Told:
        name = self.game.content.tree(roll).name
        return Told(f"The Automa die showed {roll}: scenario {roll}, {name}.", "ai-trees", "ai")

    def walk(self, *path: int) -> Told:
        scenario, step = scenario_and_step(abs(path[0]))
        route = walk_text(self.game.content, path)
        return Told(f"{self.who}, from scenario {scenario} step {step}: {route}.", "ai-trees", "ai")

    def no_card(self) -> Told:
        return Told(f"{self.who} had no card to play.", "turn", "hand")

    def over(self) -> Told:
        return Told("The last round is over. Time for the final score.", "final-scoring")
