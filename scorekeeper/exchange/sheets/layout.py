"""A role for each column of the tables that share a header: the model that games are read by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.exchange.sheets.cells import Kind
from scorekeeper.exchange.sheets.columns import Column, read_columns
from scorekeeper.exchange.sheets.found import Choice, Role, ShownColumn, ShownTable, Told, Undecided
from scorekeeper.exchange.sheets.grid import letters
from scorekeeper.exchange.sheets.headings import Meaning
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt, name_key

SCORES = (Role.PLAYER, Role.POINTS, Role.HAND_POINTS)
_SHOWN_ROWS = 5
_SHOWN_COLUMNS = 100


@dataclass(eq=False)
class Layout:
    """What the user has `told` is never changed by a proposal, and is never in doubt.

    `named` has the players' names for a table with no header.
    """

    tables: list[Table]
    told: Told = field(default_factory=Told)
    proposed: dict[int, Role] = field(default_factory=dict)
    points_in: dict[int, int] = field(default_factory=dict)
    named: dict[int, str] = field(default_factory=dict)
    doubts: set[int] = field(default_factory=set)
    questions: list[tuple[Choice, Message]] = field(default_factory=list)
    row_per_game: bool = False

    @cached_property
    def columns(self) -> list[Column]:
        rows = [row for table in self.tables for row in table.rows]
        return read_columns(self.tables[0].headings, rows)

    def role(self, column: Column) -> Role:
        return self.told.roles.get(column.index) or self.proposed.get(column.index, Role.SKIP)

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if self.role(column) in roles]

    def indices(self, *roles: Role) -> list[int]:
        return [column.index for column in self.having(*roles)]

    def propose(self, columns: Iterable[Column], role: Role) -> None:
        self.proposed.update((column.index, role) for column in columns)

    def doubt(self, columns: Iterable[Column], ask: Message, choice: Choice = "columns") -> None:
        if unsaid := {column.index for column in columns} - self.told.roles.keys():
            self.doubts |= unsaid
            self.questions.append((choice, ask))

    def find(self, heading: str) -> list[int]:
        return [c.index for c in self.columns if c.title and name_key(c.title) == name_key(heading)]

    def find_letter(self, letter: str) -> list[int]:
        return [c.index for c in self.columns if letters(c.index) == letter.strip().upper()]

    def tell_side(self, who: list[int], points: int) -> None:
        for column in who:
            self.told.points_in[column] = points
            self.told.roles.setdefault(column, Role.NAME)
            self.told.roles.setdefault(points, Role.POINTS)

    def asked(self) -> Undecided:
        choice, question = self.questions[0]
        message = msg(
            "In %(place)s, there is more than one way to read %(columns)s. %(question)s",
            place=self.tables[0].place,
            columns=_labels(column for column in self.columns if column.index in self.doubts),
            question=question,
        )
        return Undecided(choice, message)

    def notes(self) -> Iterator[Message]:
        """No column of numbers is left out or added to another unsaid, unless the user chose so."""
        place = self.tables[0].place
        unsaid = [column for column in self.columns if column.index not in self.told.roles]
        for column in unsaid:
            role, is_name = self.role(column), bool(column.heading.name)
            has_numbers = column.numbers or (is_name and column.mostly(Kind.MISTYPED))
            if has_numbers and (
                role is Role.SKIP
                or (role in (Role.HAND, Role.TOTAL) and column.heading.meaning is Meaning.NAME)
            ):
                yield not_counted(column, self.tables[0])
        added = [] if self.points_in else self.having(Role.POINTS)
        if len(added) > 1 and any(column in unsaid for column in added):
            yield msg("In %(place)s, %(columns)s were added.", place=place, columns=_labels(added))

    def shown(self) -> ShownTable:
        table = self.tables[0]
        columns = tuple(
            ShownColumn(
                i, letters(i), excerpt(c.title), self.role(c), self.points_in.get(i), in_doubt
            )
            for position, c in enumerate(self.columns)
            if (in_doubt := (i := c.index) in self.doubts) or position < _SHOWN_COLUMNS
        )
        rows = tuple(
            (row.number, tuple(excerpt(row.at(column.number)) for column in columns))
            for row in table.rows[:_SHOWN_ROWS]
        )
        where = (table.place, table.grid.sheet, table.top)
        return ShownTable(table.key, *where, columns, rows, self.row_per_game, len(self.tables))


def not_counted(column: Column, table: Table) -> Message:
    return msg(
        "Column “%(column)s” in %(place)s has numbers, but they were not counted.",
        column=excerpt(column.label),
        place=table.place,
    )


def _labels(columns: Iterable[Column]) -> list[str]:
    return [f"“{excerpt(column.label)}”" for column in columns][:12]
