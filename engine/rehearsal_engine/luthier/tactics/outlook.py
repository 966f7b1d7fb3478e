"""What goods, powers, chairs and patrons' requirements are worth to one seat now, in points."""

from functools import cached_property

from rehearsal_engine.luthier.model.abilities import BY_HAND, TURN, Ability, Powers
from rehearsal_engine.luthier.model.cards import Patron
from rehearsal_engine.luthier.model.goods import (
    ANIMAL,
    CRAFT,
    INCOME_KINDS,
    INSPIRATION,
    KINDS,
    METAL,
    MONEY,
    PERFORMANCE,
    PRESTIGE,
    REPUTATION,
    SPECIALIST,
    WOOD,
    Goods,
    ways_to_pay,
)
from rehearsal_engine.luthier.model.state import Hosted, Luthier
from rehearsal_engine.luthier.model.vocabulary import DICE_POWERS, Power, families_of, primary_needs
from rehearsal_engine.luthier.play.abilities import due
from rehearsal_engine.luthier.play.patrons import leaving_penalty
from rehearsal_engine.luthier.play.pit import open_chairs, would_take

DOLLAR, LAST_DOLLAR, LEFTOVER = 0.36, 0.2, 0.1
COMFORT = 20
"""The wealth at which a dollar is worth half as much as it is to someone with nothing."""
EARLY_STEP, LATE_STEP = 3.0, 4.5
"""A step towards a specialist, for each round left; and any step."""
MUSE, HELPER = 3.3, 0.45
"""Inspiration, in dollars; and an apprentice, in points, with any round left and per round."""
NEAR = 4
WORKER = 3.0
CHAIR, STEAL, FOOTHOLD = 2.6, 1.5, 0.3
GOAL, AWARD = 1.5, 1.0
"""One more of what a goal counts, and of what an award counts."""
POWER, PLAYING = 0.25, 1.2
"""A lasting power, for each round left; and one that helps every performance."""
PART_MET = 0.9
OFTEN, NARROWED = 0.6, 0.4
"""The times in a round that an action sets off an ability, and the share left if narrowed."""
BLIND_CARD = 1.5
"""An instrument card off the top of the deck, with a round left to make it."""

PLAYING_POWERS: tuple[Power, ...] = (*DICE_POWERS, "skill_perform")


