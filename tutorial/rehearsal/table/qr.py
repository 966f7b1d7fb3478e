"""A QR code in half blocks, to be drawn dark on light whatever the terminal's own colours."""

from itertools import zip_longest

import segno

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_rows(link: str) -> list[str]:
    """Each character is two modules tall, quiet zone included. A block is a dark module."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter()]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs]
