"""The examples in docs/writing-lessons.md work as written."""

import re
from pathlib import Path

import pytest

from rehearsal.lesson import check_file
from rehearsal.lesson.blocks import LABELS

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-lessons.md").read_text("utf-8")
EXAMPLES = re.findall(r"```(markdown|yaml)\n(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize("number", range(3))
def test_an_example_passes_the_check(tmp_path, number):
    language, text = EXAMPLES[number]
    path = tmp_path / ("example.md" if language == "markdown" else "example.yaml")
    path.write_text(text, "utf-8")
    assert check_file(path) == []


def test_the_guide_names_every_label():
    assert [label for label in LABELS if f"`{label.capitalize()}:`" not in GUIDE] == []
