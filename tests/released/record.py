"""Writes the files in records/, from whichever Rehearsal this Python has installed:

    RELEASE/.venv/bin/python -m tests.released.record names flags keys games

Names, flags and keys are recorded from a release only. Record `games` from the checkout when a
rule or a view was meant to change. In a file, `[section]` stands for `section:` before each line.
"""

import os
import sys
from functools import cache
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released import games, interfaces, names

FOLDER = Path(__file__).with_name("records")
RECORDS = {
    "names": names.lines,
    "flags": interfaces.flags,
    "keys": interfaces.keys,
    "games": games.lines,
}


@cache
def recorded(name):
    lines, section = [], ""
    for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line[1:-1]
        else:
            lines.append(f"{section}:{line}")
    return lines


def write(name):
    rows = []
    for section, lines in groupby(RECORDS[name](), lambda line: line.partition(":")[0]):
        rows += [f"[{section}]", *(line.partition(":")[2] for line in lines)]
    (FOLDER / f"{name}.txt").write_text("\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["REHEARSAL_HOME"]:
        for each in sys.argv[1:]:
            write(each)
