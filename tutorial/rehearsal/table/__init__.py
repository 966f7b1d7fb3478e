"""Conducting a table: one laptop, the real box, and secrets masked, on paper or on phones."""
