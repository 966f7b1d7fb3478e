"""Builds a game's content from `content/<game>/components/`.

Each field of the game's content type has one file of the same name. A `dict[str, Card]` field
is a deck, written as a mapping from id to card. Any other field is a single `Sourced` value.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_origin

import msgspec
import yaml

from rehearsal_engine.core.content.values import decode_text
from rehearsal_engine.core.errors import ContentError
from rehearsal_engine.core.rules import AnyRules

T = TypeVar("T")


def content_dir(game: str) -> Path:
    """The built-in content of `game`, in a checkout or an installed package."""
    package = Path(__file__).parents[2]
    installed = package / "_content"
    return (installed if installed.is_dir() else package.parents[1] / "content") / game


def read_yaml(path: Path) -> Any:
    """The file as mappings, lists and strings: no scalar is guessed to be anything else."""
    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (OSError, yaml.YAMLError) as error:
        raise ContentError(f"{path}: {error}") from error


def build(data: Any, kind: type[T], where: Path | str) -> T:
    """`data` from `read_yaml` as a `kind`."""
    try:
        return msgspec.convert(data, kind, strict=False, dec_hook=decode_text)
    except msgspec.ValidationError as error:
        raise ContentError(f"{where}: {error}") from error


def load_content(rules: AnyRules, pack: Path | None = None) -> Any:
    if pack is not None:
        raise ContentError("Packs cannot be read yet.")
    return _built_in(rules)


@cache
def _built_in(rules: AnyRules) -> Any:
    parts = {}
    for field in msgspec.structs.fields(rules.content_type):
        path = content_dir(rules.name) / "components" / f"{field.name}.yaml"
        data = read_yaml(path)
        if get_origin(field.type) is dict:
            data = {key: {"id": key, **card} for key, card in data.items()}
        parts[field.name] = build(data, field.type, path)
    content = rules.content_type(**parts)
    faults = [f"{part}: {card}: {cause}" for part, card, cause in rules.content_faults(content)]
    if faults:
        raise ContentError("\n".join(faults))
    return content
