"""The Automa's hand and its turns."""

from typing import cast

from rehearsal_engine.bruges.model.events import Event, Reason, Series, Why
from rehearsal_engine.bruges.model.state import AGENDA, Bruges
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.trees import place
from rehearsal_engine.bruges.model.vocabulary import AI, AUTOMA_DIE, FACES
from rehearsal_engine.bruges.play import actions, effects, piles
from rehearsal_engine.bruges.play.automa import priorities
from rehearsal_engine.bruges.play.automa.priorities import AutomaView, automa_view
from rehearsal_engine.bruges.play.automa.walk import ABOUT_THE_HAND, Walk, walk


def explain(game: Bruges, at: int, *reasons: Reason) -> None:
    """Add the Automa's reasons to the event at index `at` of the log."""
    game.log[at] += reasons  # type: ignore[assignment]


@AGENDA.step("ai-fill")
def _fill_hand(game: Bruges, task: Task) -> None:
    state = game.state
    me = state.players[AI]
    game.then(Task("ai-draw", AI, n=piles.hand_size(game, me) - len(me.hand)))
    if state.inn:
        game.then(Task("ai-inn", AI))


def choose_pile(game: Bruges, left: str, right: str) -> tuple[int, Reason]:
    """The pile to draw from, given the colours on top, and the reason."""
    state = game.state
    side, tied = priorities.pile_to_draw(state.dice, left, right, state.tie_side)
    if not tied:
        return side, "why-draw"
    if not state.balanced_draws:
        return side, "why-draw-left"
    state.tie_side = 1 - side
    return side, "why-draw-balanced"


@AGENDA.step("ai-draw")
def _draw(game: Bruges, task: Task) -> None:
    """`task.n` draws, told as one so that they do not push the dice out of sight."""
    state, cards = game.state, game.content.cards
    me, at = state.players[AI], len(game.log)
    drawn: list[int | str] = []
    for _ in range(task.n):
        left, right = state.piles
        if left and right:
            side, reason = choose_pile(game, cards[left[0]].colour, cards[right[0]].colour)
        elif left or right:
            side, reason = int(not left), "why-draw-only"
        else:
            break
        drawn += piles.receive(game, me, piles.take_top(game, side), side, task.what)
        drawn.append(reason)
    if drawn:
        game.log.insert(at, cast(Event, ("draw", AI, *drawn)))


@AGENDA.step("ai-inn")
def _lodge_at_inn(game: Bruges, task: Task) -> None:
    table = automa_view(game)
    game.state.chance.reveals += 1  # Even with no guest, everyone learns that it holds no laurel.
    if guest := priorities.inn_guest(table):
        piles.show(game, table.me, guest)
        table.me.inn += (guest,)
        game.log.append(("inn", AI, guest, "why-inn"))
        game.then(Task("ai-draw", AI, n=1))


@AGENDA.step("ai-turn")
def _take_turn(game: Bruges, task: Task) -> None:
    state = game.state
    state.turn, state.turn_number = AI, task.n
    if state.marker:
        _act(game, task)
        return
    state.automa_roll = state.chance.roll(AUTOMA_DIE, FACES)
    state.marker = place(state.automa_roll)
    game.log.append(("automa-die", AI, state.automa_roll))
    for card in state.players[AI].helpers:
        game.then(Task("ai-use", AI, card=card))
    game.then(Task("ai-extra", AI))


@AGENDA.step("ai-use")
def _use_helper(game: Bruges, task: Task) -> None:
    table, card = automa_view(game), task.card
    me, helper = table.me, game.content.cards[card]
    if card in me.used or card not in me.helpers:
        return
    if helper.effect.verb == "understudy" and not effects.understudies(game, me):
        return
    at = len(game.log)
    if not effects.takes_worker(game, me, helper):
        if not effects.unmet(game, me, helper.effect):
            effects.use(game, me, card)
            explain(game, at, "why-use")
    elif any(me.workers.values()):
        colour = priorities.spare_worker(table)
        me.workers[colour] -= 1
        me.resting += ((card, colour),)
        effects.use(game, me, card, colour)
        explain(game, at, "why-use-worker")


@AGENDA.step("ai-extra")
def _act(game: Bruges, task: Task) -> None:
    """Walk on to the next action that can be done, and do it."""
    state, table = game.state, automa_view(game)
    if not table.me.hand:
        game.log.append(("no-card", AI))
        return
    if not state.marker:
        return
    walked = walk(table, game.content.nodes, state.marker)
    move_marker(game, walked)
    card, reason = _pick_card(table, walked.action)
    play_card(game, table, walked.action, card, reason)


def move_marker(game: Bruges, walked: Walk) -> None:
    game.state.walk, game.state.marker = walked.path, walked.marker
    route: Series = ("walk", AI, *walked.path)
    game.log.append(route)


def _pick_card(table: AutomaView, action: str) -> tuple[str, Reason]:
    if action == "recruit":
        return priorities.best_recruit(table), "why-recruit"
    if action in ("guilders", ""):
        return priorities.most_valuable(table)
    return priorities.least_valuable(table)


def play_card(game: Bruges, table: AutomaView, action: str, card: str, reason: Reason) -> None:
    state = game.state
    at, reveals = len(game.log), state.chance.reveals
    reasons = _do(game, table, action, card, reason)
    explain(game, at, *reasons)
    if state.chance.reveals == reveals and _read_its_faces(game, reasons):
        state.chance.reveals += 1


def _read_its_faces(game: Bruges, reasons: Why) -> bool:
    """Whether more than the backs of its hand may have decided the last walk, or the card."""
    nodes = game.content.nodes
    if "why-least-tied" in reasons or "why-most-tied" in reasons:
        return True
    return any(nodes[abs(at)].name in ABOUT_THE_HAND for at in game.state.walk)


def _do(game: Bruges, table: AutomaView, action: str, card: str, reason: Reason) -> Why:
    """Returns the reasons for the card, side or colour that it picked."""
    me = table.me
    if action == "recruit":
        actions.recruit(game, me, card)
        if card in me.helpers:
            game.then(Task("ai-use", AI, card=card))
        return (reason,)
    if action in ("guilders", ""):
        actions.take_guilders(game, me, card)
        return (reason,) if action else ("why-fallback", reason)
    if action == "canal":
        actions.build_canal(game, me, card, priorities.canal_to_build(table) or 0)
        return reason, "why-canal"
    if action == "threat":
        colour, why_colour = priorities.threat_to_return(table)
        actions.return_threats(game, me, card, colour, me.threats[colour])
        return reason, why_colour
    if action == "house":
        actions.build_house(game, me, card, priorities.spare_worker(table))
    else:
        actions.take_workers(game, me, card)
    return (reason,)
