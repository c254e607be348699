"""Draw a QR code in the terminal."""

import sys
from io import StringIO

import click
import segno

# From the part of the palette that themes leave alone, so the code is always black on white.
_BLACK, _WHITE = 16, 231


def echo_qr(url: str) -> None:
    drawing = StringIO()
    # The compact drawing needs Unicode's half blocks. The wide one is made of escape codes alone.
    compact = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, compact=compact)
    for line in drawing.getvalue().splitlines():
        if compact:  # segno's blocks are the light modules, hence the reverse.
            click.secho(line, fg=_BLACK, bg=_WHITE, reverse=True)
        else:
            click.echo(line, color=True)
