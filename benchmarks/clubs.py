"""Leagues of any size, made in seconds: the demo plays a few seasons, and their rows are copied."""

import atexit
import shutil
import sqlite3
import tempfile
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from scorekeeper import create_app
from scorekeeper.cli.demo import found_club, play_nights
from scorekeeper.config import Settings
from scorekeeper.store.db import db

PLAYED = 250  # The games that are really played. A league is a whole number of copies of them.
DATABASE = "scorekeeper.db"

# What each copy changes. Copy 0 is the original and the latest; each further one lies before it.
_ID = "{0} - :copy * :games"  # No table with an id has more rows than there are games.
_DAY = "date({0}, (-:copy * :days) || ' days')"
_UNIQUE = "{0} || '-' || :copy"
_CHANGES: Mapping[str, Mapping[str, str]] = {
    "season": {"id": _ID},
    "night": {"id": _ID, "season_id": _ID, "held_on": _DAY, "closed": "1"},
    "attendance": {"night_id": _ID},
    "game": {
        **dict.fromkeys(("id", "season_id", "night_id"), _ID),
        **dict.fromkeys(("uid", "series", "rematch"), _UNIQUE),
        "played_on": _DAY,
        "closed": "1",
    },
    "seat": {"game_id": _ID},
    "entry": {"game_id": _ID},
    "link": {"token": _UNIQUE, "series": _UNIQUE},
}


@dataclass(frozen=True)
class League:
    """A data folder with one club. Its last night is open, with a round in play."""

    folder: Path
    games: int

    @property
    def database(self) -> Path:
        return self.folder / DATABASE

    def value(self, query: str) -> object:
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query).fetchone()[0]

    def token(self, role: str) -> str:
        """Of the club's "view" or "admin" link."""
        return str(self.value(f"SELECT token FROM link WHERE series IS NULL AND role = '{role}'"))


@cache
def league(games: int, one_season: bool = False) -> League:
    """Made once in a run and shared, so a part that writes must work on a copy of the folder."""
    copies, rest = divmod(games, PLAYED)
    if rest or not copies:
        raise ValueError(f"A league's size is a multiple of {PLAYED}, not {games}.")
    made = League(_scratch_folder(), games)
    shutil.copy(_played() / DATABASE, made.database)
    with closing(sqlite3.connect(made.database)) as connection, connection:
        _multiply(connection, copies)
        if one_season:
            _join_seasons(connection)
    return made


@cache
def _played() -> Path:
    folder = _scratch_folder()
    with create_app(Settings(folder, f"sqlite:///{DATABASE}")).app_context():
        list(play_nights(found_club(), PLAYED, Random(1)))
        db.session.close()
        db.engine.dispose()  # The last connection to close leaves everything in the one file.
    return folder


def _multiply(connection: sqlite3.Connection, copies: int) -> None:
    """Oldest first, so that rows lie in the order that years of play would leave them in."""
    (weeks,) = connection.execute("SELECT count(*) FROM night").fetchone()
    sizes = {"games": PLAYED, "days": 7 * weeks}
    for table, changes in _CHANGES.items():
        which = "series IS NOT NULL" if table == "link" else "true"  # Not the club's own links.
        connection.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {which}")
        connection.execute(f"DELETE FROM {table} WHERE {which}")
        columns = [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(_copied(column, changes.get(column, "{0}")) for column in columns)
        connection.executemany(
            f"INSERT INTO {table} SELECT {values} FROM original",
            ({**sizes, "copy": copy, "room": copies * PLAYED} for copy in reversed(range(copies))),
        )
        connection.execute("DROP TABLE original")
    connection.execute("UPDATE season SET name = 'Season ' || id")
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise RuntimeError("A table or column is missing from the copies' changes.")


def _copied(column: str, change: str) -> str:
    quoted = f'"{column}"'
    if change == _ID:
        return f"{change.format(quoted)} + :room"
    return f"iif(:copy, {change.format(quoted)}, {quoted})"


def _join_seasons(connection: sqlite3.Connection) -> None:
    latest = "(SELECT max(id) FROM season)"
    for table in ("night", "game"):
        connection.execute(f"UPDATE {table} SET season_id = {latest}")
    connection.execute(f"DELETE FROM season WHERE id < {latest}")


def _scratch_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="scorekeeper-league-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
