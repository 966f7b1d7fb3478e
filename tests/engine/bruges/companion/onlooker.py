"""Answers the companion's questions from a game that the engine has played."""

import random
import re
from collections import deque
from dataclasses import dataclass, field

from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.bruges.companion.script import END_GAME, END_ROUND, HARMED, HARMS, TAKE_TURN
from rehearsal_engine.bruges.model.state import AGENDA
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.bruges.play import effects
from rehearsal_engine.bruges.play.automa import turn
from rehearsal_engine.core.companion import answers

ORDINALS = ("first", "second", "third", "fourth", "fifth", "6th", "7th")


def side_of(player, name=lambda card: card):
    """All that the Automa's decisions change, with no worker colours."""
    return (
        (player.points, player.guilders, sum(player.workers.values()), len(player.resting)),
        (dict(player.threats), player.reputation, player.canals, player.statues, player.majorities),
        [name(card) for card in (*player.hand, "", *player.inn)],
        [(name(h.card), name(h.person), name(h.pet)) for h in player.houses],
    )


@dataclass
class Recording:
    """What someone at the table would have seen of an engine game."""

    game: object = None
    pauses: deque = field(default_factory=deque)
    """(answers, the Automa's side just then) for each turn, harm and end of round."""
    dice: deque = field(default_factory=deque)
    draws: list = field(default_factory=list)
    """The top cards of both piles at each of the Automa's draws, and the one it took."""
    loot: deque = field(default_factory=deque)
    plays: list = field(default_factory=list)
    """The Automa's hand, the dice, the action and the card, each time it played one."""
    inn_hands: deque = field(default_factory=deque)
    counts: deque = field(default_factory=deque)
    """What each effect of the Automa's counted, and how many it found."""


def record(monkeypatch, players, seed, **options):
    seen = Recording()
    steps = dict(AGENDA.steps)

    def watched(game, task):
        state = game.state
        me = state.players[AI]
        if task.kind == "ai-turn":
            seen.pauses.append(([TAKE_TURN], side_of(me)))
        elif task.kind == "majorities":
            last = state.round == state.last_round
            seen.pauses.append(([END_GAME if last else END_ROUND], side_of(me)))
        elif task.kind == "rivals":
            _note_harm(seen, game, task)
        elif task.kind == "ai-inn":
            seen.inn_hands.append(me.hand)
        steps[task.kind](game, task)

    def draws_one_by_one(game, task):
        piles = game.state.piles
        for _ in range(task.n):
            tops = [pile[0] for pile in piles]
            steps[task.kind](game, replace(task, n=1))
            seen.draws.append((tops, next(top for top in tops if top not in piles[0] + piles[1])))

    def play_card(game, table, action, card, reason, real=turn.play_card):
        seen.plays.append((table.me.hand, table.dice, action, card))
        real(game, table, action, card, reason)

    def do_deed(game, task, amount, real=effects.do_deed):
        measure = game.content.cards[task.card].effect.measure
        if task.seat == AI and measure:
            seen.counts.append((measure, effects.count(game, game.state.players[AI], measure)))
        real(game, task, amount)

    with monkeypatch.context() as patch:
        patch.setattr(turn, "play_card", play_card)
        patch.setattr(effects, "do_deed", do_deed)
        for kind in ("ai-turn", "majorities", "rivals", "ai-inn"):
            patch.setitem(AGENDA.steps, kind, watched)
        patch.setitem(AGENDA.steps, "ai-draw", draws_one_by_one)
        seen.game = game = new_game("bruges", players, seed, automa=True, **options)
        rng = random.Random(seed)
        while not game.over:
            game.play(game.rules.greedy(game) if seed % 2 else rng.choice(game.legal_moves()))
    seen.dice.extend("".join(map(str, event[2:])) for event in game.log if event[0] == "dice")
    return seen


def _note_harm(seen, game, task):
    effect, players = game.content.cards[task.card].effect, game.state.players
    if task.seat != AI:
        phrase = re.sub(r"\d+ (\w+?)s?$", r"{n} \1s", str(effect))
        phrase = phrase.replace("steal {n} guilders", "rivals lose {n} guilders")
        phrase = phrase.replace(effect.colour, "{colour}") if effect.colour else phrase
        label = next(label for label, each in HARMS.items() if each == phrase)
        more = [str(effect.amount)] if "{n}" in phrase else [effect.colour] * bool(effect.colour)
        seen.pauses.append(([HARMED, label, *more], side_of(players[AI])))
    elif effect.verb.startswith("steal"):
        held = [game.holdings(seat)[effect.verb.removeprefix("steal-")] for seat in game.people]
        seen.loot.append(sum(min(each, effect.amount) for each in held))


def keys(question, reply):
    """On the full screen, with Enter and with no completion. A list's first row needs no key."""
    if question.kind == "choice":
        return 1 + (answers.choice(reply, question.choices) > 0)
    if question.kind == "several":
        return 1 + len(answers.several(reply, question.choices))
    return 1 + len(reply)


class Onlooker:
    def __init__(self, seen, session):
        self.seen, self.session = seen, session
        self.cards = seen.game.content.cards
        self.queued = []
        self.asked = []
        self.keys = 0

    @property
    def me(self):
        return self.session.state.position.players[AI]

    def real(self, slip):
        return slip and self.seen.draws[int(slip.removeprefix("card-")) - 1][1]

    def answer(self):
        text = self.session.question.text
        self.asked.append(text)
        reply = self.queued.pop(0) if self.queued else str(self._reply(text))
        self.keys += keys(self.session.question, reply)
        self.session.answer(reply)

    def finish(self):
        while not self.session.over:
            self.answer()

    def _reply(self, text):
        seen, kept = self.seen, self.session.state
        if text.endswith("What now?"):
            (first, *self.queued), side = seen.pauses.popleft()
            assert side_of(self.me, self.real) == side
            return first
        if "dice show" in text:
            return seen.dice.popleft()
        if "on top of" in text:
            left, right = (self.cards[top].colour for top in seen.draws[len(kept.slips)][0])
            return f"{left}, {right}" if "piles" in text else left if "left" in text else right
        if found := re.search(r"Automa's (?:(\w+) )?(\w+) card", text):
            alike = [slip for slip in self.me.hand if kept.slips[slip].colour == found[2]]
            card = self.cards[self.real(alike[ORDINALS.index(found[1] or "first")])]
            return f"{card.name} {card.price}"
        if "in all" in text:
            return seen.loot.popleft()
        if "top statue" in text:
            won = [event[2] for event in seen.game.log if event[:2] == ("statue", AI)]
            return won[len(self.me.finished) - 1]
        if "In which" in text:
            return ", ".join(self._majorities(kept.position.round))
        if found := re.search(r"reputation step (\d)", text):
            return seen.game.content.numbers.reputation[int(found[1]) - 1]
        return self._value(text)

    def _majorities(self, wanted):
        current = 0
        for event in self.seen.game.log:
            current += event[0] == "round"
            if current == wanted and event[:2] == ("majority", AI):
                yield event[2]

    def _value(self, text):
        name, field = re.fullmatch(r"What (?:does|is) the (.+?)(?:'s)? (\w+)\?", text).groups()
        card = next(card for card in self.cards.values() if card.name == name)
        return getattr(card, {"cost": "price", "do": "effect"}.get(field, field))
