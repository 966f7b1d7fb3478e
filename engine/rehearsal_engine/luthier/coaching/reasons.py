"""Why a move is good, in Luthier's terms."""

from collections import Counter
from collections.abc import Callable, Iterator

from rehearsal_engine.core.coaching import Future, Reasons
from rehearsal_engine.core.move import Move, spelled
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.coaching.errands import Errand, describe, foresee, skill_note
from rehearsal_engine.luthier.coaching.traits import CHEAP, dearness
from rehearsal_engine.luthier.model.goods import ANIMAL, KINDS
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.vocabulary import LOCATIONS, place_name
from rehearsal_engine.luthier.play import pit
from rehearsal_engine.luthier.play.payment import cost_of
from rehearsal_engine.luthier.play.resolution import skill_bonus, skill_of
from rehearsal_engine.luthier.tactics.outlook import Outlook
from rehearsal_engine.luthier.text import previews

Explain = Callable[[Outlook, Move, Iterator[Future]], Reasons]
_THEMES = {
    "give": "Which patron is nearest to complete, and whose patience is running out?",
    "goal": "Which goal would you make progress on anyway, with the cards you start with?",
    "keep": "A re-roll can fall as well as rise. Which level could it win, or lose?",
    "reroll": "A re-roll can fall as well as rise. Which level could it win, or lose?",
    "family": "Starting goods help once, but a power or an early worker goes on helping.",
}
_DOING = {"roughing": "roughing out the {}", "finishing": "finishing the {}", "repair": "{}"}


def reasons(game: Luthier, move: Move, futures: Iterator[Future]) -> Reasons:
    look = Outlook(game, game.pending.seat)
    if game.pending.kind in LOCATIONS and move.verb != "skip" and game.state.opened:
        return _action(look, move, futures)
    explain = _EXPLAINERS.get(move.verb)
    return explain(look, move, futures) if explain else Reasons(_THEMES.get(move.verb, ""))


def _likeliest(errands: list[Errand]) -> tuple[Errand, bool]:
    """The action that comes up most, with its usual outcome, and whether it always comes up."""
    action, times = Counter(errand.move for errand in errands).most_common(1)[0]
    usual = Counter(errand for errand in errands if errand.move == action).most_common(1)[0][0]
    return usual, times == len(errands)


def _at(look: Outlook, location: str, number: int, futures: Iterator[Future]) -> tuple[str, str]:
    """What to think about, and what a worker will do at `location`."""
    seat = look.player.seat
    errand, always = _likeliest([foresee(each, seat, location, number) for each in futures])
    theme, deed, outcome = describe(look, location, errand)
    return theme, f"There you {'can' if always else 'will most likely'} {deed}. {outcome}".strip()


