"""Luthier's data: cards, goods, the state, its tasks and events. No rule of play is here."""
