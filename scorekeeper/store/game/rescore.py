"""Finding and repairing cached results that differ from a replay."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import RowMapping, select

from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Record
from scorekeeper.store.models import Club, Game, Seat


@dataclass(frozen=True)
class Difference:
    player: str | None  # None: the game as a whole.
    column: str
    cached: object
    replayed: object


def game_ids() -> list[int]:
    """Not those of a hidden club, which may be half written."""
    query = select(Game.id).join(Club, Club.id == Game.club_id).where(Club.hidden_key.is_(None))
    return list(db.session.scalars(query.order_by(Game.id)))


def stale_caches(record: Record) -> list[Difference]:
    sheet = record.sheet
    game = db.session.execute(select(Game.__table__).where(Game.id == record.id)).mappings().one()
    found = _compare(None, game, {"revision": _revision(record), **records.game_cache(sheet)})
    seats = db.session.execute(
        select(Seat.__table__).where(Seat.game_id == record.id).order_by(Seat.number)
    ).mappings()
    caches = records.seat_caches(sheet)
    for name, seat, cache in zip(sheet.seating.names, seats.all(), caches, strict=True):
        found += _compare(name, seat, cache)
    return found


def repair(game_id: int) -> None:
    """Cache a fresh replay under a new revision, so that open pages fetch the game again."""
    record = records.load(game_id, lock=True)
    records.store_caches(replace(record, revision=_revision(record) + 1))


def _revision(record: Record) -> int:
    """The revision is a cache too: it may run ahead of the log, but never behind it."""
    return max(record.revision, record.log.revision)


def _compare(player: str | None, row: RowMapping, replayed: Mapping[str, Any]) -> list[Difference]:
    return [
        Difference(player, column, row[column], value)
        for column, value in replayed.items()
        if row[column] != value
    ]
