"""Events in words, as one seat may hear them."""

from typing import NamedTuple

from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.rules import Told
from rehearsal_engine.core.view import may_see
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.events import Event
from rehearsal_engine.luthier.model.goods import KINDS, MATERIALS, TRACKS, amount
from rehearsal_engine.luthier.model.state import AI, Luthier, mention
from rehearsal_engine.luthier.model.vocabulary import SPACES, place_name
from rehearsal_engine.luthier.play import scoring
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.text import ai_narration
from rehearsal_engine.luthier.text.faces import summary

_ORDINALS = ("first", "second", "third", "fourth")
_LOSSES = {"patience": "lose", "storage": "lose", "apprentices": "send"}
_THIRD_PERSON = {"have": "has", "go": "goes", "pass": "passes"}


class Teller(NamedTuple):
    game: Luthier
    seat: str
    """Whom the event is about."""
    own: bool
    """Whether that seat is listening."""

    def name(self, card: str) -> str:
        return self.game.content.name(card)

    def who(self, seat: str) -> str:
        """A person who plays alone is "you"."""
        return "you" if self.game.people == (seat,) else mention(self.game, seat)

    def does(self, verb: str) -> str:
        if self.game.people == (self.seat,):
            return f"You {verb}"
        plain = verb + ("es" if verb.endswith(("sh", "ch")) else "s")
        name = "The AI" if self.seat == AI else self.game.name_of(self.seat)
        return f"{name} {_THIRD_PERSON.get(verb, plain)}"


