"""Rough prices, in points, of the things a seat can get. The greedy player uses these."""

from collections.abc import Callable

from rehearsal_engine.bruges.model.cards import Lodger
from rehearsal_engine.bruges.model.effect import Effect, Verb
from rehearsal_engine.bruges.model.state import Bruges, Player
from rehearsal_engine.bruges.play import houses, reputation
from rehearsal_engine.bruges.play.effects import yield_of
from rehearsal_engine.bruges.play.phases import has_pet_majority

GUILDER = 0.3
INCOME = 0.45
WORKER = 0.4
ROOM = 1.5
"""Of having an empty house to recruit into."""
KEEP = 0.15
PLENTY = 12
"""Guilders beyond this many are slow to find a use."""
DANGER = 1.2
CANAL = 1.0
LEAD = 1.0
GROWTH = 0.15
"""How much a laurel's count is expected to grow in a round."""
POWER = 0.4
"""Of a lasting power, for a round."""
PERSON = 0.8
SEEN_SHARE = 0.9
_DEEDS: dict[Verb, float] = {
    "points": 1.0,
    "calm": 1.2,
    "calm-colour": 0.5,
    "reputation": 1.5,
    "houses": 1.8,
    "draw": 0.2,
    "sift": 0.1,
    "play": 1.8,
    "understudy": 0.5,
    "donate": 0.4,
    "swap": 0.0,
    "rivals-points": 1.0,
    "rivals-person": 3.0,
    "rivals-house": 2.0,
    "rivals-canal": 1.5,
    "rivals-threat": 0.7,
    "steal-guilders": 0.6,
    "steal-workers": 0.7,
    "nothing": 0.0,
    "no-effect": 0.0,
}
_COUNTS: dict[str, Callable[[Player], int]] = {
    "reputation": lambda player: player.reputation,
    "persons": lambda player: len(houses.persons_of(player)),
    "canals": lambda player: sum(player.canals),
    "pets": lambda player: len(houses.pets_of(player)),
}


class Rates:
    """For one position only: make another after a move."""

    def __init__(self, game: Bruges, player: Player) -> None:
        self.game, self.player = game, player
        state, turns = game.state, game.content.numbers.turns
        if state.last_round:
            self.rounds = float(state.last_round - state.round)
        else:
            drawn = turns * len(state.seats)
            self.rounds = sum(map(len, state.piles)) * SEEN_SHARE // drawn + 1
        in_turn = game.pending.kind == "turn"
        played = game.pending.n - 1 if in_turn else state.turn_number
        self.turns = self.rounds * turns + turns - played
        """The cards still to be played, counting the one being chosen."""
        useful = min(1, (self.turns - 1) / 3)
        rich = player.guilders >= min(PLENTY, self.turns * 3)
        self.guilder = GUILDER * useful * (0.5 if rich else 1)
        self.income = INCOME * useful * (0.3 if rich else 1)
        self._worker = WORKER * useful
        self._recruits: dict[str, float] = {}

    def worker(self, colour: str) -> float:
        cards = self.game.content.cards
        wanted = sum(cards[card].worker == colour for card in self.player.helpers)
        return self._worker * (1.5 + wanted) / (1 + self.player.workers[colour])

    def threat(self, colour: str) -> float:
        near = self.player.threats[colour] == 2
        return 1 + DANGER * min(self.rounds, 2) / 2 * (1 if near else 0.3)

    def lead(self, majority: str) -> float:
        """Of one more towards a majority not yet won."""
        if majority in self.player.majorities:
            return 0
        count, players = _COUNTS[majority], self.game.state.players.values()
        best = max(count(rival) for rival in players if rival is not self.player)
        behind = best - count(self.player)
        return LEAD * {-1: 1.0, 0: 3.0, 1: 1.2}.get(behind, 0.3)

    def step(self) -> float:
        step = self.player.reputation
        gain = reputation.step_points(self.game, step + 1) - reputation.step_points(self.game, step)
        return gain + self.lead("reputation")

    def canal(self, side: int, space: int) -> float:
        """Of the token on `space`: its share of the next prize on that canal."""
        numbers, statues = self.game.content.numbers, self.game.state.statues
        goal, prize = numbers.canal_scores_at, numbers.canal_points
        if space > goal:
            goal = len(numbers.canal_costs)
            prize = 0 if side in self.player.finished else sum(statues[:1])
        share = prize / (1 + goal - space) if goal - space <= self.rounds * 1.5 else 0
        return CANAL * share + self.lead("canals")

    def back(self, colour: str) -> float:
        """Of a card known only by its colour."""
        player, content = self.player, self.game.content
        wanted = sum(colour in space for space in content.next_colours[player.canals])
        held = sum(content.cards[card].colour == colour for card in player.hand)
        return wanted + 0.4 * player.threats[colour] + 0.3 * (player.workers[colour] > 0) - held

    def deed(self, effect: Effect) -> float:
        amount = yield_of(self.game, self.player, effect)
        if effect.verb == "dig":
            return 2 - effect.amount * 3 * self.guilder
        rate = self.guilder if effect.verb == "guilders" else _DEEDS.get(effect.verb, 0.2)
        gain = amount * (self._worker if effect.verb in ("workers", "coloured-workers") else rate)
        spare = len(self.player.hand) > self.turns - self.rounds * self.game.content.numbers.turns
        if effect.verb == "play" and not spare:
            return 0
        costs = {"guilder": self.guilder, "worker": self._worker, "point": 1.0}
        return gain - effect.cost_amount * costs.get(effect.cost, 0.2 if spare else 2)

    def use(self, card: str) -> float:
        helper = self.game.content.cards[card]
        return self.deed(helper.effect) - (self._worker if helper.worker else 0)

    def lodger(self, card: str) -> float:
        lodger = self.game.content.cards[card]
        return lodger.points + self._effect(lodger)

    def _effect(self, lodger: Lodger) -> float:
        effect = lodger.effect
        if lodger.icon == "laurel":
            own = effect.amount * (effect.measure in (lodger.group, "person", "group", "laurel"))
            now = yield_of(self.game, self.player, effect) + own
            return now + max(now, 1) * GROWTH * self.rounds
        if lodger.icon == "arrow":
            return self.deed(effect)
        if effect.power:
            return self.rounds * (self.deed(effect) * 0.7 if effect.trigger else POWER)
        chance = 1 / 3 if effect.die else 0.6 if lodger.worker else 1
        return max(self.use(lodger.id), 0) * chance * (self.rounds + 1)

    def recruit(self, card: str) -> float:
        """Every move with `card` asks for this, so it is worked out once."""
        if card not in self._recruits:
            lodger = self.game.content.cards[card]
            cost = houses.recruit_cost(self.player, lodger.price)
            majority = "pets" if lodger.pet and has_pet_majority(self.game) else "persons"
            worth = self.lodger(card) + PERSON * self.lead(majority)
            self._recruits[card] = worth - cost * self.guilder
        return self._recruits[card]

    def keeping(self, card: str) -> float:
        """What is lost by playing `card` for something other than its person."""
        return KEEP * max(self.recruit(card), 0) if self.turns > 1 else 0
