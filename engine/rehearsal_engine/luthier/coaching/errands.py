"""What one worker ends up doing in a future, and how to say what that achieves."""

from typing import NamedTuple

from rehearsal_engine.core.coaching import Future
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.state import Hosted, Luthier
from rehearsal_engine.luthier.model.vocabulary import primary_needs
from rehearsal_engine.luthier.play.gains import SKIP, alternatives
from rehearsal_engine.luthier.play.patrons import about_to_leave
from rehearsal_engine.luthier.tactics.outlook import Outlook
from rehearsal_engine.luthier.text.previews import skill_bonuses


class Errand(NamedTuple):
    move: Move
    patron: str = ""
    """Who is given the card."""
    completes: bool = False
    chair: bool = False
    """Its token takes a First Chair."""


class Account(NamedTuple):
    theme: str
    deed: str
    """Reads after "you can"."""
    outcome: str = ""


def foresee(future: Future, seat: str, location: str, number: int) -> Errand:
    """Follow a future until the worker `number` has acted at `location`."""
    action, start = None, 0
    game: Luthier
    for game, move in future:
        acting = game.state.opened[0][0] if game.state.opened else None
        ours = acting and (acting.seat, acting.location, acting.number) == (seat, location, number)
        again = bool(ours and move and game.pending.kind == location)
        if action is None and again:
            action, start = move, len(game.log)
        elif action is not None and (not ours or (again and action.verb != "search")):
            break
    if action is None:
        return Errand(SKIP)
    errand = Errand(action)
    tokens = 0
    for event in (event for event in game.log[start:] if event[1] == seat):
        if event[0] == "token":
            tokens += 1
            *_, takes, _ = event
            errand = errand._replace(chair=takes) if tokens == 1 else errand
        elif event[0] == "gave" and tokens == 1:
            *_, patron, _ = event
            errand = errand._replace(patron=patron)
        elif event == ("completed", seat, errand.patron):
            errand = errand._replace(completes=True)
    return errand


def skill_note(look: Outlook, location: str, skill: int) -> str:
    bonuses = skill_bonuses(look.content.numbers, location)
    earned = listed(text for needed, text in bonuses if skill >= needed)
    return f"Skill {skill} earns the bonus: {earned}." if earned else ""


def describe(look: Outlook, location: str, errand: Errand) -> Account:
    move = errand.move
    if move.verb == "skip":
        return Account("Few workers have much to do just now.", "make nothing, as things stand")
    if move.verb == "instead":
        goods = alternatives(look.game, location)[move.args[0] - 1 if move.args else 0]
        return Account("A worker can fetch supplies in place of an action.", f"take {goods}")
    if move.verb == "claim":
        return _award(look, *move.args)
    if move.verb == "search":
        deed = f"search the deck for a {move.args[0].capitalize()} card"
        theme = "If a row lacks the card that you need, you can pay to search its deck."
        wanted = _wanted(look, move.args[0]) if location == "guild" else _served(look, errand)
        return Account(theme, deed, wanted)
    return _ACCOUNTS[location](look, move.args[0], errand)


def _award(look: Outlook, key: str, level: int) -> Account:
    award = look.content.awards[key]
    points = award.prestige[level - 1]
    outcome = f"It scores {points} prestige and unlocks a reward on your board."
    return Account(f"Count your {award.measure.in_words()}.", f"claim {award.name}", outcome)


def _patron(look: Outlook, card: str, errand: Errand) -> Account:
    content, player = look.content, look.player
    patron, family = content.patrons[card], content.backs[card]
    own = (*player.finishing, *player.roughing, *player.hand, *player.dealt)
    suited = [c for c in own if c in content.instruments and content.shows(card, content.backs[c])]
    spare = suited[len(look.wants[0].get(family, ())) :]
    outcome = f"{patron.name} pays {patron.prestige} prestige for "
    outcome += listed(f"a {need} instrument" for need in primary_needs(patron.primary))
    if patron.secondary:
        outcome += f" and {counted(len(patron.secondary), 'more requirement')}"
    theme = "A patron brings gifts each round, and prestige once you meet their requirements."
    if spare:
        theme = f"Who would want your {content.name(spare[0])}?"
        outcome += f": your {content.name(spare[0])} would suit"
    gifts = f" Their first gift is {patron.gifts[0]}." if look.left else ""
    return Account(theme, f"take {patron.name}", f"{outcome}.{gifts}")


