"""The owner's own cards: making, finding, editing and checking packs. No screens here."""

from rehearsal.packs.coverage import Coverage, coverage
from rehearsal.packs.editing import Saved, save_card, withdraw
from rehearsal.packs.form import Form, FormField, card_form, field_problem
from rehearsal.packs.library import Pack, default_pack, find_pack, list_packs, new_pack

__all__ = [
    "Coverage",
    "Form",
    "FormField",
    "Pack",
    "Saved",
    "card_form",
    "coverage",
    "default_pack",
    "field_problem",
    "find_pack",
    "list_packs",
    "new_pack",
    "save_card",
    "withdraw",
]
