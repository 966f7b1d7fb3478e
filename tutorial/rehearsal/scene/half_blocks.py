"""Pictures in half blocks, to be drawn dark on light whatever the terminal's own colours."""

from collections.abc import Sequence
from itertools import zip_longest

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def half_blocks(dots: Sequence[Sequence[int]]) -> list[str]:
    """Each character is two dots tall."""
    pairs = zip_longest(dots[::2], dots[1::2], fillvalue=[0] * len(dots[0]))
    return ["".join(_BLOCKS[each] for each in zip(*pair, strict=True)) for pair in pairs]


def qr_rows(link: str) -> list[str]:
    """A QR code with its quiet zone."""
    import segno

    return half_blocks([list(row) for row in segno.make_qr(link, error="l").matrix_iter()])
