"""Everything people see: the lesson, the terminal screens and the phone pages."""

from rehearsal_aliases import keep_old_imports

keep_old_imports(__name__)
