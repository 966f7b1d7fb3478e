"""The rulebook: setup, the phases, the locations, scoring and the solo AI."""
