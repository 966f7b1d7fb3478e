"""The form behind "my card differs" and for a new card: values as text, and a check for each."""

from typing import Any, NamedTuple

from rehearsal.packs.field_help import example, meanings, options, suggestions
from rehearsal.packs.writing import as_text
from rehearsal_engine import SetupError
from rehearsal_engine.core.content import Problems, Sourced, TextValue, find_card, suggest
from rehearsal_engine.core.content.building import Builder
from rehearsal_engine.core.content.overlay import Names, Overlay
from rehearsal_engine.core.content.problems import Findings, quoted, sentence
from rehearsal_engine.core.content.shapes import Part, label, parts_of, slug, values_of
from rehearsal_engine.core.content.sources import weakest_source
from rehearsal_engine.core.content.text import tidy
from rehearsal_engine.core.rules import AnyRules


class FormField(NamedTuple):
    name: str
    label: str
    value: str
    source: str
    """A list that is partly a stand-in counts as a stand-in."""
    example: str
    choices: tuple[str, ...]
    """Empty unless the value is exactly one of these."""
    help: str
    required: bool = False
    """Whether it may not be left empty."""
    suggestions: tuple[str, ...] = ()
    """Phrases that show all that can be written here, for completion."""


class Form(NamedTuple):
    part: str
    key: str
    title: str
    fields: list[FormField]


def card_form(rules: AnyRules, content: Any, key: str) -> Form:
    """`key` is a card's id, or a part that is not a deck, such as `dice`."""
    part, item = locate(rules, content, key)
    fields = [
        _field(part, name, as_text(getattr(item, name), field.type), weakest_source(item, name))
        for name, field in values_of(part.kind).items()
    ]
    return Form(part.name, key, getattr(item, "name", label(key)), fields)


def blank_form(rules: AnyRules, deck: str, name: str = "") -> Form:
    """The form for a card that `deck` lacks, to be saved by `add_card`. It has no key yet."""
    part = deck_called(rules, deck)
    fields = [_field(part, f, name if f == "name" else "", "owner") for f in values_of(part.kind)]
    return Form(deck, "", f"{label(deck)}: a new card", fields)


def _field(part: Part, name: str, value: str, source: str) -> FormField:
    field, why = values_of(part.kind)[name], meanings(part.kind).get(name, "")
    hint, choices, phrases = example(field.type), options(field.type), suggestions(field.type)
    return FormField(name, label(name), value, source, hint, choices, why, field.required, phrases)


def field_problem(rules: AnyRules, content: Any, key: str, field: str, text: str) -> str:
    """Why `text` will not do for one field, or "" if it will."""
    return _problem(content, locate(rules, content, key)[0], field, text)


def say_back(rules: AnyRules, content: Any, key: str, field: str, text: str) -> str:
    """How a `text` with no problem was understood, or "" if there is nothing to add to it."""
    return _in_words(read_fields(content, locate(rules, content, key)[0], {field: text})[field])


def _in_words(value: Any) -> str:
    """Entries that refer to each other, as a tree's steps do, put their whole list into words."""
    first = value[0] if isinstance(value, tuple) and value else None
    if first and hasattr(first, "list_in_words"):
        return str(first.list_in_words(value))
    entries = value if isinstance(value, tuple) else (value,)
    return "; ".join(each.in_words() for each in entries if isinstance(each, TextValue))


def new_card_problem(rules: AnyRules, content: Any, deck: str, field: str, text: str) -> str:
    """As `field_problem`, for a field of `blank_form`."""
    part = deck_called(rules, deck)
    fields = values_of(part.kind)
    if not text.strip() and field in fields and not fields[field].required:
        return ""
    if (problem := _problem(content, part, field, text)) or field != "name":
        return problem
    cards = getattr(content, deck)
    if twin := Names(cards.values()).find(text):
        return (
            f"{quoted(cards[twin].name)} is already in this deck. Correct that card, "
            f"or for a second copy use a name such as {quoted(f'{text.strip()} 2')}."
        )
    return "" if slug(text) else "A name needs a letter or a digit. Type what your card shows."


def _problem(content: Any, part: Part, field: str, text: str) -> str:
    try:
        _in_words(read_fields(content, part, {field: text})[field])
    except Problems as error:
        problem = error.problems[0]
        return f"{problem.cause.removeprefix(f'{field}: ')} {problem.suggestion}"
    except ValueError as error:
        return sentence(str(error))
    return ""


def deck_called(rules: AnyRules, name: str) -> Part:
    decks = {part.name: part for part in parts_of(rules.content_type).values() if part.is_deck}
    if name not in decks:
        raise SetupError(f"There is no deck {quoted(name)}. {suggest(name, decks)}")
    return decks[name]


def locate(rules: AnyRules, content: Any, key: str) -> tuple[Part, Sourced]:
    parts = parts_of(rules.content_type)
    if key in parts and not parts[key].is_deck:
        return parts[key], getattr(content, key)
    found = find_card(content, key)
    if found is None:
        raise SetupError(f"There is no card {quoted(key)} in this game.")
    return parts[found[0]], found[1]


def read_fields(content: Any, part: Part, texts: dict[str, str]) -> dict[str, Any]:
    """The values that were typed into a form. An emptied field means none."""
    findings = Findings()
    builder = Builder(label(part.name), findings)
    current = getattr(content, part.name)
    known = current.values() if part.is_deck else [current]
    overlay = Overlay(builder, part.kind, known, Names.of(content))
    typed = {}
    for name, text in texts.items():
        plain = " ".join(tidy(text).split())
        if name not in overlay.fields:
            cause = f"There is no field {quoted(name)}."
            builder.report(0, "", cause, suggest(name, overlay.fields))
        elif not plain and overlay.fields[name].required:
            builder.report(0, name, "This needs a value.", "Type what your card shows.")
        else:
            typed[name] = plain or "none", 0
    values = overlay.values(typed, "")
    findings.raise_any()
    return values
