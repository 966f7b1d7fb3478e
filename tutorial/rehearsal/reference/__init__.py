"""The rules reference of any game: its pages, its orientation and a search over both."""

from rehearsal.reference.book import Hit, Reference
from rehearsal.reference.orientation import Stop
from rehearsal.reference.pages import Rule

__all__ = ["Hit", "Reference", "Rule", "Stop"]
