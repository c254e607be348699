"""Loading a game with its log, and the one way to change it: append, replay, refresh caches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from sqlalchemy import bindparam, insert, select, update

from scorekeeper.rules import log
from scorekeeper.rules.log import Entry, Kind, Value
from scorekeeper.rules.registry import RULE_SETS
from scorekeeper.rules.setup import Setup
from scorekeeper.rules.sheet import Sheet, replay
from scorekeeper.rules.tally import tally
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.models import Game, LogEntry, Player, Seat
from scorekeeper.store.retries import key_taken


@dataclass(frozen=True)
class Author:
    """Who makes a change, under which request key, and from a page of which revision."""

    phone: str | None = None
    key: str | None = None
    seen: int | None = None


@dataclass(frozen=True)
class Record:
    """Everything stored about one game, at one revision."""

    id: int
    club_id: int
    uid: str
    series: str
    rematch: str | None
    played_on: date
    dated: bool
    season_id: int | None
    night_id: int | None
    round: int | None
    table_number: int | None
    counts: bool
    revision: int
    agreed_hand: int | None
    agreed_at: datetime | None
    setup: Setup
    player_ids: tuple[int, ...]
    entries: tuple[Entry, ...]

    @cached_property
    def sheet(self) -> Sheet:
        return replay(self.setup, self.entries)

    @property
    def day(self) -> date | None:
        """None for an imported game whose sheet had no date."""
        return self.played_on if self.dated else None

    def value(self, kind: Kind, number: int = 0) -> Value:
        versions = log.versions(self.entries, kind, number)
        return versions[-1].value if versions else None

    def is_shared(self, entry: Entry) -> bool:
        """Whether the entry added a hand that another phone has entered too, or built on."""
        added = entry.kind == Kind.HAND and log.value_before(self.entries, entry) is None
        return added and entry.number <= (self.agreed_hand or 0)

    def unseen_by(self, author: Author) -> list[Entry]:
        """What has happened since the author's page was drawn."""
        seen = self.revision if author.seen is None else author.seen
        return [entry for entry in self.entries if entry.revision > seen]

    def entry_with_key(self, key: str | None) -> Entry | None:
        return next((entry for entry in self.entries if key and entry.key == key), None)


_game, _seat, _entry = Game.__table__.c, Seat.__table__.c, LogEntry.__table__.c
_GAME = select(Game.__table__).where(_game.id == bindparam("game"))
_LOCKED_GAME = _GAME.with_for_update()
_SEATS = (
    select(_seat.player_id, Player.__table__.c.name)
    .join_from(Seat.__table__, Player.__table__)
    .where(_seat.game_id == bindparam("game"))
    .order_by(_seat.number)
)
_ENTRIES = (
    select(*(_entry[name] for name in Entry.__dataclass_fields__))
    .where(_entry.game_id == bindparam("game"))
    .order_by(_entry.revision)
)
_ADD_ENTRY = insert(LogEntry)
_CACHE_GAME = update(Game).where(_game.id == bindparam("game"))
_CACHE_SEAT = update(Seat).where(
    _seat.game_id == bindparam("game"), _seat.number == bindparam("seat")
)


def load(game_id: int, lock: bool = False) -> Record:
    """With `lock`, other writers wait, so the record stays current until the commit."""
    db.session.flush()
    connection = db.session.connection()
    game = connection.execute(_LOCKED_GAME if lock else _GAME, {"game": game_id}).one()
    player_ids, names = zip(*connection.execute(_SEATS, {"game": game_id}), strict=True)
    entries = tuple(
        Entry(revision, Kind(kind), *rest)
        for revision, kind, *rest in connection.execute(_ENTRIES, {"game": game_id})
    )
    return Record(
        id=game.id,
        club_id=game.club_id,
        uid=game.uid,
        series=game.series,
        rematch=game.rematch,
        played_on=game.played_on,
        dated=game.dated,
        season_id=game.season_id,
        night_id=game.night_id,
        round=game.round,
        table_number=game.table_number,
        counts=game.counts,
        revision=game.revision,
        agreed_hand=game.agreed_hand,
        agreed_at=game.agreed_at,
        setup=Setup(RULE_SETS[game.rules], game.options, names, game.first_dealer),
        player_ids=player_ids,
        entries=entries,
    )


def append(
    record: Record,
    author: Author,
    kind: Kind,
    number: int,
    value: Value,
    *,
    undoes: int | None = None,
    fingerprint: str | None = None,
) -> Record:
    """Give one subject a new value. `record` must have been loaded with the lock."""
    if earlier := record.entry_with_key(author.key):
        raise key_taken(earlier)
    revision, key = record.revision + 1, author.key or None
    entry = Entry(
        revision, kind, number, value, clock.now(), undoes, author.phone, key, fingerprint
    )
    return extend(record, [entry])


def extend(record: Record, entries: Sequence[Entry]) -> Record:
    """Store entries with the revisions that follow the record's, and replay once for them all."""
    last = entries[-1]
    changed = replace(record, revision=last.revision, entries=(*record.entries, *entries))
    connection = db.session.connection()
    connection.execute(_ADD_ENTRY, [{"game_id": record.id, **vars(entry)} for entry in entries])
    cache = {"changed_at": last.at, **game_cache(changed), **_counting(record, changed)}
    connection.execute(_CACHE_GAME, {"game": record.id, **cache})
    connection.execute(
        _CACHE_SEAT,
        [
            {"game": record.id, "seat": seat, **cache}
            for seat, cache in enumerate(seat_caches(changed.sheet))
        ],
    )
    return changed


def _counting(before: Record, after: Record) -> dict[str, bool]:
    """A league table is left out for as long as it is over with no score: that is not a tie."""
    if before.night_id is None:
        return {}
    was_empty, is_empty = (each.sheet.finished and each.sheet.blank for each in (before, after))
    return {} if was_empty == is_empty else {"counts": not is_empty}


def game_cache(record: Record) -> dict[str, Any]:
    return {
        "revision": record.revision,
        "hands": record.sheet.played,
        "finished": record.sheet.finished,
        "deleted": record.value(Kind.DELETED) is not None,
    }


def seat_caches(sheet: Sheet) -> Sequence[dict[str, Any]]:
    sides = map(sheet.seating.side_of, range(len(sheet.seating.names)))
    return [vars(tally(sheet, side)) for side in sides]
