"""Builds a game's content from `content/<game>/components/`, and lays a pack over it.

Each field of the game's content type has one file of the same name. A `dict[str, Card]` field
is a deck, written as a mapping from id to card. Any other field is a single `Sourced` value.
"""

from functools import cache
from pathlib import Path
from typing import Any

from rehearsal_engine.core.content.building import Builder
from rehearsal_engine.core.content.folders import COMPONENTS, content_dir
from rehearsal_engine.core.content.problems import Findings, line_of, sentence
from rehearsal_engine.core.content.shapes import Part, parts_of
from rehearsal_engine.core.content.yaml_reader import read_yaml
from rehearsal_engine.core.rules import AnyRules


def load_content(rules: AnyRules, pack: Path | None = None) -> Any:
    """Raises `Problems`, with all that is wrong."""
    if pack is None:
        return _built_in(rules)
    from rehearsal_engine.core.content.packs import read_pack

    return read_pack(rules, _built_in(rules), pack)


@cache
def _built_in(rules: AnyRules) -> Any:
    folder = content_dir(rules.name) / COMPONENTS
    findings = Findings()
    written, built = {}, {}
    for name, part in parts_of(rules.content_type).items():
        path = folder / f"{name}.yaml"
        with findings.collecting():
            written[name] = read_yaml(path)
            built[name] = _part(part, written[name], Builder(path, findings))
    findings.raise_any()
    content = rules.content_type(**built)
    for name, key, cause in rules.content_faults(content):
        line = line_of(written.get(name), key)
        findings.add(folder / f"{name}.yaml", line, f"{key or name}: {sentence(cause)}")
    findings.raise_any()
    return content


def _part(part: Part, data: Any, builder: Builder) -> Any:
    if not part.is_deck:
        return builder.struct(data, part.kind, line_of(data), "")
    return {
        key: builder.struct(card, part.kind, line_of(data, key), key, id=key)
        for key, card in (data or {}).items()
    }