def _place(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    location, number, apprentices = move.args
    theme, why = _at(look, location, number, futures)
    skill = number + apprentices + skill_bonus(look.state, look.player.seat, location)
    why = f"{why} {skill_note(look, location, skill)}".strip()
    return Reasons(theme, f"Send a worker to {place_name(location)}.", why)


def _open(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    state, location = look.state, move.args[0]
    own = [w for w in state.placed if (w.seat, w.location) == (look.player.seat, location)]
    first = max(own, key=lambda worker: skill_of(state, worker))
    theme, why = _at(look, location, first.number, futures)
    return Reasons(theme, f"Look at {place_name(location)}.", why)


def _action(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    game, worker = look.game, look.state.opened[0][0]
    errands = [foresee(each, worker.seat, worker.location, worker.number) for each in futures]
    theme, _, outcome = describe(look, worker.location, _likeliest(errands)[0])
    shown = game.rules.choice(game, move).detail if move.verb == "search" else ""
    if move.verb == "perform":
        shown = previews.performance(game, look.player, move.args[0])
    return Reasons(theme, why=f"{shown} {outcome}".strip())


def _paid_for(look: Outlook, futures: Iterator[Future], kind: int | None = None) -> str:
    """The work that follows later this round in most futures, if it uses material `kind`."""
    seen: Counter[tuple[str, str]] = Counter()
    tried = 0
    for future in futures:
        tried += 1
        *_, (end, _) = future
        for event in end.log:
            if event[0] in ("made", "took") and event[1] == look.player.seat and event[2] in _DOING:
                seen[event[2], event[3]] += 1
    return listed(
        _DOING[location].format(look.content.name(card))
        for (location, card), times in seen.items()
        if 2 * times > tried and (kind is None or cost_of(look.game, location, card).count(kind))
    )


def _market(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    if work := _paid_for(look, futures):
        theme = "Can you pay for the work that your waiting workers are there to do?"
        return Reasons(theme, "Look at the market.", f"Shop now, with {work} still to pay for.")
    why = "Your workers need nothing bought, but you may still sell, or hire an apprentice."
    return Reasons("You may visit the market once a round.", "Look at the market.", why)


def _stock(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    kind = move.args[0]
    if work := _paid_for(look, futures, kind):
        theme = "Add up what your work this round will cost, and compare it with your storage."
        return Reasons(theme, f"Count your {KINDS[kind]}.", f"It goes towards {work}.")
    if move.verb == "buy" and dearness(look, kind) < -CHEAP:
        theme = "Prices change every round, and materials sell for what they cost."
        return Reasons(theme, "Look at the market's prices.", _price_note(look, kind))
    if move.verb == "material" and look.prices[kind - ANIMAL] == max(look.prices):
        why = f"Nothing is dearer at the market: it buys and sells for ${max(look.prices)}."
        return Reasons("Materials sell for what they cost.", "Look at the market's prices.", why)
    return Reasons()


def _price_note(look: Outlook, kind: int) -> str:
    price, above = look.prices[kind - ANIMAL], dearness(look, kind)
    how = "dear" if above > 0 else "cheap"
    return f"{KINDS[kind].capitalize()} is {how} at ${price}: it averages ${price - above:.2f}."


def _sell(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    theme = "Is there anything in storage that you can spare?"
    where = f"Count your {KINDS[move.args[0]]}."
    if work := _paid_for(look, futures):
        return Reasons(theme, where, f"It frees money and storage, with {work} still to pay for.")
    if not look.left:
        each = look.content.numbers.leftovers_per_prestige
        why = f"Every {each} leftovers score 1 prestige, and each dollar counts as one."
        return Reasons(theme, where, why)
    if dearness(look, move.args[0]) > CHEAP:
        return Reasons(theme, where, _price_note(look, move.args[0]))
    why = "Money pays fees, and it leaves room in storage for next round's gifts."
    return Reasons(theme, where, why)


def _hire(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    needed = look.content.numbers.bonus_skill
    why = f"An apprentice adds 1 skill to a worker, and skill {needed} earns a location's bonus."
    return Reasons("Could spare money make a weak worker stronger next round?", why=why)


def _card(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    location = "salon" if move.verb == "patron" else "guild"
    theme, _, outcome = describe(look, location, Errand(spelled("take", move.args[0])))
    if move.verb == "bench":
        theme = "Only an instrument on your Roughing Bench can be roughed out."
    return Reasons(theme, why=outcome)


def _chair(look: Outlook, move: Move, futures: Iterator[Future]) -> Reasons:
    game, seat, chair = look.game, look.player.seat, look.content.pit[move.args[0]]
    why = game.rules.choice(game, move).detail
    if pit.would_take(look.state, seat, chair.id, game.pending.what):
        held = pit.chairs_held(look.state, seat) + 1
        points = pit.chair_points(look.content.numbers, look.state.size, held)
        why += f" That makes {counted(held, 'First Chair')}, worth {points} at the end."
    theme = "First Chairs score at the end, and an empty chair also pays its bonus now."
    return Reasons(theme, why=why)


_EXPLAINERS: dict[str, Explain] = {
    "place": _place,
    "open": _open,
    "market": _market,
    "sell": _sell,
    "hire": _hire,
    "chair": _chair,
    **dict.fromkeys(("buy", "material"), _stock),
    **dict.fromkeys(("patron", "instrument", "bench"), _card),
}
