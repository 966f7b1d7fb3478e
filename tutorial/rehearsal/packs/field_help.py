"""What to tell someone about a field: taken from the models, so that it cannot go stale."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise

from msgspec import inspect as shapes

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.shapes import (
    LISTS,
    Shape,
    bare,
    choices,
    entry_shape,
    label,
    parts_of,
    values_of,
)
from rehearsal_engine.core.rules import AnyRules

VARY = "Each line is an example. Change its numbers, goods, families and eras to match your card."
_CHOICES_SHOWN = 7


@cache
def meanings(kind: type) -> dict[str, str]:
    """The docstring under each field of a model that has one."""
    found = {}
    for model in reversed(kind.__mro__):
        if model.__module__.startswith("rehearsal"):
            (definition,) = ast.parse(textwrap.dedent(inspect.getsource(model))).body
            assert isinstance(definition, ast.ClassDef)
            for pair in pairwise(definition.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = " ".join(text.replace("`", "").split())
    return found


def options(shape: Shape) -> tuple[str, ...]:
    """Empty unless the whole value is exactly one of a few words."""
    words = () if isinstance(bare(shape), LISTS) else choices(shape)
    return (*words, "none") if words and getattr(shape, "includes_none", False) else words


def suggestions(shape: Shape) -> tuple[str, ...]:
    """The vocabulary of a value, or of each entry of a list, as phrases that can be typed."""
    entry = entry_shape(shape)
    if isinstance(entry, shapes.CustomType) and issubclass(entry.cls, TextValue):
        return tuple(entry.cls.phrases()) if entry.cls.phrases()[1:] else ()
    return ()


def vocabulary(rules: AnyRules) -> dict[str, tuple[str, ...]]:
    """Each set of phrases, under the labels of the fields that take it."""
    fields: dict[tuple[str, ...], list[str]] = {}
    for part in parts_of(rules.content_type).values():
        for name, field in values_of(part.kind).items():
            if phrases := suggestions(field.type):
                fields.setdefault(phrases, []).append(label(name))
    return {", ".join(dict.fromkeys(names)): phrases for phrases, names in fields.items()}


def vocabulary_page(rules: AnyRules) -> str:
    """As Markdown, for a pack's guide and for the manual."""
    text = "".join(
        f"\n### {fields}\n\n" + "".join(f"- `{phrase}`\n" for phrase in phrases)
        for fields, phrases in vocabulary(rules).items()
    )
    return text and f"\n## The vocabulary\n\n{VARY}\n{text}"


def example(shape: Shape) -> str:
    """A hint that is short enough for a spreadsheet cell."""
    entry = entry_shape(shape)
    if words := choices(shape):
        hint = " / ".join(words[:_CHOICES_SHOWN]) + " / …" * (len(words) > _CHOICES_SHOWN)
    elif isinstance(entry, shapes.CustomType) and issubclass(entry.cls, TextValue):
        hint = f"e.g. {entry.cls.example}"
    else:
        hint = "number" if isinstance(entry, shapes.IntType) else "text"
    return f"{hint}; next; …" if isinstance(bare(shape), LISTS) else hint
