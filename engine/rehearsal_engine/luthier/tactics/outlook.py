"""What goods, powers, chairs and patrons' requirements are worth to one seat now, in points."""

from functools import cached_property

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
    REPUTATION,
    SPECIALIST,
    WOOD,
    Goods,
)
from rehearsal_engine.luthier.model.state import Hosted, Luthier
from rehearsal_engine.luthier.model.vocabulary import DICE_POWERS, Power, Powers
from rehearsal_engine.luthier.play.patrons import leaving_penalty
from rehearsal_engine.luthier.play.pit import would_take

DOLLAR, LAST_DOLLAR, LEFTOVER = 0.36, 0.2, 0.1
COMFORT = 20
"""The wealth at which a dollar is worth half as much as it is to someone with nothing."""
EARLY_STEP, LATE_STEP = 3.0, 4.5
"""A step towards a specialist, for each round left; and any step."""
MUSE, HELPER = 3.3, 0.55
"""Inspiration, in dollars; and an apprentice, in points, with any round left and per round."""
NEAR = 4
WORKER = 3.0
CHAIR, STEAL, FOOTHOLD = 2.6, 1.5, 0.3
CHAIR_BONUS = 3
"""In dollars."""
GOAL, AWARD = 1.5, 1.0
"""One more of what a goal counts, and of what an award counts."""
POWER, PLAYING = 0.25, 1.2
"""A lasting power, for each round left; and one that helps every performance."""
PART_MET = 0.9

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
        )
        """Indexed as `goods.KINDS`."""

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
        return total

    def powers(self, powers: Powers) -> float:
        total = 0.0
        for name, count in powers.items:
            total += count * (self.rates[INCOME_KINDS[name]] if name in INCOME_KINDS else POWER)
            total += count * PLAYING if name in PLAYING_POWERS else 0
        return total * self.left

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

    def interest(self, measure: str, *narrowed: str) -> float:
        total = 0.0
        for (name, only), worth in self.interests.items():
            if name == measure and (not only or only in narrowed):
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
        return won + (STEAL if holder else times * self.goods(chair.bonus))

    def token(self, card: str) -> float:
        """The token of a performance or repair, judged only by whether a chair stands empty."""
        taken = self.state.first_chairs
        for chair in self.content.chairs_for[card]:
            if chair not in taken:
                return CHAIR + CHAIR_BONUS * self.dollar
        return FOOTHOLD * 2

    def prize(self, patron: Patron) -> float:
        """Completing a patron."""
        lasting = self.powers(patron.powers) + 2 * patron.end_prestige
        counted = self.interest("patrons", patron.type, patron.era) + self.interest("patron_types")
        return patron.prestige + self.rates[REPUTATION] + lasting + counted

    def requirement(self, hosted: Hosted, *, primary: bool) -> float:
        """Meeting one more of a patron's requirements."""
        patron, unmet = self.content.patrons[hosted.patron], hosted.met.count("")
        patience = len(patron.gifts) - hosted.cube
        saved = leaving_penalty(self.game, hosted) / (1 + patience) if patience < self.left else 0
        if unmet == 1:
            return self.prize(patron) + saved
        in_reach = primary or hosted.met[0] or self.left > 1 or patron.primary in self.making
        return saved + (PART_MET if in_reach else 0.1) * self.prize(patron) / unmet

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
            if not hosted.met[0]:
                family = primaries.setdefault(patron.primary, [])
                family.append(self.requirement(hosted, primary=True))
                family.sort(reverse=True)
            needs = zip(patron.secondary, hosted.met[1:], strict=True)
            if tags := [tag for need, met in needs if not met for tag in need.tags]:
                worth = self.requirement(hosted, primary=False)
                for tag in tags:
                    secondaries[tag] = max(secondaries.get(tag, 0), worth)
        return primaries, secondaries
