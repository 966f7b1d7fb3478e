"""Runs the solo AI beside the real board."""

from rehearsal_engine.luthier.companion.script import LuthierCompanion

COMPANION = LuthierCompanion()
