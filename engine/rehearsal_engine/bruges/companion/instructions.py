"""The Automa's events as things to do at the table."""

from rehearsal_engine.bruges.model.effect_text import price_text
from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import SIDES, STRIKE_AT, THREATS
from rehearsal_engine.bruges.text import narration
from rehearsal_engine.bruges.text.automa import REASONS, reason_text, split_reasons
from rehearsal_engine.core.companion import Instruction
from rehearsal_engine.core.state import Event
from rehearsal_engine.core.words import counted, listed

NONE_TO_LOSE = "It has none to lose."
EXTRA_HOUSE = "A person's effect builds its house even if the Automa has an empty one."
_NARRATED = ("walk", "automa-die", "stay", "shielded", "no-card", "no-effect")
"""Events with nothing to move, which read as they do in the app's own game."""


def instruction(game: Bruges, event: Event) -> Instruction | None:
    if event[0] in _NARRATED:
        told = narration.tell(game, event, "")
        return Instruction(told.text, told.why, told.rule)
    (kind, _, *details), reasons = split_reasons(event)
    happened = (kind, *details)
    text = _action(game, happened) or _loss(game, happened) or _upkeep(game, happened)
    if not text:
        return None
    if kind == "draw" and details[-1]:
        why = f"{reason_text(game.content, reasons)} {EXTRA_HOUSE}"
        return Instruction(text, why, "ai-persons")
    rule = REASONS[reasons[-1]][0] if reasons else ""
    return Instruction(text, reason_text(game.content, reasons), rule)


def _its(game: Bruges, *cards: str) -> str:
    """A card is nameless only if pips alone picked it, so its colour is enough to find it."""
    faces = [game.content.cards[card] for card in cards if card]
    return listed(
        f"its {f.name}{_aside(f.colour)}" if f.name else f"its {f.colour} card" for f in faces
    )


def _aside(colour: str) -> str:
    """Quick mode knows no colours."""
    return f" ({colour})" if colour else ""


def _paid(before: int, after: int) -> str:
    return f"It pays {price_text(before - after)}, and has {after} left."


def _action(game: Bruges, event: Event) -> str:
    match event:
        case ("workers", card, before, after):
            return f"Discard {_its(game, card)}. Give it {after - before} workers of any colour."
        case ("guilders", card, before, after):
            taken = counted(after - before, "guilder")
            return f"Discard {_its(game, card)}. Give it {taken}: it now has {after}."
        case ("threat" | "calm" as kind, card, colour, count, before, after):
            first = f"Discard {_its(game, card)}. " if kind == "threat" else ""
            threats = counted(count, f"{colour} threat")
            return f"{first}Return {threats}. Move its score from {before} to {after}."
        case ("canal" | "dig" as kind, card, side, space, before, after):
            first = f"Discard {_its(game, card)}. " if kind == "canal" else ""
            token = f"Put a token on space {space} of its {SIDES[side]} canal."
            return f"{first}{token} {_paid(before, after)}"
        case ("house", card, _, count):
            return f"Lay {_its(game, card)} face down as house {count}. Return one of its workers."
        case ("recruit", card, house, before, after):
            return f"Put {_its(game, card)} in house {house + 1}. {_paid(before, after)}"
        case ("use", card, worker):
            verb = "Put one of its workers on" if worker else "Turn"
            return f"{verb} {_its(game, card)}: it is used this round."
        case ("discard", card):
            return f"Discard {_its(game, card)}."
        case ("inn", card):
            return f"Put {_its(game, card)} in the Inn."
    return ""


def _loss(game: Bruges, event: Event) -> str:
    match event:
        case ("threatened", colour, count) if count == STRIKE_AT:
            return f"That is its third {colour} threat: {THREATS[colour]}! Return all three."
        case ("threatened", colour, count):
            return f"Give it a {colour} threat: it now has {count}."
        case ("spared", *_) | ("flood", 0):
            return NONE_TO_LOSE
        case ("flood", lost):
            return f"Return its {counted(lost, 'worker')}. Any on cards stay."
        case ("lost-canal", _, side, _):
            return f"Remove the outermost token of its {SIDES[side]} canal."
        case ("lost-person", _, person, pet):
            return f"Discard {_its(game, person, pet)}."
        case ("lost-house", _, at, colour, person, pet):
            back = f" Put {_its(game, person, pet)} at the right end of its hand."
            return f"Discard its house {at + 1}{_aside(colour)}.{back if person or pet else ''}"
        case ("lost-resting", _, card):
            return f"Return the worker on {_its(game, card)}, and turn that card: it stays used."
        case ("worker-freed", card):
            return f"Move the worker that was on {_its(game, card)} back to its supply."
    return ""


def _upkeep(game: Bruges, event: Event) -> str:
    match event:
        case ("draw", side, colour, built):
            where = "as a new house" if built else "at the right end of its hand"
            return f"Take the {colour} card from the {SIDES[side]} pile. Lay it face down {where}."
        case ("advance", cost, step):
            return f"Move it to reputation step {step}. It pays {price_text(cost)}."
        case ("change", "points" | "reputation" as what, before, after, _) if before != after:
            return f"Move its {'score' if what == 'points' else what} from {before} to {after}."
        case ("change", what, before, after, _) if before != after:
            amount = counted(abs(after - before), "guilder" if what == "guilders" else "worker")
            return f"Give it {amount}." if after > before else f"Take {amount} from it."
        case ("statue", points) if points:
            return f"Give it the statue worth {points}."
        case ("majority", majority, _):
            return f"Turn its {majority} majority marker."
        case ("workers-back", count):
            return f"Move the {counted(count, 'worker')} on its cards back to its supply."
    return ""
