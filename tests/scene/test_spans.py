"""A line reads one way to the eye and another to the ear, and never steers a terminal."""

import pytest

from rehearsal.scene import Span, chip, clean, joined, line, shown, spoken, stand_in
from rehearsal.scene.half_blocks import half_blocks


def test_decoration_is_shown_and_not_spoken():
    spans = line(Span("▶ ", say=""), joined([chip("3", say="worker 3"), "", "wood"], " · "))
    assert shown(spans) == "▶  3  · wood"
    assert spoken(spans) == "worker 3, wood"


def test_only_a_stand_in_has_the_mark():
    marked = line("6 rounds", stand_in({"rounds"}, "rounds"))
    assert (shown(marked), spoken(marked)) == ("6 rounds°", "6 rounds (stand-in)")
    assert stand_in({"rounds"}, "chairs") == ()


@pytest.mark.parametrize(
    ("text", "kept"),
    [("a\x1b[2Jb", "a[2Jb"), ("a\tb\nc", "a b\nc"), ("\u202eZoë\x9b", "Zoë"), ("[/x]", "[/x]")],
)
def test_control_characters_are_dropped_and_text_is_kept(text, kept):
    assert clean(text) == kept


def test_an_odd_last_row_of_dots_is_drawn():
    assert half_blocks([[1, 0, 1], [1, 1, 0], [0, 1, 0]]) == ["█▄▀", " ▀ "]
