"""How much a content file may hold. Each limit is far above real use."""

FILE_BYTES = 2_000_000
PACK_BYTES = 10_000_000
PACK_FILES = 1_000
NESTING = 40
ALIASES = 1_000
VALUES = 200_000
"""In one file, counting every use of an alias."""
CARDS = 5_000
"""In one deck."""
ROWS = 20_000
"""In one table, counting notes and empty rows."""
COLUMNS = 100
PHRASE_LENGTH = 500
"""One value of a card."""
NAME_LENGTH = 80
PROBLEMS = 1_000
"""Reading stops after this many."""
