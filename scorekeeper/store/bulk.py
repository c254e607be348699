"""Adding and removing games by the thousand, without a round of queries for each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import delete, insert, select

from scorekeeper.rules.log import Entry
from scorekeeper.store.db import db
from scorekeeper.store.links import Role, new_token
from scorekeeper.store.models import Game, Link, LogEntry, Seat
from scorekeeper.store.players import lock_club

Item = TypeVar("Item")
Row = dict[str, Any]
WholeGame = tuple[Row, list[Row], list[Entry]]  # Its columns, its seats and its log.

_AT_ONCE = 500


def in_chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Few enough to hold in memory, and to name in one query."""
    rest = iter(items)
    while chunk := list(islice(rest, _AT_ONCE)):
        yield chunk


def lock_games(club_id: int) -> None:
    """Keep other writers from the club and all its games until the commit."""
    lock_club(club_id)
    db.session.execute(select(Game.id).where(Game.club_id == club_id).with_for_update()).all()


def add_games(club_id: int, games: Sequence[WholeGame]) -> list[int]:
    """Store each game's columns, seats and log, and link each new series. Returns the ids."""
    connection = db.session.connection()
    connection.execute(insert(Game), [{"club_id": club_id, **game} for game, _, _ in games])
    uids = [game["uid"] for game, _, _ in games]
    query = select(Game.uid, Game.id).where(Game.club_id == club_id, Game.uid.in_(uids))
    id_of = dict(connection.execute(query).all())
    seats: list[Row] = []
    entries: list[Row] = []
    for game, seated, log in games:
        game_id = id_of[game["uid"]]
        seats += ({"game_id": game_id, **seat} for seat in seated)
        entries += ({"game_id": game_id, **vars(entry)} for entry in log)
    links = _missing_links(club_id, {game["series"] for game, _, _ in games})
    for table, rows in ((Seat, seats), (LogEntry, entries), (Link, links)):
        if rows:
            connection.execute(insert(table), rows)
    return [id_of[uid] for uid in uids]


def _missing_links(club_id: int, series: set[str]) -> list[Row]:
    linked = select(Link.series).where(Link.club_id == club_id, Link.series.in_(series))
    return [
        {"token": new_token(), "role": role, "club_id": club_id, "series": each}
        for each in series.difference(db.session.scalars(linked))
        for role in (Role.SCORE, Role.VIEW)
    ]


def remove_games(club_id: int, game_ids: Iterable[int]) -> None:
    """For good, and with their links, so none of them may have a rematch."""
    connection = db.session.connection()
    for ids in in_chunks(game_ids):
        series = select(Game.series).where(Game.id.in_(ids))
        connection.execute(delete(Link).where(Link.club_id == club_id, Link.series.in_(series)))
        connection.execute(delete(Game).where(Game.id.in_(ids)))
