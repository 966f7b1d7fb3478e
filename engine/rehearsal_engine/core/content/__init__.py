"""Reading content: cards and other game values, each with its source."""

from rehearsal_engine.core.content.loading import build, content_dir, load_content, read_yaml
from rehearsal_engine.core.content.sources import Card, Sourced, details, find_card
from rehearsal_engine.core.content.values import TextValue

__all__ = [
    "Card",
    "Sourced",
    "TextValue",
    "build",
    "content_dir",
    "details",
    "find_card",
    "load_content",
    "read_yaml",
]
