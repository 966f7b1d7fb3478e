"""What to tell someone about a field: taken from the models, so that it cannot go stale."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise

from msgspec import inspect as shapes

from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.shapes import LISTS, Shape, bare, choices, entry_shape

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
