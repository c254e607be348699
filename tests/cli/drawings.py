"""Read a QR code back from terminal output."""

import re

import click
import segno

REVERSED = "\x1b[7m"


def shows_qr_of(url, output):
    """Whether the output has the code's modules, with the blank margin that scanners need."""
    rows = []
    for line in output.splitlines():
        if set(line) & set("▀▄█"):
            # Blocks are light in reverse video, and with no colours, on a dark terminal.
            light = REVERSED in line or line == click.unstyle(line)
            for blocks in ("▀█", "▄█"):
                rows.append([int((mark in blocks) != light) for mark in click.unstyle(line)])
        elif REVERSED in line:
            runs = re.findall(r"(\x1b\[\d+m)( +)", line)
            rows.append([int(code != REVERSED) for code, run in runs for _ in run[::2]])
    matrix = segno.make_qr(url).matrix
    margin, blank = [0] * 4, [[0] * (len(matrix) + 8)] * 4
    expected = blank + [margin + list(row) + margin for row in matrix] + blank
    # An odd number of rows leaves half a line over.
    return rows in (expected, [*expected, [1] * len(blank[0])])
