"""`rehearsal check PATH`."""

import sys
from argparse import Namespace

from rehearsal.packs.checking import check
from rehearsal.scene import clean
from rehearsal_engine.core.words import counted


def run(args: Namespace) -> int:
    report = check(args.path)
    for note in report.notes:
        print(clean(note), flush=True)
    if not report.problems:
        print("No problems found.")
        return 0
    for problem in report.problems:
        print(clean(f"{problem._replace(suggestion='')}"), file=sys.stderr)
        if problem.suggestion:
            print(clean(f"    {problem.suggestion}"), file=sys.stderr)
    print(f"{counted(len(report.problems), 'problem')} found.", file=sys.stderr)
    return 1
