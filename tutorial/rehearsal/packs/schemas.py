"""JSON Schemas for editors, generated from the models."""

import json
from typing import Any

from msgspec import inspect

from rehearsal.lesson.drill import DrillFile
from rehearsal.packs.field_help import meanings
from rehearsal_engine.core.content import TextValue
from rehearsal_engine.core.content.decks import LIKE, REMOVE
from rehearsal_engine.core.content.folders import MANIFEST, Manifest
from rehearsal_engine.core.content.shapes import LISTS, Part, Shape, label, parts_of, shape_of
from rehearsal_engine.core.rules import AnyRules

Schema = dict[str, Any]
_DIALECT = "http://json-schema.org/draft-07/schema#"
_TEXT = ["string", "number", "boolean"]
"""An editor's YAML parser takes `4` and `no` for other types, where the app reads text."""
_SWITCH = {"enum": [True, False, "yes", "no"]}
_BLANK = {"type": "null"}


def pack_schemas(rules: AnyRules) -> dict[str, Schema]:
    """One for each kind of YAML file in a pack, by its bare name."""
    parts = parts_of(rules.content_type).values()
    schemas = {part.name: _part_schema(part, rules.title) for part in parts}
    return schemas | {MANIFEST: _model(Manifest, "A pack"), "drill": _model(DrillFile, "A drill")}


def _model(kind: type, title: str) -> Schema:
    maker = _Maker()
    return maker.document(title, maker.struct(shape_of(kind)))


def as_json(schema: Schema) -> bytes:
    return f"{json.dumps(schema, indent=1, ensure_ascii=False)}\n".encode()


def _part_schema(part: Part, game: str) -> Schema:
    """A pack gives only what it changes, so nothing is required and any value may be blank."""
    maker = _Maker()
    item = maker.struct(shape_of(part.kind))
    item.pop("required", None)
    properties = item["properties"]
    if part.is_deck:
        properties[REMOVE] = {**_SWITCH, "description": "Take this card out of the game."}
        properties[LIKE] = {"type": "string", "description": "A card to borrow stand-ins from."}
    for name, schema in properties.items():
        properties[name] = {"anyOf": [schema, _BLANK]}
    item["type"] = ["object", "null"]
    deck = {"type": ["object", "array", "null"], "additionalProperties": {"$ref": "#/items"}}
    body = {**deck, "items": item} if part.is_deck else item
    return maker.document(f"{game}: {label(part.name)}", body)


class _Maker:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def document(self, title: str, body: Schema) -> Schema:
        definitions = {"definitions": self.definitions} if self.definitions else {}
        return {"$schema": _DIALECT, "title": title, **body, **definitions}

    def struct(self, shape: Shape) -> Schema:
        assert isinstance(shape, inspect.StructType)
        notes = meanings(shape.cls)
        properties = {
            field.encode_name: self.of(field.type) | _present(description=notes.get(field.name))
            for field in shape.fields
        }
        required = [field.encode_name for field in shape.fields if field.required]
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        return schema | _present(required=required or None)

    def of(self, shape: Shape) -> Schema:
        if isinstance(shape, inspect.Metadata):
            return self.of(shape.type)
        if isinstance(shape, inspect.UnionType):
            return {"anyOf": [self.of(each) for each in shape.types]}
        if isinstance(shape, inspect.StructType):
            name = shape.cls.__name__
            if name not in self.definitions:
                self.definitions[name] = {}  # a model may hold itself
                self.definitions[name] = self.struct(shape)
            return {"$ref": f"#/definitions/{name}"}
        if isinstance(shape, inspect.DictType):
            return {"type": "object", "additionalProperties": self.of(shape.value_type)}
        if isinstance(shape, LISTS):
            lengths = _present(minItems=shape.min_length, maxItems=shape.max_length)
            return {"type": ["array", *_TEXT], "items": self.of(shape.item_type), **lengths}
        return _scalar(shape)


def _scalar(shape: Shape) -> Schema:
    if isinstance(shape, inspect.LiteralType):
        return {"enum": list(shape.values)}
    if isinstance(shape, inspect.IntType):
        bounds = _present(minimum=shape.ge, maximum=shape.le, multipleOf=shape.multiple_of)
        return {"type": "integer", **bounds}
    if isinstance(shape, inspect.BoolType):
        return dict(_SWITCH)
    if isinstance(shape, inspect.NoneType):
        return {"enum": [None, "none"]}
    if isinstance(shape, inspect.CustomType) and issubclass(shape.cls, TextValue):
        return {"type": _TEXT, "examples": [shape.cls.example]}
    return {"type": _TEXT} if isinstance(shape, inspect.StrType) else {}


def _present(**entries: Any) -> Schema:
    return {key: value for key, value in entries.items() if value is not None}
