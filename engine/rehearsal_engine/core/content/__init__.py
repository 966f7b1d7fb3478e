"""Reading content: cards and other game values, each with its source."""

from rehearsal_engine.core.content.building import build
from rehearsal_engine.core.content.folders import content_dir, content_files
from rehearsal_engine.core.content.loading import load_content
from rehearsal_engine.core.content.problems import Problem, Problems, line_of, suggest
from rehearsal_engine.core.content.sources import Card, Sourced, details, find_card
from rehearsal_engine.core.content.text import read_text
from rehearsal_engine.core.content.values import TextValue
from rehearsal_engine.core.content.yaml_reader import parse_yaml, read_yaml

__all__ = [
    "Card",
    "Problem",
    "Problems",
    "Sourced",
    "TextValue",
    "build",
    "content_dir",
    "content_files",
    "details",
    "find_card",
    "line_of",
    "load_content",
    "parse_yaml",
    "read_text",
    "read_yaml",
    "suggest",
]
