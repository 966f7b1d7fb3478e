"""The rules reference of any game: its pages, its orientation and a search over both."""

from rehearsal.reference.book import Hit, Reference
from rehearsal.reference.pages import Answer, Rule, Stop
from rehearsal.reference.questions import is_question

__all__ = ["Answer", "Hit", "Reference", "Rule", "Stop", "is_question"]
