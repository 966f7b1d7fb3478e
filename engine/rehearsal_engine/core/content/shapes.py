"""What a content type looks like, for readers, templates, forms and schemas."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from msgspec import inspect, structs

from rehearsal_engine.core.content.sources import SOURCES, Sourced
from rehearsal_engine.core.content.values import TextValue
from rehearsal_engine.core.words import words

Shape = inspect.Type
LISTS = (inspect.VarTupleType, inspect.ListType, inspect.SetType, inspect.FrozenSetType)
NESTED = (inspect.StructType, inspect.DictType, inspect.AnyType, inspect.TupleType)


class Part(NamedTuple):
    """One field of a game's content: a deck of cards of `kind`, or a single `kind`."""

    name: str
    kind: Any
    is_deck: bool


def parts_of(content_type: type) -> dict[str, Part]:
    parts = {}
    for field in structs.fields(content_type):
        is_deck = get_origin(field.type) is dict
        kind = get_args(field.type)[1] if is_deck else field.type
        parts[field.name] = Part(field.name, kind, is_deck)
    return parts


shape_of: Callable[[Any], Shape] = cache(inspect.type_info)


def bare(shape: Shape) -> Shape:
    """`shape` without its description, and without the choice of being empty."""
    if isinstance(shape, inspect.Metadata):
        return bare(shape.type)
    if isinstance(shape, inspect.UnionType):
        others = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
        return bare(others[0]) if len(others) == 1 else shape
    return shape


def entry_shape(shape: Shape) -> Shape:
    """The shape of one entry of a list, or of the value itself if it is no list."""
    shape = bare(shape)
    return bare(shape.item_type) if isinstance(shape, LISTS) else shape


def is_flat(shape: Shape) -> bool:
    """Whether a value is a word, a number, a phrase or a simple list of them."""
    entry = entry_shape(shape)
    members = entry.types if isinstance(entry, inspect.UnionType) else (entry,)
    return not any(isinstance(each, NESTED + LISTS) for each in members)


@cache
def fields_of(kind: type) -> dict[str, inspect.Field]:
    shape = shape_of(kind)
    assert isinstance(shape, inspect.StructType)
    return {field.name: field for field in shape.fields}


@cache
def values_of(kind: type[Sourced]) -> dict[str, inspect.Field]:
    """The fields that hold game values, the name first."""
    fields = [each for each in fields_of(kind).values() if each.name not in ("id", *SOURCES)]
    return {each.name: each for each in sorted(fields, key=lambda each: each.name != "name")}


def squashed(text: str) -> str:
    """`Middle At`, `middle_at` and `MIDDLE-AT` squash alike."""
    return "".join(words(text))


def slug(text: str) -> str:
    """`Ludwig II` as the id `ludwig-ii`."""
    return "-".join(words(text.replace("+", " ")))


def label(name: str) -> str:
    """`middle_at` as a heading: `Middle at`."""
    first, *rest = name.split("_")
    return " ".join(("AI" if first == "ai" else first.capitalize(), *rest))


def choices(shape: Shape) -> tuple[str, ...]:
    """The words that a value, or each entry of a list, is chosen from."""
    entry = entry_shape(shape)
    if isinstance(entry, inspect.BoolType):
        return ("yes", "no")
    return tuple(map(str, entry.values)) if isinstance(entry, inspect.LiteralType) else ()


def described(shape: Shape) -> str:
    """What to type for a value, in a few words."""
    shape = bare(shape)
    if not is_flat(shape):
        return "nested YAML"
    if isinstance(shape, LISTS):
        return f"a list with ; between entries, each {described(shape.item_type)}"
    if options := choices(shape):
        return f"one of: {', '.join(options)}"
    if isinstance(shape, inspect.IntType):
        bounded = shape.ge is not None and shape.le is not None
        return f"a whole number from {shape.ge} to {shape.le}" if bounded else "a whole number"
    if isinstance(shape, inspect.CustomType) and issubclass(shape.cls, TextValue):
        return f"a phrase such as “{shape.cls.example}”"
    return "text"