def _waiting_for(look: Outlook, family: str) -> list[Hosted]:
    patrons = look.content.patrons
    hosted = filter(None, look.player.patrons)
    return [
        each
        for each in hosted
        for need, met in zip(primary_needs(patrons[each.patron].primary), each.met, strict=False)
        if family in need.tags and not met
    ]


def _wanted(look: Outlook, family: str) -> str:
    names = [look.content.name(each.patron) for each in _waiting_for(look, family)]
    verb = "is" if len(names) == 1 else "are"
    return f"{listed(names)} {verb} waiting for a {family} instrument." if names else ""


def _instrument(look: Outlook, card: str, errand: Errand) -> Account:
    instrument = look.content.instruments[card]
    wanted = _wanted(look, instrument.family)
    outcome = f"Once finished, it scores {instrument.prestige} prestige. {wanted}".strip()
    if errand.move.verb == "rough":
        theme = "An instrument must be roughed out before it can be finished."
        deed = f"rough out the {instrument.name}"
    else:
        theme, deed = "What will your workshop build next?", f"take the {instrument.name}"
    return Account(f"{wanted} {theme}".strip(), deed, outcome)


def _served(look: Outlook, errand: Errand) -> str:
    """What follows a finished card: a patron's requirement, and a First Chair."""
    gains = []
    if errand.patron:
        patron = look.content.patrons[errand.patron]
        if errand.completes:
            gains.append(f"complete {patron.name} for {patron.prestige} prestige")
        else:
            gains.append(f"meet a requirement of {patron.name}")
    if errand.chair:
        gains.append("take a First Chair")
    return f"That should {listed(gains)}." if gains else ""


def _patron_theme(look: Outlook, errand: Errand) -> str:
    for hosted in filter(None, look.player.patrons):
        if hosted.patron == errand.patron:
            name = look.content.name(hosted.patron)
            if about_to_leave(look.game, hosted):
                return f"{name} leaves next round unless you meet a requirement."
            if errand.completes:
                return f"You could complete {name} this round. What is still missing?"
            return f"What does {name} still need?"
    return ""


def _finish(look: Outlook, card: str, errand: Errand) -> Account:
    instrument = look.content.instruments[card]
    theme = _patron_theme(look, errand) or "An instrument scores in full only once it is finished."
    outcome = f"It scores {instrument.prestige} prestige. {_served(look, errand)}".strip()
    return Account(theme, f"finish the {instrument.name}", outcome)


def _repair(look: Outlook, card: str, errand: Errand) -> Account:
    repair = look.content.repairs[card]
    theme = _patron_theme(look, errand) or "Which materials could you turn into prestige at once?"
    outcome = f"It turns {repair.cost} into {repair.prestige} prestige. {_served(look, errand)}"
    return Account(theme, f"repair {repair.name}", outcome.strip())


def _performance(look: Outlook, card: str, errand: Errand) -> Account:
    piece = look.content.performances[card]
    theme = _patron_theme(look, errand) or "What pays, and places a token, for no materials?"
    outcome = f"It pays {piece.middle} from a total of {piece.middle_at}"
    outcome += f", or {piece.top} from {piece.top_at}. {_served(look, errand)}"
    return Account(theme, f"perform {piece.name}", outcome.strip())


_ACCOUNTS = {
    "salon": _patron,
    "guild": _instrument,
    "roughing": _instrument,
    "finishing": _finish,
    "repair": _repair,
    "perform": _performance,
}
