"""Finding and repairing cached results that differ from a replay."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import RowMapping, select, update

from scorekeeper.store import records
from scorekeeper.store.db import db
from scorekeeper.store.models import Club, Game, Seat
from scorekeeper.store.records import Record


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


def differences(record: Record) -> list[Difference]:
    game = db.session.execute(select(Game.__table__).where(Game.id == record.id)).mappings().one()
    found = _compare(None, game, records.game_cache(_caught_up(record)))
    seats = db.session.execute(
        select(Seat.__table__).where(Seat.game_id == record.id).order_by(Seat.number)
    ).mappings()
    for name, seat, cache in zip(
        record.sheet.seating.names, seats.all(), records.seat_caches(record.sheet), strict=True
    ):
        found += _compare(name, seat, cache)
    return found


def repair(game_id: int) -> None:
    """Cache a fresh replay under a new revision, so that open pages fetch the game again."""
    record = _caught_up(records.load(game_id, lock=True))
    cache = records.game_cache(replace(record, revision=record.revision + 1))
    db.session.execute(update(Game).where(Game.id == game_id).values(cache))
    for number, cache in enumerate(records.seat_caches(record.sheet)):
        seat = (Seat.game_id == game_id) & (Seat.number == number)
        db.session.execute(update(Seat).where(seat).values(cache))


def _caught_up(record: Record) -> Record:
    """The revision is a cache too: it may run ahead of the log, but never behind it."""
    logged = record.entries[-1].revision if record.entries else 0
    return record if record.revision >= logged else replace(record, revision=logged)


def _compare(player: str | None, row: RowMapping, replayed: Mapping[str, Any]) -> list[Difference]:
    return [
        Difference(player, column, row[column], value)
        for column, value in replayed.items()
        if row[column] != value
    ]
