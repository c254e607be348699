"""Following the date, game and table columns down the rows, to see where a new game starts."""

from itertools import groupby

from scorekeeper.exchange.sheets.cells import Kind, filled, kind_of, read_number
from scorekeeper.exchange.sheets.dates import date_in_title, read_date, read_headed_date
from scorekeeper.exchange.sheets.drafts import Reading
from scorekeeper.exchange.sheets.found import Role
from scorekeeper.exchange.sheets.grid import Row
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import msg
from scorekeeper.values import excerpt

_DITTO = {'"', "''", "”", "〃", '-"-'}
_DATE_ORDER = {"year": 0, "år": 0, "month": 1, "månad": 1}


class Breaks:
    """A blank date or game goes on from the row above, as merged cells do."""

    def __init__(self, table: Table, layout: Layout, reading: Reading) -> None:
        titles = [*(" ".join(row.cells) for row in reversed(table.titles)), table.grid.sheet]
        self.date = next(filter(None, map(date_in_title, titles)), None)
        self.game: tuple[str, ...] = ()
        self._reading, self._date_cell = reading, ""
        dates = sorted(layout.having(Role.DATE), key=lambda c: _DATE_ORDER.get(c.title.lower(), 2))
        self._dates = [column.index for column in dates]
        self._games = layout.indices(Role.GAME, Role.TABLE)
        self.columns = self._dates + self._games
        # A game with a number of its own may go on for days. “Game 1” of each night may not.
        self._spans_days = any(_is_never_reused(table, i) for i in layout.indices(Role.GAME))

    @property
    def key(self) -> object:
        """The same for all rows of one game, wherever in the table they are."""
        return self.game if self._spans_days else (self.game, self.date)

    def starts_game(self, row: Row) -> bool:
        """Move on to this row, and say whether its date or game differs from the last one's."""
        new_day = self._move_date(row)
        if not any(cells := [filled(row, column) for column in self._games]):
            return new_day
        before = self.game or ("",) * len(cells)
        self.game = tuple(as_key(new) or old for new, old in zip(cells, before, strict=True))
        return self.game != before or (new_day and not self._spans_days)

    def _move_date(self, row: Row) -> bool:
        cell = "-".join([filled(row, column) for column in self._dates])
        if cell == self._date_cell or not cell.strip("-") or cell in _DITTO:
            return False
        self._date_cell, before = cell, self.date
        self.date = read_headed_date(cell) if len(self._dates) == 1 else read_date(cell)
        if self.date is None or self.date.year is None:
            fault = msg("“%(cell)s” is not a full date, so that game has none.", cell=excerpt(cell))
            self._reading.warn(row.number, fault)
        return self.date != before or self.date is None


def as_key(cell: str) -> str:
    """The same for “1”, “01” and “1.0”, and for words in any letter case."""
    number = read_number(cell)
    return cell.casefold() if number is None else str(number)


def hand_number(cell: str) -> float | None:
    """From “3”, “3.” or “Hand 3”."""
    return read_number(cell if kind_of(cell) is Kind.NUMBER else cell.rpartition(" ")[2])


def _is_never_reused(table: Table, column: int) -> bool:
    cells = (row.at(column) for row in table.rows)
    runs = [cell for cell, _ in groupby(cell for cell in cells if any(map(str.isdigit, cell)))]
    return len(runs) > 1 and len(set(runs)) > 0.9 * len(runs)
