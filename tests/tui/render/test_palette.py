from rich.color import Color, ColorSystem

from rehearsal.tui.render.palette import BENCH, CARD, LIT, WALNUT


def test_with_256_colours_the_backgrounds_differ_and_none_is_red():
    colours = (Color.parse(each) for each in (WALNUT, BENCH, CARD, LIT))
    shown = [each.downgrade(ColorSystem.EIGHT_BIT).get_truecolor() for each in colours]
    assert len(set(shown)) == len(shown)
    assert all(each.red == each.green for each in shown)
