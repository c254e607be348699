"""Reading a sheet that is written out in a test."""

import io
from collections import Counter

import pytest
from openpyxl import Workbook

from scorekeeper.exchange.sheets.found import Choices, Undecided
from scorekeeper.exchange.sheets.reader import read_sheets
from scorekeeper.i18n import say
from scorekeeper.problems import Refused


def read(content, name="scores.csv", **choices):
    """In text, “ / ” stands for a line break."""
    data = content.replace(" / ", "\n").encode() if isinstance(content, str) else content
    return read_sheets(name, data, Choices(**choices))


def games(found):
    """Each game's totals."""
    return [
        {
            name: sum(hand[seat] or 0 for hand in game.hands)
            for seat, name in enumerate(game.players)
        }
        for game in found.games
    ]


def totals(found):
    summed = Counter()
    for game in games(found):
        summed.update(game)
    return dict(summed)


def warnings(found):
    return " ".join(say(warning, "en") for warning in found.warnings)


def roles(found):
    """Of the first table, by heading. `found` may also be a question."""
    return {column.heading or column.letter: column.role for column in found.tables[0].columns}


def doubted(asked):
    return [column.heading for table in asked.tables for column in table.columns if column.in_doubt]


def refusal(content, **choices):
    with pytest.raises(Refused) as raised:
        read(content, **choices)
    assert not isinstance(raised.value, Undecided)
    return say(raised.value.problems[0].message, "en")


def question(content, **choices):
    with pytest.raises(Undecided) as raised:
        read(content, **choices)
    return raised.value


def workbook(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
