"""Changes values in YAML text in place, so that its comments and layout stay."""

from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rehearsal.packs.writing import yaml_value
from rehearsal_engine.core.content.overlay import Names
from rehearsal_engine.core.content.shapes import squashed
from rehearsal_engine.core.content.yaml_reader import LOADER


def with_values(text: str, values: dict[str, str]) -> str:
    """For a part that is not a deck."""
    for name, value in values.items():
        root = yaml.compose(text, LOADER)
        if isinstance(root, MappingNode):
            text = _set(text, root, name, value)
        else:
            text = _appended(text, f"{name}: {yaml_value(value)}")
    return text


def with_card(text: str, names: Names, key: str, values: dict[str, str]) -> str:
    for name, value in values.items():
        text = _with_field(text, names, key, name, value)
    return text


def _with_field(text: str, names: Names, key: str, name: str, value: str) -> str:
    root = yaml.compose(text, LOADER)
    field = f"{name}: {yaml_value(value)}"
    if isinstance(root, SequenceNode):
        for card in root.value:
            called = _entry(card, "id") or _entry(card, "name")
            if called and names.key(called[1].value) == key:
                if name == "name" and not _entry(card, "id"):
                    return _with_field(_set(text, card, "id", key), names, key, name, value)
                return _set(text, card, name, value)
        return _added(text, root, f"{{id: {key}, {field}}}", f"- id: {key}", field)
    for written, card in root.value if isinstance(root, MappingNode) else ():
        if names.key(written.value) == key:
            if isinstance(card, MappingNode):
                return _set(text, card, name, value)
            return _replaced(text, written, card, f"{{{field}}}")
    return _added(text, root, f"{key}: {{{field}}}", f"{key}:", field)


def _entry(mapping: Node, name: str) -> tuple[Node, Node] | None:
    pairs = mapping.value if isinstance(mapping, MappingNode) else ()
    return next((pair for pair in pairs if squashed(pair[0].value) == squashed(name)), None)


def _set(text: str, mapping: MappingNode, name: str, value: str) -> str:
    if found := _entry(mapping, name):
        return _replaced(text, *found, yaml_value(value))
    field = f"{name}: {yaml_value(value)}"
    if mapping.flow_style:
        return _first_inside(text, mapping, field)
    first = mapping.value[0][0].start_mark
    line_end = text.find("\n", _end(text, mapping))
    at = len(text) if line_end < 0 else line_end
    return f"{text[:at]}\n{' ' * first.column}{field}{text[at:]}"


def _replaced(text: str, key: Node, old: Node, new: str) -> str:
    start = _index(text, key.end_mark)
    return f"{text[:start]}: {new}{text[max(_end(text, old), start) :]}"


def _index(text: str, mark: Any) -> int:
    """A mark's own index counts bytes in some builds of the parser."""
    before = text.split("\n")[: mark.line]
    return min(sum(map(len, before)) + len(before) + int(mark.column), len(text))


def _end(text: str, node: Node) -> int:
    """Where a value's own text ends; the mark of a block runs on over comments."""
    if isinstance(node, ScalarNode):
        return _index(text, node.end_mark) - (node.style in ("|", ">"))
    if getattr(node, "flow_style", False):
        return _index(text, node.end_mark)
    last = node.value[-1]
    return _end(text, last[1] if isinstance(node, MappingNode) else last)


def _added(text: str, root: Node | None, in_braces: str, heading: str, field: str) -> str:
    if root is not None and getattr(root, "flow_style", False):
        return _first_inside(text, root, in_braces)
    indent = " " * root.start_mark.column if isinstance(root, MappingNode | SequenceNode) else ""
    return _appended(text, f"{indent}{heading}\n{indent}  {field}")


def _first_inside(text: str, collection: Node, entry: str) -> str:
    bracket = "{" if isinstance(collection, MappingNode) else "["
    at = text.index(bracket, _index(text, collection.start_mark))
    return f"{text[: at + 1]}{entry}{', ' if collection.value else ''}{text[at + 1 :]}"


def _appended(text: str, lines: str) -> str:
    return f"{text.rstrip()}\n{lines}\n".lstrip("\n")
