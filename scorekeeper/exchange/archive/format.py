"""The archive's shape, and reading a file into it.

Released archives must always open, so a new field needs a default.
"""

import json
import re
from collections.abc import Mapping
from datetime import date, datetime, time
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.entries import Kind

FORMAT = "scorekeeper-archive"
VERSION = 2

Item = TypeVar("Item")
Natural = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Uid = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
# From Python 3.14, a field that is called `date` hides the type of that name from its class.
Day = date
Time = Annotated[datetime, Meta(tz=True)]
TimeOfDay = Annotated[time, Meta(tz=False)]


class Part(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Player(Part):
    name: str
    guest: bool = False
    retired: bool = False


class Ranking(Part):
    points: str
    places: list[Natural]
    turning_up: Natural
    rank_by: str
    nights: Natural


class Season(Part):
    name: str
    rules: str
    options: dict[str, Any]
    table_size: int
    ranking: Ranking
    left_over: str = "alone"
    fixed_pairs: bool = False
    pairs: list[tuple[str, str]] = []


class Ending(Part):
    season: Natural
    final: Uid | None = None
    champions: list[str] = msgspec.field(default_factory=list)
    announced: list[str] = msgspec.field(default_factory=list)
    taken_back: bool = False


class SavedRules(Part):
    name: str
    rules: str
    options: dict[str, Any]


class Schedule(Part):
    weekday: Annotated[int, Meta(ge=0, le=6)]
    starts: TimeOfDay
    place: str
    first: Day
    last: Day


class PlannedNight(Part):
    uid: Uid
    usual_day: Day
    day: Day
    starts: TimeOfDay
    place: str
    changed_at: Time
    cancelled: bool = False
    revision: Natural = 0


class Attendance(Part):
    round: Natural
    player: str
    table: Natural | None = None
    seat: Natural | None = None


class StandIn(Part):
    player: str
    absent: str


class Night(Part):
    season: Natural
    date: Day
    rounds: Annotated[int, Meta(ge=0, le=1000)]
    closed: bool
    attendance: list[Attendance]
    stand_ins: list[StandIn] = []
    clock_ends_at: Time | None = None
    resumed: Day | None = None


class Entry(Part):
    revision: Natural
    at: Time
    kind: Kind
    value: Mapping[str, Any] | None
    number: Natural = 0
    undoes: Natural | None = None


class Game(Part):
    uid: Uid
    series: Uid
    date: Day
    rules: str
    options: dict[str, Any]
    players: list[str]
    first_dealer: Natural
    changed_at: Time
    log: list[Entry]
    dated: bool = True
    rematch: Uid | None = None
    season: Natural | None = None
    night: Natural | None = None
    round: Natural | None = None
    table: Natural | None = None
    counts: bool = True


class Preamble(Struct):
    format: str
    version: int


class Archive(Preamble, Generic[Item], forbid_unknown_fields=True, kw_only=True):
    club: str
    time_zone: str | None = None  # None: the server's own.
    players: list[Player]
    saved_rules: list[SavedRules] = msgspec.field(default_factory=list)
    schedule: Schedule | None = None
    planned_nights: list[PlannedNight] = msgspec.field(default_factory=list)
    round_minutes: Annotated[int, Meta(ge=1, le=limits.ROUND_MINUTES)] | None = None
    seasons: list[Season]
    endings: list[Ending] = msgspec.field(default_factory=list)
    nights: list[Night]
    games: list[Item]


def is_archive(data: bytes) -> bool:
    """Whether it is meant as one: a JSON object that names the format, even if it is cut short."""
    encoding = json.detect_encoding(data)
    is_object = data[:64].decode(encoding, "ignore").lstrip().startswith("{")
    return is_object and FORMAT in data.decode(encoding, "ignore")


def read_archive(data: bytes) -> Archive[Game]:
    try:
        # An editor may have saved it again with a byte-order mark, or as UTF-16.
        encoding = json.detect_encoding(data)
        text = data if encoding == "utf-8" else data.decode(encoding)
        _check_preamble(text)
        # No other thread runs during one call, so tables would wait seconds for all the games.
        archive: Archive[Any] = _decode(text, Archive[msgspec.Raw], "")
        archive.games = [_decode(raw, Game, f"games[{i}]") for i, raw in enumerate(archive.games)]
        return archive
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        message = msg("This is not a whole JSON file. It may have been cut short.")
        raise Refused(error("file", message)) from None


def _decode(text: bytes | str, shape: type[Item], place: str) -> Item:
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as failure:
        within = "".join(re.findall(r"at `\$(.*)`$", str(failure)))
        raise damaged((place + within).removeprefix(".") or "$") from None


def damaged(place: str, cause: object = None) -> Refused:
    cause = cause or msg("A field is missing, unknown or of the wrong kind.")
    message = msg("The archive is damaged at %(place)s. %(cause)s", place=place[:80], cause=cause)
    return Refused(error("file", message))


def _check_preamble(text: bytes | str) -> None:
    try:
        preamble = msgspec.json.decode(text, type=Preamble)
    except msgspec.ValidationError:
        preamble = None
    if preamble is None or preamble.format != FORMAT or preamble.version < 1:
        raise Refused(error("file", msg("This is not a Scorekeeper archive.")))
    if preamble.version > VERSION:
        raise Refused(
            error("file", msg("This archive is from a newer Scorekeeper. Upgrade to open it."))
        )
