"""The rulebook: setup, the phases of a round, each action, scoring and the Automa."""
