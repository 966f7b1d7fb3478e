"""Builds typed values from the mappings, lists and strings of a file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec import inspect

from rehearsal_engine.core.content.problems import (
    Findings,
    Unreadable,
    line_of,
    nearest,
    quoted,
    sentence,
    suggest,
)
from rehearsal_engine.core.content.scalars import means_empty, read_scalar
from rehearsal_engine.core.content.shapes import (
    LISTS,
    Shape,
    bare,
    described,
    fields_of,
    shape_of,
    squashed,
)
from rehearsal_engine.core.words import counted, listed

T = TypeVar("T")
FAILED: Any = object()
"""In place of a value whose problem has been reported."""
_COLLECTIONS = dict(zip(LISTS, (tuple, list, set, frozenset), strict=True))
_MAPPINGS = (inspect.StructType, inspect.DictType)
_DATE = re.compile(r"\d\d?/\d\d?/(\d{4}|[2-9]\d)|(0\d/\d\d|\d\d/0\d)/\d\d")
"""A spreadsheet takes the list `2/4` for a date, and saves it with a year: `02/04/26`."""
_COMMA = re.compile(r",(?! *$|00\b)")


def build(data: Any, kind: type[T], where: Path | str) -> T:
    """`data` from `read_yaml` as a `kind`. Raises `Problems` with all that is wrong."""
    findings = Findings()
    value: T = Builder(where, findings).value(data, shape_of(kind), line_of(data), "")
    findings.raise_any()
    return value


class Builder:
    """Each method takes the line of its data and a trail such as `p1, top_at` for messages."""

    def __init__(self, file: Path | str, findings: Findings) -> None:
        self.file, self.findings = file, findings

    def report(self, line: int, trail: str, cause: str, suggestion: str) -> Any:
        self.findings.add(self.file, line, f"{trail}: {cause}" if trail else cause, suggestion)
        return FAILED

    def value(self, data: Any, shape: Shape, line: int, trail: str) -> Any:
        before = len(self.findings)
        try:
            value = self._value(data, shape, line, trail)
        except Unreadable as error:
            return self.report(line, trail, error.cause, error.suggestion)
        return value if len(self.findings) == before else FAILED

    def entries(
        self, data: Mapping[str, Any], known: Iterable[str], line: int, trail: str
    ) -> Iterator[tuple[str, Any, int]]:
        """(field, its data, its line) for each entry, however its name is spelt."""
        names = list(known)
        seen = set()
        for key, entry in data.items():
            at = line_of(data, key, line)
            name = key if key in names else field_named(key, names)
            if name is None:
                cause = f"There is no field {quoted(key)}."
                self.report(at, trail, cause, _mend(key, entry, names))
            elif name in seen:
                self.report(at, trail, f"{quoted(name)} is given twice.", "Keep one of them.")
            else:
                seen.add(name)
                yield name, entry, at

    def written(self, data: Any, known: Iterable[str], line: int, trail: str) -> Any:
        """The data and the line of each field that is not left blank."""
        if not isinstance(data, Mapping):
            return {} if means_empty(data) else self.report(line, trail, *_not_a_mapping(data))
        found = self.entries(data, known, line, trail)
        return {name: (v, at) for name, v, at in found if not isinstance(v, str) or v.strip()}

    def struct(self, data: Any, kind: type, line: int, trail: str, **given: Any) -> Any:
        if not isinstance(data, Mapping) and not means_empty(data):
            return self.report(line, trail, *_not_a_mapping(data))
        fields = {field.encode_name: field for field in fields_of(kind).values()}
        before = len(self.findings)
        entries = data if isinstance(data, Mapping) else {}
        for name, entry, at in self.entries(entries, fields, line, trail):
            field = fields[name]
            if entry != "" or field.required or isinstance(field.type, inspect.StrType):
                given[field.name] = self.value(entry, field.type, at, joined(trail, name))
        if missing := [n for n, each in fields.items() if each.required and each.name not in given]:
            advice = f"For {missing[0]}, write {described(fields[missing[0]].type)}."
            self.report(line, trail, f"There is no value for {listed(missing)}.", advice)
        return self.made(kind, given, line, trail) if len(self.findings) == before else FAILED

    def made(self, kind: type, values: Mapping[str, Any], line: int, trail: str) -> Any:
        try:
            return kind(**values)
        except (TypeError, ValueError) as error:
            return self.report(line, trail, sentence(str(error)), "Check these values.")

    def _value(self, data: Any, shape: Shape, line: int, trail: str) -> Any:
        if isinstance(shape, inspect.AnyType):
            return data
        if isinstance(shape, inspect.Metadata):
            return self._value(data, shape.type, line, trail)
        if isinstance(shape, inspect.UnionType):
            return self._union(data, shape, line, trail)
        if isinstance(shape, inspect.StructType):
            return self.struct(data, shape.cls, line, trail)
        if isinstance(shape, inspect.DictType):
            return self._dict(data, shape, line, trail)
        if isinstance(shape, LISTS):
            items = _as_list(data, shape.item_type)
            _check_length(len(items), shape.min_length, shape.max_length)
            values = self._items(items, [shape.item_type] * len(items), line, trail)
            return _COLLECTIONS[type(shape)](values)
        if isinstance(shape, inspect.TupleType):
            items = _as_list(data, shape.item_types[0])
            _check_length(len(items), len(shape.item_types), len(shape.item_types))
            return tuple(self._items(items, shape.item_types, line, trail))
        if isinstance(data, Mapping | list | tuple):
            advice = f"Write {described(shape)}, in quotes if it holds a colon or brackets."
            raise Unreadable("This takes one value, not a list or further fields.", advice)
        return read_scalar("" if data is None else str(data), shape)

    def _items(self, items: Any, shapes: Iterable[Shape], line: int, trail: str) -> list[Any]:
        return [
            self.value(item, shape, line_of(items, index, line), trail)
            for index, (item, shape) in enumerate(zip(items, shapes, strict=True))
        ]

    def _dict(self, data: Any, shape: inspect.DictType, line: int, trail: str) -> dict[Any, Any]:
        if means_empty(data):
            return {}
        if not isinstance(data, Mapping):
            raise Unreadable(*_not_a_mapping(data))
        _check_length(len(data), shape.min_length, shape.max_length)
        built: dict[Any, Any] = {}
        for written, entry in data.items():
            at = line_of(data, written, line)
            key = self.value(written, shape.key_type, at, trail)
            if key in built and key is not FAILED:
                self.report(at, trail, f"{quoted(written)} is given twice.", "Keep one of them.")
            built[key] = self.value(entry, shape.value_type, at, joined(trail, written))
        return built

    def _union(self, data: Any, shape: inspect.UnionType, line: int, trail: str) -> Any:
        if shape.includes_none and means_empty(data):
            return None
        members = [bare(each) for each in shape.types if not isinstance(each, inspect.NoneType)]
        fitting = [each for each in members if _written_as(data, each)] or members
        *picky, last = sorted(fitting, key=lambda each: isinstance(each, inspect.StrType))
        for member in picky:
            trial = Builder(self.file, Findings())
            value = trial.value(data, member, line, trail)
            if not trial.findings:
                return value
        return self._value(data, last, line, trail)


def joined(trail: str, name: str) -> str:
    return f"{trail}, {name}" if trail else name


def field_named(written: str, names: Iterable[str]) -> str | None:
    key = squashed(str(written))
    return next((name for name in names if squashed(name) == key), None)


def _mend(key: str, entry: Any, names: list[str]) -> str:
    if entry == "" and not nearest(key, names):
        return "If it is the rest of a value with a comma, put that value in quotes."
    return suggest(key, names)


def _not_a_mapping(data: Any) -> tuple[str, str]:
    found = "a list" if isinstance(data, list) else quoted(data)
    advice = "Write each as name: value on its own line, with a space after the colon."
    return f"This should be fields with values, not {found}.", advice


def _written_as(data: Any, shape: Shape) -> bool:
    if isinstance(shape, _MAPPINGS):
        return isinstance(data, Mapping)
    if isinstance(shape, (*LISTS, inspect.TupleType)):
        return isinstance(data, list | tuple)
    return not isinstance(data, Mapping | list | tuple)


def _as_list(data: Any, entry: Shape) -> Any:
    """A list, or one line that holds it: `a; b`, and `1, 2` where no entry holds a comma."""
    if isinstance(data, list | tuple):
        return data
    if means_empty(data):
        return []
    entry = bare(entry)
    if isinstance(data, Mapping):
        if isinstance(entry, _MAPPINGS):
            return [data]
        raise Unreadable("This takes a list, not further fields.", "Write it as [one, two].")
    text = str(data).strip()
    _check_clear(text, entry)
    if isinstance(entry, inspect.IntType):
        separator = r" ?[;,/|\n] ?| "
        text = re.sub(r"[ \t]+", " ", text)
    elif isinstance(entry, inspect.LiteralType):
        separator = r"[;,/|>\n]"
    else:
        separator = r"[;\n]"
    items = [item.strip() for item in re.split(separator, text.rstrip(";, "))]
    if "" in items:
        raise Unreadable("This list has an empty entry.", "Remove it, or write none in its place.")
    return items


def _check_clear(text: str, entry: Shape) -> None:
    if isinstance(entry, inspect.IntType) and _DATE.fullmatch(text):
        cause = f"{quoted(text)} looks like a date, which a spreadsheet may have made of your list."
        raise Unreadable(cause, "Type it again with ; between entries.")
    is_phrase = isinstance(entry, inspect.CustomType)
    if is_phrase and _COMMA.search(text) and not re.search(r"[;\n]", text):
        cause = f"{quoted(text)} could be one entry or several, as it has commas but no ;."
        raise Unreadable(cause, "Put ; between entries, or after the only one.")


def _check_length(count: int, least: int | None, most: int | None) -> None:
    least = least or 0
    if count < least or (most is not None and count > most):
        wanted = f"{least} or more" if most is None else f"{least} to {most}"
        takes = least if least == most else wanted
        cause = f"This has {counted(count, 'entry', 'entries')}, but takes {takes}."
        raise Unreadable(cause, "Put ; between entries.")
