"""A role for each column of the tables that share a header: the model that games are read by."""

from collections.abc import Iterable, Iterator

from scorekeeper.exchange.sheets.cells import Kind
from scorekeeper.exchange.sheets.columns import Column, read_columns
from scorekeeper.exchange.sheets.found import Choice, Choices, Role, ShownColumn, ShownTable, Told
from scorekeeper.exchange.sheets.headings import Meaning
from scorekeeper.exchange.sheets.tables import Table
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt, name_key

SCORES = (Role.PLAYER, Role.POINTS, Role.HAND_POINTS)
NOT_COUNTED = msg("Column %(name)s has numbers, but they were not counted.")
_SHOWN_ROWS = 5
_SHOWN_COLUMNS = 100


class Layout:
    """What the user has `told` is never changed by a proposal, and is never in doubt."""

    def __init__(self, tables: list[Table]) -> None:
        self.tables, self.first = tables, tables[0]
        self.columns = read_columns(self.first.header, [row for t in tables for row in t.rows])
        self.told: dict[int, Role] = {}
        self.roles = dict.fromkeys((column.index for column in self.columns), Role.SKIP)
        self.points_in: dict[int, int] = {}  # For a column of names, where there are several.
        self.named: dict[Column, str] = {}  # The players, where there is no header.
        self.doubts: dict[int, tuple[Choice, Message]] = {}
        self.row_per_game = False

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if self.roles[column.index] in roles]

    def indices(self, *roles: Role) -> list[int]:
        return [column.index for column in self.having(*roles)]

    def tell(self, indices: Iterable[int], role: Role) -> None:
        self.told |= {index: role for index in indices if index in self.roles}
        self.roles |= self.told

    def tell_side(self, names: Iterable[int], points: int) -> None:
        for index in names if points in self.roles else []:
            self.points_in[index] = points
            self.tell([index], Role.NAME)
            self.tell([points], Role.POINTS)

    def propose(self, columns: Iterable[Column], role: Role) -> None:
        self.roles.update((c.index, role) for c in columns if c.index not in self.told)

    def doubt(self, columns: Iterable[Column], ask: Message, choice: Choice = "columns") -> None:
        self.doubts.update((c.index, (choice, ask)) for c in columns if c.index not in self.told)

    def notes(self) -> Iterator[Message]:
        """No column of numbers is left out or added to another unsaid, unless the user chose so."""
        for column in self.having(Role.SKIP, Role.HAND, Role.TOTAL):
            is_name = column.meaning is Meaning.NAME
            has_numbers = column.numbers or (is_name and column.mostly(Kind.MISTYPED))
            is_plain = self.roles[column.index] is not Role.SKIP and not is_name
            if has_numbers and not is_plain and column.index not in self.told:
                yield NOT_COUNTED.filled(name=labels([column]))
        added = [] if self.points_in else self.having(Role.POINTS)
        if len(added) > 1 and any(column.index not in self.told for column in added):
            yield msg("The points in %(columns)s were added together.", columns=labels(added))
        hands = [] if self.having(Role.TOTAL) else self.having(Role.HAND_POINTS)
        unsure = [c for c in hands if c.name.replace(" ", "").isalpha() and not c.is_numbered]
        if named := labels(column for column in unsure if column.index not in self.told):
            yield msg("The numbers under %(columns)s were counted as hands.", columns=named)

    def shown(self) -> ShownTable:
        table, columns, rows = self.first, [], []
        for place, column in enumerate(self.columns):
            index, letter, title = column.index, column.letter, excerpt(column.title)
            reading = (self.roles[index], self.points_in.get(index), index in self.doubts)
            if place < _SHOWN_COLUMNS or index in self.doubts:
                columns.append(ShownColumn(index, letter, title, *reading))
        for row in table.rows[:_SHOWN_ROWS]:
            rows.append((row.number, tuple(excerpt(row.at(each.number)) for each in columns)))
        where = (table.key, table.grid.place(table.top), table.grid.sheet, table.top)
        return ShownTable(*where, tuple(columns), tuple(rows), self.row_per_game, len(self.tables))


def tell(layouts: list[Layout], choices: Choices) -> list[Message]:
    """Give the columns the roles that the user chose, and say which columns the file lacks."""
    names = [name for name, _ in choices.columns] + [n for a, b in choices.sides for n in (*a, b)]
    found = {name: _find(layouts, name) for name in names}
    for layout in layouts:
        told = choices.tables.get(layout.first.key, Told())
        for index, points in told.points_in.items():
            layout.tell_side([index], points)
        for partners, name in choices.sides:
            for points in found[name][layout]:
                layout.tell_side([i for each in partners for i in found[each][layout]], points)
        for index, role in told.roles.items():
            layout.tell([index], role)
        for name, role in choices.columns:
            layout.tell(found[name][layout], role)
    missing = [excerpt(name) for name in found if not any(found[name].values())]
    return [msg("The file has no column “%(column)s”.", column=name) for name in missing]


def _find(layouts: list[Layout], name: str) -> dict[Layout, list[int]]:
    """By heading, or failing that by letter."""
    key = name_key(name)
    headed = {each: [c.index for c in each.columns if name_key(c.title) == key] for each in layouts}
    if any(headed.values()):
        return headed
    return {each: [c.index for c in each.columns if c.letter == key.upper()] for each in layouts}


def labels(columns: Iterable[Column]) -> list[Message]:
    return [msg("“%(text)s”", text=excerpt(column.label)) for column in columns][:12]
