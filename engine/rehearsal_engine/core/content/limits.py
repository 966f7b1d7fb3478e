"""How much a content file may hold. Each limit is far above real use."""

FILE_BYTES = 2_000_000
PACK_BYTES = 10_000_000
PACK_FILES = 1_000
ZIP_BYTES = 50_000_000
"""One zip or workbook on the disk, with any pictures in it."""
UNPACKED_BYTES = 20_000_000
"""All that is read of one zip, or of a pack's workbooks together."""
ZIPPED_FILES = 5_000
XML_TAGS = 1_000_000
"""In one workbook."""
NESTING = 40
ALIASES = 1_000
VALUES = 200_000
"""In one file, counting every use of an alias; and filled cells in one workbook."""
CARDS = 5_000
"""In one deck."""
ROWS = 20_000
"""In one table, counting notes and empty rows."""
COLUMNS = 100
PHRASE_LENGTH = 500
"""One value of a card."""
AMOUNT = 30
"""Of one thing in a pack's phrase, apart from money and points: each may be a move to make."""
NAME_LENGTH = 80
PROBLEMS = 1_000
"""Reading stops after this many."""
