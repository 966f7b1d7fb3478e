"""The owner's own cards: making, finding, editing and checking packs. No screens here."""

from rehearsal.packs.correction_file import where_saved
from rehearsal.packs.coverage import Coverage, coverage
from rehearsal.packs.editing import Added, Saved, add_card, save_card, withdraw
from rehearsal.packs.exporting import export_pack
from rehearsal.packs.form import (
    Form,
    FormField,
    blank_form,
    card_form,
    field_problem,
    new_card_problem,
    say_back,
)
from rehearsal.packs.library import Pack, default_pack, find_pack, list_packs, new_pack

__all__ = [
    "Added",
    "Coverage",
    "Form",
    "FormField",
    "Pack",
    "Saved",
    "add_card",
    "blank_form",
    "card_form",
    "coverage",
    "default_pack",
    "export_pack",
    "field_problem",
    "find_pack",
    "list_packs",
    "new_card_problem",
    "new_pack",
    "save_card",
    "say_back",
    "where_saved",
    "withdraw",
]
