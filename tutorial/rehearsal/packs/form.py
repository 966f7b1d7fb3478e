"""The form behind "my card differs": a card's values as text, and a check for each."""

from typing import Any, NamedTuple

from rehearsal.packs.field_help import example, meanings
from rehearsal.packs.writing import as_text
from rehearsal_engine import SetupError
from rehearsal_engine.core.content import Problems, Sourced, find_card, suggest
from rehearsal_engine.core.content.building import Builder
from rehearsal_engine.core.content.overlay import Names, Overlay
from rehearsal_engine.core.content.problems import Findings, quoted
from rehearsal_engine.core.content.shapes import (
    LISTS,
    Part,
    bare,
    choices,
    label,
    parts_of,
    values_of,
)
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


class Form(NamedTuple):
    part: str
    key: str
    title: str
    fields: list[FormField]


def card_form(rules: AnyRules, content: Any, key: str) -> Form:
    """`key` is a card's id, or a part that is not a deck, such as `dice`."""
    part, item = locate(rules, content, key)
    fields = []
    for name, field in values_of(part.kind).items():
        shape = field.type
        options = () if isinstance(bare(shape), LISTS) else choices(shape)
        if options and getattr(shape, "includes_none", False):
            options += ("none",)
        value = as_text(getattr(item, name), shape)
        meaning = meanings(part.kind).get(name, "")
        source = weakest_source(item, name)
        fields.append(FormField(name, label(name), value, source, example(shape), options, meaning))
    return Form(part.name, key, getattr(item, "name", label(key)), fields)


def field_problem(rules: AnyRules, content: Any, key: str, field: str, text: str) -> str:
    """Why `text` will not do for one field, or "" if it will."""
    part, _ = locate(rules, content, key)
    try:
        read_fields(content, part, {field: text})
    except Problems as error:
        problem = error.problems[0]
        return f"{problem.cause.removeprefix(f'{field}: ')} {problem.suggestion}"
    return ""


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
            builder.report(
                0, "", f"There is no field {quoted(name)}.", suggest(name, overlay.fields)
            )
        elif not plain and overlay.fields[name].required:
            builder.report(0, name, "This needs a value.", "Type what your card shows.")
        else:
            typed[name] = plain or "none", 0
    values = overlay.values(typed, "")
    findings.raise_any()
    return values
