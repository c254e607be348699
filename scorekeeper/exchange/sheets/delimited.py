"""From text to rows, by whichever separator gives steady columns of numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile

from scorekeeper import limits
from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.found import Unreadable
from scorekeeper.exchange.sheets.grid import CELLS, ROWS, Grid, Tally, at_most, tidy
from scorekeeper.exchange.sheets.headings import names_a_hand
from scorekeeper.message import msg

SPACES = (" ", "  ")
_SEPARATORS = ("\t", ";", ",", "|", *SPACES, ":")
_DECLARED = re.compile(r'"?sep=([^\n])"?[,;\t ]*\n', re.IGNORECASE)
_WORD = re.compile(r'"([^"]{0,500})"(?!\S)|((?i:hand|round|giv|omgång|player) \d+(?!\S)|\S+)')
_WRAPPED = re.compile(r'^"((?:[^"\n]|"")*+)",*$', re.MULTILINE)
_LINE = re.compile(r".*\n|.+")
_POINTS = re.compile(r"[-−–+( ]*\d[\d,. )]*p?")
_SAMPLE = 20_000


def read_delimited(text: str, tally: Tally) -> Grid:
    # A spreadsheet may save a million empty rows under the scores.
    end = text.find("\n", len(text.rstrip(",;\t \n"))) + 1 or len(text)
    at_most(limits.ROWS_IN_FILE, (text.count("\n", 0, end) + 1) // 2, ROWS)  # Half may be empty.
    if re.search(f"(?m)^.{{{limits.LINE_LENGTH}}}.", text):
        fault = msg("A row is longer than %(limit)s characters.", limit=limits.LINE_LENGTH)
        raise Unreadable(fault)
    text = text[:end]
    if all(_WRAPPED.fullmatch(line) for line in text[:_SAMPLE].split("\n", 5)[:5] if line):
        # A spreadsheet that took each row for one cell has saved it in quotes.
        text = _WRAPPED.sub(lambda line: line[1].replace('""', '"'), text)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        sample = text.lstrip()[:_SAMPLE]
        # Between steady tabs, the spaces belong to the cells: “Game 1”.
        tabs = [line.count("\t") for line in sample.splitlines()[:-1] if line.strip()]
        are_steady = any(tabs) and 2 * tabs.count(max(tabs)) > len(tabs)
        choices = [each for each in _SEPARATORS if not (are_steady and each in SPACES)]
        separator = max(choices, key=lambda separator: _fit(sample, separator))
        if separator == " " and _is_aligned(sample):
            separator = "  "
    # A row is built before it can be counted, and quotes let it run over any number of lines.
    at_most(limits.CELLS_IN_FILE, text.count(separator), CELLS)
    return Grid(tally.rows(_rows(text, separator)), separator=separator)


def _fit(sample: str, separator: str) -> int:
    """Numbers and rows of one width speak for a separator, and mangled numbers against it."""
    rows: list[list[str]] = []
    with suppress(Unreadable):  # The rows before a fault still tell; the real reading reports it.
        rows.extend(cells for _, cells in _rows(sample, separator) if len(cells) > 1)
    kinds = Counter(kind_of(cell) for row in rows for cell in row)
    steady = max(Counter(map(len, rows)).values(), default=0)
    return 2 * steady + kinds[Kind.NUMBER] + 3 * kinds[Kind.DATE] - kinds[Kind.MISTYPED]


def _is_aligned(sample: str) -> bool:
    """Whether runs of spaces alone give a header and its columns, so that names can have spaces."""
    lines = (cells for _, cells in _rows(sample, "  "))
    rows = list(dropwhile(lambda cells: len(cells) < 2, lines))
    if len(rows) < 2 or any(kind_of(cell) is Kind.NUMBER for cell in rows[0]):
        return False
    ((width, _),) = Counter(map(len, rows[1:])).most_common(1)
    return width == len(rows[0]) and not any(_hides_number(c) for row in rows[1:] for c in row)


def _hides_number(cell: str) -> bool:
    words = cell.split()
    if len(words) < 2 or kind_of(cell) is Kind.DATE or names_a_hand(cell):
        return False
    return Kind.NUMBER in (kind_of(words[0]), kind_of(words[-1]))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, record in enumerate(_records(text, separator), 1):
            if "\n" in "".join(record) and _swallows_rows(record, separator):
                raise _open_quote(number)
            if any(cells := list(map(tidy, record))):
                yield number, cells
    except csv.Error:
        raise _open_quote(number + 1) from None


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line[0] for line in _LINE.finditer(text))
    if separator == " ":
        return ([quoted or bare for quoted, bare in _WORD.findall(line)] for line in lines)
    if separator == "  ":
        return (re.split(r"\s{2,}", line.strip()) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _swallows_rows(record: list[str], separator: str) -> bool:
    """A note may run over several lines, but then those lines are not rows of scores."""
    lines = (line.split(separator) for cell in record for line in cell.split("\n")[1:])
    return any(sum(map(bool, map(_POINTS.fullmatch, cells))) > 1 for cells in lines)


def _open_quote(row: int) -> Unreadable:
    fault = msg("Row %(row)s has a quotation mark that is not closed, or is too long.")
    return Unreadable(fault.filled(row=str(row)))
