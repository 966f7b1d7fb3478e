"""Bruges, by Stefan Feld, with the Automa by Francesco Fuco and Robert Konigsberg."""

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.table_view import BrugesView

__all__ = ["Bruges", "BrugesView"]
