"""Read a QR code back from terminal output."""

import click
import segno


def shows_qr_of(url, output):
    """Whether the output has the code's modules, with the blank margin that scanners need."""
    rows = []
    for line in click.unstyle(output).splitlines():
        if "#" in line:
            rows.append([int(mark == "#") for mark in line[::2]])
        elif set(line) & set("▀▄█"):
            rows.append([int(mark in "▀█") for mark in line])
            rows.append([int(mark in "▄█") for mark in line])
    margin = [0] * 4
    expected = [margin + list(row) + margin for row in segno.make_qr(url).matrix]
    return [row for row in rows if any(row)] == expected
