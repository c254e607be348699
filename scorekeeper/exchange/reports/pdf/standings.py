"""A night's or a season's standings."""

import re
from collections.abc import Sequence

from scorekeeper.exchange.reports.model import Standings
from scorekeeper.exchange.reports.pdf import text
from scorekeeper.exchange.reports.pdf.pages import GAP, HEAVY, PAD, RIGHT, Block, Pages, TextColumn
from scorekeeper.exchange.reports.pdf.text import BODY, GOLD_WASH, HEADING, PAPER, SMALL, STRONG

HEAD = text.LABEL.sized(8)
RANK_WIDTH = 40
NAME_WIDTH = 150  # At least.
SHORT = 16  # Rows.


def draw_standings(pages: Pages, standings: Standings) -> None:
    cells = [["–" if cell is None else pages.say(cell) for cell in row] for row in standings.rows]
    # A short table is set large, to be read from a step away.
    size, pad = (12, 7) if len(cells) <= SHORT else (9.5, PAD)
    columns = _columns(pages.width, standings.headings, cells, STRONG.sized(size))
    head = Block(rule=HEAVY)
    for column, heading in zip(columns, standings.headings, strict=True):
        head.put(column, heading, text.shrunk(heading.split(), HEAD, column.width))
    decimals = [max(map(_decimals_width, column)) for column in zip(*cells, strict=True)]
    rows = []
    for index, (figures, shown) in enumerate(zip(standings.rows, cells, strict=True)):
        leads = figures[0] == 1
        row = Block(fill=GOLD_WASH if leads else PAPER if index % 2 else None)
        style = (STRONG if leads else BODY).sized(size)
        for position, (column, cell) in enumerate(zip(columns, shown, strict=True)):
            if position == 1:
                row.put(column, cell, style, pad)
            else:
                indent = size * (decimals[position] - _decimals_width(cell))
                row.put_line(column._replace(width=column.width - indent), cell, style, pad)
        row.height += pad - PAD
        rows.append(row)
    if standings.outcome:
        pages.add(pages.paragraph(standings.outcome, HEADING.sized(18)))
        pages.y -= GAP / 2
    pages.table(pages.paragraph(standings.title, HEADING.sized(14)), head, rows, together=SHORT)
    if standings.method:
        pages.y += GAP - PAD
        pages.add(pages.paragraph(standings.method, SMALL.sized(8.5)))
        pages.y -= GAP / 2


def _decimals_width(figure: str) -> float:
    """In ems. Units line up when a figure is moved left by the decimals that it lacks."""
    decimals = re.search(r"[.,]\d\d?$", figure)
    return text.width(decimals[0], BODY.sized(1)) if decimals else 0


def _columns(
    width: float, headings: Sequence[str], cells: Sequence[Sequence[str]], style: text.TextStyle
) -> list[TextColumn]:
    """Figures take what they need, and the name the rest."""
    wanted = [
        max(
            [30, *(text.width(word, HEAD) for word in heading.split())]
            + [text.width(row[position], style) for row in cells]
        )
        + 14
        + style.size * max((_decimals_width(row[position]) for row in cells), default=0) / 2
        for position, heading in enumerate(headings[2:], start=2)
    ]
    scale = min(1, (width - RANK_WIDTH - NAME_WIDTH) / (sum(wanted) or 1))
    left = width - PAD - scale * sum(wanted)
    columns = [TextColumn(PAD, RANK_WIDTH - 2 * PAD), TextColumn(RANK_WIDTH, left - RANK_WIDTH)]
    for each in wanted:
        columns.append(TextColumn(left + PAD, scale * each - PAD, RIGHT))
        left += scale * each
    return columns
