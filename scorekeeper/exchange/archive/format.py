"""The archive's shape. Released archives must always open, so a new field needs a default."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from scorekeeper import limits
from scorekeeper.rules.entries import Kind

FORMAT = "scorekeeper-archive"
VERSION = 2

Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Uid = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
# From Python 3.14, a field that is called `date` hides the type of that name from its class.
Day = date
Time = Annotated[datetime, Meta(tz=True)]


class Part(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Player(Part):
    name: str
    guest: bool = False
    retired: bool = False


class Ranking(Part):
    points: str
    places: list[Count]
    turning_up: Count
    rank_by: str
    nights: Count


class Season(Part):
    name: str
    rules: str
    options: dict[str, Any]
    table_size: int
    ranking: Ranking


class Attendance(Part):
    round: Count
    player: str
    table: Count | None = None
    seat: Count | None = None


class Night(Part):
    season: Count
    date: Day
    rounds: Annotated[int, Meta(ge=0, le=1000)]
    closed: bool
    attendance: list[Attendance]


class Entry(Part):
    revision: Count
    at: Time
    kind: Kind
    value: Mapping[str, Any] | None
    number: Count = 0
    undoes: Count | None = None


class Game(Part):
    uid: Uid
    series: Uid
    date: Day
    rules: str
    options: dict[str, Any]
    players: list[str]
    first_dealer: Count
    changed_at: Time
    log: list[Entry]
    dated: bool = True
    rematch: Uid | None = None
    season: Count | None = None
    night: Count | None = None
    round: Count | None = None
    table: Count | None = None
    counts: bool = True


class Heading(Struct):
    format: str
    version: int


class Archive(Heading, forbid_unknown_fields=True, kw_only=True):
    club: str
    time_zone: str | None = None  # None: the server's own.
    players: list[Player]
    seasons: list[Season]
    nights: list[Night]
    games: list[Game]
