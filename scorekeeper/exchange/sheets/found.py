"""What the reader is told, what it finds, and what it asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error

Choice = Literal["columns", "sides", "players", "running_totals", "day_first", "encoding"]
Points = tuple[int | None, ...]


class Role(StrEnum):
    """What a column holds. The values are those of `--column`."""

    PLAYER = "player"
    NAME = "name"
    POINTS = "points"
    HAND_POINTS = "hand-points"
    TOTAL = "total"
    DATE = "date"
    GAME = "game"
    HAND = "hand"
    TABLE = "table"
    SKIP = "skip"


@dataclass(frozen=True)
class Told:
    """What the user has said about one table, by column number.

    `points_in` gives a column of names its column of points. Names that share one are partners.
    """

    roles: dict[int, Role] = field(default_factory=dict)
    points_in: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Choices:
    """The user's answers. None, or nothing, leaves it to the file.

    The command names `columns` and `sides` by heading or letter, for the whole file. The page
    shows each table, and answers in `tables` under its key. Answers that are `for_many` files
    at once need not fit each of them.
    """

    players: tuple[str, ...] = ()
    running_totals: bool | None = None
    day_first: bool | None = None
    encoding: str | None = None
    row_per_game: bool | None = None
    columns: tuple[tuple[str, Role], ...] = ()
    sides: tuple[tuple[tuple[str, ...], str], ...] = ()
    tables: Mapping[str, Told] = field(default_factory=dict)
    for_many: bool = False


class ShownColumn(NamedTuple):
    """`in_doubt` marks a role that a question is about. Saying any role for it answers."""

    number: int
    letter: str
    heading: str
    role: Role
    points_in: int | None
    in_doubt: bool


@dataclass(frozen=True)
class ShownTable:
    """How a table is read. It stands for all `alike` tables with the same headings and roles.

    `rows` has its first rows: each one's number, and a cell for each of `columns`.
    """

    key: str
    place: Message
    sheet: str
    row: int
    columns: tuple[ShownColumn, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]
    row_per_game: bool
    alike: int


@dataclass(frozen=True)
class FoundGame:
    """Each hand has a cell for each player: that hand's own points, or None for a blank.

    If any play as partners, `sides` has everyone's side. Partners have the same points.
    """

    date: date | None
    players: tuple[str, ...]
    hands: tuple[Points, ...]
    where: Message
    lowest_wins: bool | None = None  # Known only for Scorekeeper's own exports.
    sides: tuple[int, ...] = ()


@dataclass(frozen=True)
class Found:
    """Scorekeeper's own exports are read by position, and so have no `tables` to show."""

    games: tuple[FoundGame, ...]
    warnings: tuple[Message, ...]
    tables: tuple[ShownTable, ...]


class Unreadable(Refused):
    """`tables` shows how far the reading got, since other roles may mend it."""

    def __init__(self, message: Message, field: str = "file") -> None:
        super().__init__(error(field, message))
        self.message = message
        self.tables: tuple[ShownTable, ...] = ()


class Undecided(Unreadable):
    """The file leaves a question open, and this choice would settle it."""

    def __init__(self, choice: Choice, message: Message) -> None:
        super().__init__(message, choice)
        self.choice = choice


def placed(place: Message, fault: Message) -> Message:
    return msg("In %(place)s: %(fault)s", place=place, fault=fault)