def tell(game: Luthier, event: Event, seat: str) -> Told | None:
    about = event[1]
    t = Teller(game, about, may_see(seat, about))
    content, name, does = game.content, t.name, t.does
    match event[0]:
        case "holding":
            _, _, kind, before, after, rule = event
            verb = "gain" if after > before else _LOSSES.get(rule, "spend")
            place = "tracks" if kind in TRACKS else "storage" if kind in MATERIALS else ""
            text = f"{does(verb)} {amount(kind, abs(after - before))}."
            return Told(text, rule, place, change=(KINDS[kind], before, after))
        case "no_room":
            _, _, count = event
            most = f"{content.numbers.max_apprentices}{mark(content.numbers, 'max_apprentices')}"
            text = f"{does('have')} no room for {counted(count, 'more apprentice')}"
            return Told(f"{text}: the limit is {most}.", "apprentices")
        case "power":
            _, _, card, rule = event
            step = content.tracks[card]
            text = f"{does('gain')} an ability: {step.powers.in_words()}{mark(step, 'powers')}."
            return Told(text, rule, "tracks")
        case "ability":
            _, _, words = event
            return Told(f"{does('use')} an ability: {words}.", "abilities", "tracks")
        case "adjusted":
            _, _, kind, by = event
            text = f"{does('adjust')} by hand: {'+' if by > 0 else '−'}{amount(kind, abs(by))}."
            return Told(text, "abilities")
        case "drew":
            _, _, card = event
            drawn = f"the {name(card)}" if card and t.own else "an instrument card"
            text = f"{does('draw')} {drawn if card else 'nothing: the deck is empty'}."
            return Told(text, "guild", "hand")
        case "specialist":
            _, _, card = event
            text = f"{does('take')} {name(card)}: {summary(content.cards[card])}."
            return Told(text, "specialists", "specialists")
        case "no_specialist":
            text = f"{does('go')} without a specialist: the display has run out."
            return Told(text, "specialists", "specialists")
        case "family":
            _, _, card = event
            return Told(f"{does('play')} the {name(card)} family.", "family")
        case "first_instrument":
            _, _, card, roughed = event
            if roughed:
                text = f"{does('start')} with the {name(card)} on the Finishing Bench."
                return Told(text, "family", "finishing")
            kept = f"the {name(card)}" if t.own else "an instrument card"
            return Told(f"{does('keep')} {kept}.", "setup", "hand")
        case "goal":
            _, _, card = event
            kept = f"the goal {name(card)}" if t.own else "a secret goal"
            return Told(f"{does('keep')} {kept}.", "goals", "goals")
        case "seated":
            _, _, card, space = event
            text = f"{does('seat')} {name(card)} in the {SPACES[space]} space."
            return Told(text, "patron-space", "patrons")
        case "round":
            _, _, number, *order = event
            text = f"Round {number} begins. Turn order: {', '.join(map(t.who, order))}."
            return Told(text, "start-of-round")
        case "workers":
            _, _, *numbers = event
            text = f"{does('have')} workers {listed(map(str, numbers))}."
            return Told(text, "workers", "workers")
        case "gift":
            _, _, card, index, rule = event
            gift = content.patrons[card].gifts[index]
            mood = "waits a round longer" if rule == "gift" else "is won over"
            return Told(f"{name(card)} {mood} and gives {t.who(about)} {gift}.", rule, "patrons")
        case "left":
            _, _, card, unmet = event
            text = f"{name(card)} runs out of patience and leaves {t.who(about)}"
            text += f", with {counted(unmet, 'requirement')} unmet."
            return Told(text, "patience", "patrons")
        case "benched":
            _, _, card, rule = event
            return Told(f"{does('put')} the {name(card)} on the Roughing Bench.", rule, "roughing")
        case "unbenched":
            _, _, card = event
            return Told(f"{does('take')} the {name(card)} back into hand.", "bench", "roughing")
        case "placed":
            _, _, location, number, apprentices = event
            worker = f"worker {number}" if t.own else "a worker"
            helped = f" with {counted(apprentices, 'apprentice')}" if apprentices else ""
            text = f"{does('place')} {worker}{helped} at {place_name(location)}."
            return Told(text, "planning", location)
        case "resolution":
            return Told("All workers are placed. Resolution begins.", "turn")
        case "opened":
            _, _, location = event
            if about == AI:
                return None  # It announces its own choice, with the reason.
            return Told(f"{does('open')} {place_name(location)}.", "turn", location)
        case "revealed":
            _, _, location, number, skill = event
            helped = f", for skill {skill}" if skill != number else ""
            return Told(f"{does('reveal')} worker {number}{helped}.", "priority", location)
        case "next_order":
            _, _, position = event
            text = f"{does('take')} {_ORDINALS[position - 1]} place in the next turn order."
            return Told(text, "turn-order", "balcony")
        case "took":
            _, _, row, card = event
            verb = {"perform": "perform", "repair": "complete"}.get(row, "take")
            return Told(f"{does(verb)} {'the ' if row == 'guild' else ''}{name(card)}.", row, row)
        case "search":
            _, _, row, back, card = event
            found = "nothing, at no cost"
            if card:
                found = name(card) if t.own or row != "guild" else "a card"
            return Told(f"{does('search')} the deck for {back}: {found}.", "search", row)
        case "instead":
            _, _, location, index = event
            goods = alternatives(game, location)[index]
            return Told(f"{does('take')} {goods} at {place_name(location)}.", location, location)
        case "rolled":
            _, _, *notes = event
            text = f"{does('roll')} {listed(map(str, notes))}: {counted(sum(notes), 'note')}."
            return Told(text, "dice", "perform")
        case "rerolled":
            _, _, before, after = event
            text = f"{does('re-roll')} a {before}, which becomes a {after}."
            return Told(text, "dice", "perform")
        case "purple":
            _, _, face = event
            shown = f"{content.dice.purple[face - 1]}{mark(content.dice, 'purple')}"
            return Told(f"The purple die shows {shown}.", "purple-die", "perform")
        case "performed":
            _, _, card, total, reached = event
            text = f"{does('total')} {total}: the {reached} level of {name(card)}."
            return Told(text, "perform", "perform")
        case "made":
            _, _, bench, card = event
            made = f"{does('rough')} out" if bench == "roughing" else does("finish")
            return Told(f"{made} the {name(card)}.", bench, bench)
        case "idle":
            _, _, bench = event
            return Told(f"{does('make')} nothing at {place_name(bench)}.", bench, bench)
        case "token":
            _, _, chair, token, takes, holder = event
            article = "an" if token == "instrument" else "a"
            text = f"{does('place')} {article} {token} token in the {name(chair)} chair"
            if takes and holder:
                text += f", stealing First Chair from {t.who(holder)}."
                return Told(text, "steal-chair", "pit")
            if takes:
                return Told(f"{text}, as First Chair.", "first-chair", "pit")
            return Told(f"{text}. First Chair stays with {t.who(holder)}.", "pit", "pit")
        case "gave":
            _, _, card, patron, index = event
            need = "the primary" if content.patrons[patron].is_primary(index) else "a secondary"
            given = f"the {name(card)}" if card in content.instruments else name(card)
            text = f"{does('give')} {given} to {name(patron)}, meeting {need} requirement."
            return Told(text, "requirements", "patrons")
        case "completed":
            _, _, card = event
            powers = content.patrons[card].powers
            ability = f" For the rest of the game: {powers.in_words()}." if powers else ""
            return Told(f"{does('complete')} {name(card)}.{ability}", "complete-patron", "patrons")
        case "claimed":
            _, _, card, level = event
            return Told(f"{does('claim')} level {level} of {name(card)}.", "awards", "awards")
        case "unlocked":
            _, _, card = event
            unlock = content.unlocks[card]
            text = f"{does('unlock')} {name(card)}: {summary(unlock)}{mark(unlock, 'powers')}."
            return Told(text, "unlocks", "awards")
        case "market":
            return Told(f"{does('go')} to the market.", "market", "market")
        case "traded":
            _, _, verb, kind, count, money = event
            return Told(f"{does(verb)} {amount(kind, count)} for ${money}.", "market", "market")
        case "passed":
            return Told(f"{does('pass')}.", "pass")
        case "tidy":
            _, _, market = event
            prices = summary(content.cards[market])
            text = f"End of Round: tier I cards leave and the rows refill. Prices: {prices}."
            return Told(text, "end-of-round", "market")
        case "play_on":
            _, _, *leavers = event
            gone = f" Leaving the table: {listed(map(game.name_of, leavers))}." if leavers else ""
            return Told(f"Playing on from the lesson, by our house rule.{gone}", "play-on")
        case "over":
            sentences = ["The last round is over."]
            for scorer, parts in scoring.end_points(game).items():
                sources = ", ".join(f"{source} {n}" for source, n in parts.items() if n)
                adds = t._replace(seat=scorer).does("add")
                adds += f" {sum(parts.values())} in final scoring"
                sentences.append(f"{adds}: {sources}." if sources else f"{adds}.")
            return Told(" ".join(sentences), "final-scoring")
    return ai_narration.tell(game, event)
