"""Draw a QR code in the terminal."""

import sys
from itertools import zip_longest

import click
import segno

# Indexed by whether the upper module is dark, plus two if the lower one is.
_HALF_BLOCKS = " ▀▄█"
# From the part of the palette that themes leave alone, so the code is always black on white.
_BLACK, _WHITE = 16, 231


def echo_qr(url: str) -> None:
    # Phone cameras do not read Micro QR codes.
    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter()]
    draw = _in_half_blocks if _can_print(_HALF_BLOCKS) else _in_ascii
    click.echo("\n".join(draw(rows)))


def _can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return False
    return True


def _in_half_blocks(rows: list[list[int]]) -> list[str]:
    """Two rows to a line, which makes the modules square and the code fit a small window."""
    lines = (
        "".join(_HALF_BLOCKS[upper + 2 * lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    )
    return [click.style(line, fg=_BLACK, bg=_WHITE) for line in lines]


def _in_ascii(rows: list[list[int]]) -> list[str]:
    dark, light = click.style("##", fg=_BLACK, bg=_BLACK), click.style("  ", bg=_WHITE)
    return ["".join(dark if module else light for module in row) for row in rows]