class Outlook:
    def __init__(self, game: Luthier, seat: str) -> None:
        self.game, self.state, self.content = game, game.state, game.content
        self.player = player = game.state.players[seat]
        self.left = left = game.content.numbers.rounds - game.state.round
        """Rounds after this one."""
        market, has = game.content.markets[game.state.market], player.has
        self.prices = animal, wood, metal = market.animal, market.wood, market.metal
        self.wealth = has[MONEY] + animal * has[ANIMAL] + wood * has[WOOD] + metal * has[METAL]
        """Materials sell for what they cost, so they count as money."""
        plenty = 1.5 * COMFORT / (COMFORT + self.wealth)
        self.dollar = dollar = max((DOLLAR if left else LAST_DOLLAR) * plenty, LEFTOVER)
        self.rates = (
            dollar,
            animal * dollar,
            wood * dollar,
            metal * dollar,
            MUSE * dollar,
            HELPER * (1 + left / 2) if left else LEFTOVER,
            1.0,
            self._step(PERFORMANCE),
            self._step(CRAFT),
            self._step(REPUTATION),
            metal * dollar,
            1 + WORKER * left,
            BLIND_CARD if left else 0.0,
        )
        """Indexed as `goods.KINDS`."""
        self.offers: dict[str, list[tuple[str, int]]] = {}
        """Each row that has been priced."""
        self.rated: dict[tuple[str, int], float] = {}
        """Each card that has been rated, by its id and how many others come before it."""
        self._tokens: dict[tuple[str, ...], float] = {}

    def to_specialist(self, track: int) -> int:
        """The steps up a track to its next specialist, or 0 if none is near or none is left."""
        if not self.state.specialists:
            return 0
        steps, name, at = self.content.track_steps, KINDS[track], self.player.has[track]
        for ahead in range(1, NEAR + 1):
            step = steps.get((name, at + ahead))
            if step is None:
                break
            if (SPECIALIST, 1) in step.goods.items:
                return ahead
        return 0

    def _step(self, track: int) -> float:
        if (KINDS[track], self.player.has[track] + 1) not in self.content.track_steps:
            return self.content.numbers.past_track_end.count(PRESTIGE)
        ahead = self.to_specialist(track)
        pull = EARLY_STEP * max(self.left - ahead / 2 + 0.5, 0) if ahead else 0
        return (LATE_STEP if self.left else LATE_STEP / 2) + pull

    @property
    def funds(self) -> float:
        """The dollars' worth of materials that the seat could put into its work."""
        swaps = self.player.has[INSPIRATION] // self.content.numbers.inspiration_per_material
        return self.wealth + swaps * self.prices[1]

    def goods(self, goods: Goods) -> float:
        rates, total = self.rates, 0.0
        for kind, count in goods.items:
            total += rates[kind] * count
        return total + max(map(self.goods, goods.options)) if goods.options else total

    def ability(self, ability: Ability) -> float:
        """One use of it. A player declines an exchange that does not pay."""
        return max(self.goods(ability.gain) - min(map(self.goods, ways_to_pay(ability.price))), 0)

    def triggered(self, moment: str, about: str = "") -> float:
        """What the seat's abilities would pay at `moment`."""
        if not self.player.abilities:
            return 0
        found = due(self.player, moment, self.content.tags_of(about))
        return sum(self.ability(ability) for _, ability in found)

    def each_round(self, ability: Ability) -> float:
        """What an ability brings in a round, if it comes up in every round."""
        if ability.moment in ("gained", BY_HAND) or ability.limit == "game":
            return 0
        times = 1 if ability.moment in ("round", "round_end", TURN) else OFTEN
        return self.ability(ability) * times * (NARROWED if ability.only else 1)

    def powers(self, powers: Powers) -> float:
        total = 0.0
        for name, count in powers.items:
            total += count * (self.rates[INCOME_KINDS[name]] if name in INCOME_KINDS else POWER)
            total += count * PLAYING if name in PLAYING_POWERS else 0
        total *= self.left
        for ability in powers.abilities:
            total += self.each_round(ability) * self.left or self.ability(ability)
        return total

    @cached_property
    def interests(self) -> dict[tuple[str, str], float]:
        """What one more is worth of each thing that a goal, award or patron counts."""
        content, player = self.content, self.player
        counted = [(content.goals[goal].measure, GOAL) for goal in player.goals]
        for award, seats in self.state.awards.items():
            if player.seat not in seats:
                counted.append((content.awards[award].measure, AWARD))
        for card in player.completed:
            patron = content.patrons[card]
            if patron.end_measure is not None:
                counted.append((patron.end_measure, patron.end_prestige))
        interests: dict[tuple[str, str], float] = {}
        for measure, worth in counted:
            key = measure.name, measure.only
            interests[key] = interests.get(key, 0) + worth
        return interests

    @cached_property
    def _interests_in(self) -> dict[str, list[tuple[str, float]]]:
        by_measure: dict[str, list[tuple[str, float]]] = {}
        for (name, only), worth in self.interests.items():
            by_measure.setdefault(name, []).append((only, worth))
        return by_measure

    def interest(self, measure: str, *narrowed: str) -> float:
        total, known = 0.0, self._interests_in
        for only, worth in known.get(measure, ()):
            if not only or only in narrowed:
                total += worth
        return total

    def chair(self, key: str, kind: str, times: int = 1) -> float:
        """A token of `kind` in one chair."""
        chair, seat = self.content.pit[key], self.player.seat
        holder = self.state.first_chairs.get(key)
        if holder == seat:
            return FOOTHOLD / 2
        tags = chair.family, chair.era or ""
        presence = self.interest("pit_chairs", *tags)
        if not would_take(self.state, seat, key, kind):
            return FOOTHOLD + presence
        won = CHAIR + presence + self.interest("first_chairs", *tags)
        won += self.triggered("chair", key)
        return won + (STEAL if holder else times * self.goods(chair.bonus))

    def token(self, card: str) -> float:
        """The token of a performance or repair, in the best chair open to it."""
        chairs = open_chairs(self.game, card)
        if chairs not in self._tokens:
            self._tokens[chairs] = max([self.chair(key, "repair") for key in chairs], default=0)
        return self._tokens[chairs]

    def prize(self, patron: Patron) -> float:
        """Completing a patron."""
        if (key := (patron.id, 0)) not in self.rated:
            self.rated[key] = self._prize(patron)
        return self.rated[key]

    def _prize(self, patron: Patron) -> float:
        lasting = self.powers(patron.powers) + 2 * patron.end_prestige
        counted = self.interest("patrons", patron.type, patron.era) + self.interest("patron_types")
        counted += self.triggered("completed", patron.id)
        return patron.prestige + self.rates[REPUTATION] + lasting + counted

    def requirement(self, hosted: Hosted, *, primary: bool) -> float:
        """Meeting one more of a patron's requirements."""
        patron, unmet = self.content.patrons[hosted.patron], hosted.met.count("")
        patience = len(patron.gifts) - hosted.cube
        saved = leaving_penalty(self.game, hosted) / (1 + patience) if patience < self.left else 0
        if unmet == 1:
            return self.prize(patron) + saved
        in_reach = primary or hosted.met[0] or self.left > 1 or self.making_for(patron)
        return saved + (PART_MET if in_reach else 0.1) * self.prize(patron) / unmet

    def making_for(self, patron: Patron) -> int:
        """How many of the seat's unfinished instruments would suit a patron."""
        return sum(map(self.making.count, families_of(patron.primary)))

    @cached_property
    def making(self) -> list[str]:
        """The family of each instrument in hand or on a bench."""
        player, backs = self.player, self.content.backs
        return [backs[card] for card in (*player.finishing, *player.roughing, *player.hand)]

    @cached_property
    def wants(self) -> tuple[dict[str, list[float]], dict[str, float]]:
        """Open primary requirements by family, best first; the best secondary one by back."""
        primaries: dict[str, list[float]] = {}
        secondaries: dict[str, float] = {}
        for hosted in self.player.patrons:
            if hosted is None:
                continue
            patron = self.content.patrons[hosted.patron]
            wanted = primary_needs(patron.primary)
            for need, met in zip(wanted, hosted.met, strict=False):
                for tag in () if met else need.tags:
                    family = primaries.setdefault(tag, [])
                    family.append(self.requirement(hosted, primary=True))
                    family.sort(reverse=True)
            needs = zip(patron.secondary, hosted.met[len(wanted) :], strict=True)
            if tags := [tag for need, met in needs if not met for tag in need.tags]:
                worth = self.requirement(hosted, primary=False)
                for tag in tags:
                    secondaries[tag] = max(secondaries.get(tag, 0), worth)
        return primaries, secondaries
