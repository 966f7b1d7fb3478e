"""The words that both front ends take besides moves."""

from collections.abc import Collection
from typing import NamedTuple


class Command(NamedTuple):
    name: str
    takes: str
    help: str
    also: tuple[str, ...] = ()


COMMANDS = (
    Command("hint", "", "a hint; ask again for more"),
    Command("do", "", "do it for me", ("do it", "do it for me")),
    Command("undo", "", "take back a move, or go back a step", ("back",)),
    Command("undo anyway", "", "undo past something revealed; the game becomes practice"),
    Command("moves", "WORD", "list the legal moves, with what each costs and brings"),
    Command("why", "MOVE", "why you cannot make a move; alone, all you cannot do"),
    Command("board", "PLACE", "look at the board, or at one place", ("look",)),
    Command("card", "NAME", "a card's values, and where each comes from"),
    Command("differs", "NAME", "my card differs: put in the values from your own box"),
    Command("rules", "QUESTION", "search the rules", ("rule",)),
    Command("explain", "", "the rule behind this decision", ("?",)),
    Command("tour", "", "the game in two minutes"),
    Command("log", "", "everything that has happened"),
    Command("jump", "STEP", "go to another step of the lesson"),
    Command("try", "MOVE", "in the lesson, see what another move would do", ("what if",)),
    Command("help", "", "this list"),
    Command("quit", "", "save and leave", ("exit",)),
)


def read_command(text: str, verbs: Collection[str] = ()) -> tuple[str, str] | None:
    """The command that `text` gives and what follows it. A game's own `verbs` come first."""
    words = text.split()
    lowered = [word.lower() for word in words]
    for command in COMMANDS:
        for name in (command.name, *command.also):
            size = name.count(" ") + 1
            rest = " ".join(words[size:])
            allowed = not rest or (command.takes and name not in verbs)
            if lowered[:size] == name.split() and allowed:
                return command.name, rest
    return None


def number_in(text: str, count: int) -> int | None:
    """The index that `text` picks from a list numbered 1 to `count`."""
    digits = text.strip().removesuffix(".")
    if digits.isascii() and digits.isdigit() and len(digits) < 6 and 1 <= int(digits) <= count:
        return int(digits) - 1
    return None
