"""A slip anywhere in a lesson or a drill is reported with its file, and never crashes."""

import random
import re

import pytest

from rehearsal.lesson import check_file, drills
from tests.lesson.test_reading import CLEAN

TRIALS = 100
SAMPLES = {
    ".md": [CLEAN],
    ".yaml": [drill.file.read_text("utf-8") for drill in drills("luthier").values()],
}


def slipped(text, chooser):
    """`text` with one word or sign dropped, or replaced by another."""
    parts = re.findall(r"[\w-]+|\s+|.", text)
    stray = chooser.choice([*parts, *["", "0", "99", "ai", "you", "\n"] * 20])
    parts[chooser.choice([n for n, part in enumerate(parts) if part.strip()])] = stray
    return "".join(parts)


@pytest.mark.parametrize("suffix", SAMPLES)
def test_a_slip_is_reported_or_harmless(tmp_path, suffix):
    chooser, path, refused = random.Random(1), tmp_path / f"slipped{suffix}", 0
    for _ in range(TRIALS):
        path.write_text(slipped(chooser.choice(SAMPLES[suffix]), chooser), "utf-8")
        problems = check_file(path, "luthier")
        assert all(problem.file == path and problem.cause for problem in problems)
        refused += bool(problems)
    assert refused > TRIALS // 4
