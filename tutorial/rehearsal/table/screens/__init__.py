"""The conductor's full screens."""
