"""The companion in plain lines."""

import sys
from collections.abc import Iterator

from rehearsal.controller.answer_draft import fitting
from rehearsal.controller.commands import number_in
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.plain.console import ask, say
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.companion import Conversation

HELP = (
    "Answer each question in words, or by its number in the list.",
    "undo: take back your last answer.",
    "board: your opponent's side of the table.",
    "again: repeat the instructions and the question.",
    "names: the names I know for this question. Add a few letters to narrow them.",
    "values: the card values you have typed. Then wrong and a number has one asked again.",
    "quit: save and leave.",
)


def run_companion(game: CompanionGame) -> int:
    say(f"{game.label}. Type help for the commands.")
    try:
        _converse(game)
    finally:
        game.close()
    if game.problem:
        raise RehearsalError(game.farewell)
    say([game.farewell] if game.farewell else [])
    return 0


def _converse(game: CompanionGame) -> None:
    heading, problem, fresh = "", "", True
    while True:
        if fresh:
            say(["", game.talk.heading] if game.talk.heading != heading else [""])
            say(_told(game.talk))
        if game.problem and game.problem != problem:
            print(game.problem, file=sys.stderr)
        heading, problem = game.talk.heading, game.problem
        if game.talk.over or (text := ask()) is None or text.lower() in ("quit", "exit"):
            return
        try:
            fresh = _handle(game, text)
        except RehearsalError as error:
            say(str(error))
            fresh = False


def _handle(game: CompanionGame, text: str) -> bool:
    """Whether to tell the instructions and the question afresh."""
    talk, question = game.talk, game.talk.question
    word, _, rest = text.lower().partition(" ")
    looked_up = _look_up(talk, word, rest)
    if looked_up is not None:
        say(looked_up)
        return False
    if word in ("undo", "back") and not rest:
        say("Taken back." if game.undo() else "There is nothing to undo.")
    elif word == "wrong":
        _forget(game, rest)
    elif text.lower() != "again":
        if text and question and question.kind == "continue":
            raise RehearsalError("Just press Enter to go on, or type help.")
        game.answer(text)
    return True


def _look_up(talk: Conversation, word: str, rest: str) -> list[str] | None:
    if word == "names":
        names = fitting(rest, talk.question.choices if talk.question else ())
        return [", ".join(names) or "I know no such name. Type it as it is on the card."]
    if rest:
        return None
    if word in ("help", "?"):
        return list(HELP)
    if word == "board":
        sections = [f"{title}: {'. '.join(lines)}." for title, lines in talk.summary()]
        return sections or ["It has nothing yet."]
    if word in ("values", "wrong"):
        notes = [f"{at}. {note.label}: {note.text}" for at, note in enumerate(talk.notes(), 1)]
        how = "Type wrong and a number to be asked for it again."
        return [*notes, how] if notes else ["You have typed no card values yet."]
    return None


def _forget(game: CompanionGame, text: str) -> None:
    notes = game.talk.notes()
    index = number_in(text, len(notes))
    if index is None:
        raise RehearsalError("Type values for the list, then wrong and a number from it.")
    game.forget(notes[index].key)
    say(f"Forgotten. {notes[index].label} will be asked for when it is next needed.")


def _told(talk: Conversation) -> Iterator[str]:
    for each in talk.instructions:
        yield f"{each.text} Why: {each.why}" if each.why else each.text
    if question := talk.question:
        yield f"{question.text} {question.help}".strip()
        if question.kind in ("choice", "several"):
            yield from (f"{at}. {choice}" for at, choice in enumerate(question.choices, 1))
