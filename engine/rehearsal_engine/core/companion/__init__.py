"""Runs a game's AI beside the real board, by asking questions and giving instructions."""

from rehearsal_engine.core.companion.answers import BadAnswer
from rehearsal_engine.core.companion.conversation import Conversation
from rehearsal_engine.core.companion.memory import Learned, Memory, Note
from rehearsal_engine.core.companion.talk import (
    MODE,
    AnyCompanion,
    Companion,
    Figure,
    Instruction,
    Question,
    Talk,
)
from rehearsal_engine.core.rules import Section

__all__ = [
    "MODE",
    "AnyCompanion",
    "BadAnswer",
    "Companion",
    "Conversation",
    "Figure",
    "Instruction",
    "Learned",
    "Memory",
    "Note",
    "Question",
    "Section",
    "Talk",
]
