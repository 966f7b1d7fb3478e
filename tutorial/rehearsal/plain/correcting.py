"""“My card differs” and the coverage page, in plain lines."""

from collections.abc import Iterator
from typing import NamedTuple

from rehearsal.controller.corrections import Box, apply, known_share, outlook, totals
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.session import Session
from rehearsal.packs import Coverage, Form
from rehearsal.plain.console import ask, say
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import listed, words

_HERE = "here"


class Correction(NamedTuple):
    """`NAME: FIELD = VALUE`. With the name alone, it only asks to see the values."""

    name: str
    values: dict[str, str]

    @classmethod
    def read(cls, text: str) -> "Correction":
        name, _, rest = text.partition(":")
        pairs = [part.partition("=") for part in rest.split("|") if part.strip()]
        if "=" in name or not all(equals for _, equals, _ in pairs):
            raise RehearsalError("Write a correction as NAME: FIELD = VALUE")
        return cls(name.strip(), {"_".join(words(field)): text.strip() for field, _, text in pairs})


def differs(session: Session, text: str) -> Iterator[str]:
    """The command at the table. `differs here …` also corrects the game under way."""
    first, _, rest = text.partition(" ")
    here = first.lower() == _HERE
    try:
        box = Box(session.game.name, session.pack)
        correction = Correction.read(rest if here else text)
        key = _key(box, correction.name)
        if not (correction.values or here):
            yield from _form(box.form(key), "differs ")
            return
        if correction.values:
            yield _save(box, key, correction.values)
        found = outlook(session, box, key)
    except RehearsalError as error:
        yield str(error)
        return
    if found.game is None:
        yield found.text
    elif here:
        apply(session, found)
        yield "This game now uses your values."
    else:
        yield f"{found.text} For that, type: differs {_HERE} {key}"


def run_cards(box: Box) -> int:
    parts = box.coverage()
    say(f"Where {box.rules.title}'s values come from. A stand-in is ours, not the published one.")
    say(f"{part.label}: {_counted(part.counts)}" for part in parts)
    say(f"All values: {_counted(totals(parts))}")
    say("Type the name of a deck to list it, or of a card to correct it, or quit.")
    while (text := ask()) is not None and text.lower() not in ("quit", "exit"):
        try:
            say(_answer(box, text))
        except RehearsalError as error:
            say(str(error))
    return 0


def _answer(box: Box, text: str) -> list[str]:
    correction = Correction.read(text)
    part = _part(box, correction.name)
    if part is not None and part.cards:
        return [f"{c.title}: {c.known} of {c.values} values known." for c in box.cards(part.part)]
    key = _key(box, correction.name)
    return [_save(box, key, correction.values)] if correction.values else _form(box.form(key), "")


def _counted(counts: dict[str, int]) -> str:
    some = ", ".join(f"{count} {source}" for source, count in counts.items() if count)
    return f"{known_share(counts)}% known ({some})."


def _part(box: Box, name: str) -> Coverage | None:
    return next((part for part in box.coverage() if words(part.part) == words(name)), None)


def _key(box: Box, name: str) -> str:
    part = _part(box, name)
    if part is not None and not part.cards:
        return part.part
    if sheet := Lookup(box.rules, box.content).card_called(name):
        return sheet.id
    others = listed((part.part for part in box.coverage() if not part.cards), "or")
    raise RehearsalError(f"No card has that name. Name a card, or {others}.")


def _form(form: Form, command: str) -> list[str]:
    fields = [
        f"  {each.label}: {each.value} ({each.source}). Expected: {each.example}"
        for each in form.fields
    ]
    last = form.fields[-1]
    how = f"{command}{form.key}: {last.label.lower()} = {last.value}"
    return [form.title, *fields, f"Correct a value like this, with | between several. {how}"]


def _save(box: Box, key: str, values: dict[str, str]) -> str:
    for field, text in values.items():
        if problem := box.problem(key, field, text):
            raise RehearsalError(f"Nothing was saved. {problem}")
    box.save(key, values)
    return f"Saved {box.form(key).title}. {box.news()}"
