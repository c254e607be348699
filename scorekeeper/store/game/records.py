"""Loading games with their logs, and the one way to change one: append, and refresh its caches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from functools import cached_property
from threading import Lock
from typing import Any

from cachetools import LRUCache
from sqlalchemy import ColumnElement, Integer, bindparam, insert, or_, select, update

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.rules import describe
from scorekeeper.rules.entries import Deleted, Entry, Kind, Value, load_value, store_value
from scorekeeper.rules.filing import filed_by
from scorekeeper.rules.log import Log
from scorekeeper.rules.setup import Setup, stored_setup
from scorekeeper.rules.sheet import Sheet, replay
from scorekeeper.rules.tally import tally
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.errors import Missing
from scorekeeper.store.models import Game, LogEntry, Player, Seat
from scorekeeper.store.players import lock_club
from scorekeeper.store.retries import key_taken
from scorekeeper.values import name_key, read_number

Columns = dict[str, Any]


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
    changed_at: datetime
    agreed_hand: int | None
    agreed_at: datetime | None
    setup: Setup
    player_ids: tuple[int, ...]
    log: Log
    # The same game's sheet from earlier in the log, for the replay to go on from.
    earlier: Sheet | None = field(default=None, compare=False, repr=False)

    @cached_property
    def sheet(self) -> Sheet:
        return replay(self.setup, self.log, self.earlier)

    @property
    def day(self) -> date | None:
        """None for an imported game whose file had no date."""
        return self.played_on if self.dated else None

    def extended(self, entries: Sequence[Entry]) -> "Record":
        log, last = self.log.extended(entries), entries[-1]
        return replace(
            self, revision=last.revision, changed_at=last.at, log=log, earlier=self.sheet
        )

    def unseen_by(self, author: Author) -> Sequence[Entry]:
        """What has happened since the author's page was drawn."""
        return () if author.seen is None else self.log.since(author.seen)

    def changed_unseen(self, author: Author, kind: Kind, number: int = 0) -> bool:
        unseen = (entry for entry in self.unseen_by(author) if entry.subject == (kind, number))
        return not all(map(self.log.only_adds_note, unseen))

    def require_seen(self, author: Author) -> None:
        """Refuse a missing or future `seen`, which would get past every check for a conflict."""
        read_number(author.seen, "seen", msg("Revision"), 0, self.revision)


@dataclass(frozen=True)
class _Kept:
    sheet: Sheet
    stamp: int | None  # The stamp of the last entry in its log.


# The sheets of the games in use, by id. A sheet's size is its log entries plus 10, capped so that
# even the longest fits in the cache.
_MOST_KEPT = 2 * limits.HANDS_IN_GAME
_kept = LRUCache[int, _Kept](
    _MOST_KEPT, lambda kept: min(len(kept.sheet.log.entries) + 10, _MOST_KEPT)
)
_kept_lock = Lock()

_game, _seat, _entry = Game.__table__.c, Seat.__table__.c, LogEntry.__table__.c
_FROM_GAME_ROW = [each.name for each in fields(Record) if each.name in _game]
_IDS = bindparam("games", type_=Integer, expanding=True)
_GAMES = select(Game.__table__).where(_game.id.in_(_IDS))
_LOCKED_GAMES = _GAMES.with_for_update()
_SEATS = (
    select(_seat.game_id, _seat.player_id, Player.__table__.c.name)
    .join_from(Seat.__table__, Player.__table__)
    .where(_seat.game_id.in_(_IDS))
    .order_by(_seat.game_id, _seat.number)
)
_ENTRIES = (
    select(_entry.game_id, _entry.stamp, *(_entry[each.name] for each in fields(Entry)))
    .where(_entry.game_id.in_(_IDS), _entry.revision >= bindparam("first"))
    .order_by(_entry.game_id, _entry.revision)
)
_ADD_ENTRY = insert(LogEntry)
_CACHE_GAME = update(Game).where(_game.id == bindparam("game"))
_CACHE_SEAT = update(Seat).where(
    _seat.game_id == bindparam("game"), _seat.number == bindparam("seat")
)


def load(game_id: int, lock: bool = False) -> Record:
    """With `lock`, other writers wait, so the record stays current until the commit.

    Only the entries since the last load are read and replayed. The kept sheet is trusted if the
    database still has its last entry, with the same stamp. Then it has the earlier ones too,
    whatever was rolled back or written by another process in between.
    """
    db.session.flush()
    (record,) = _without_logs([game_id], lock)
    with _kept_lock:
        kept = _kept.get(game_id)
    found = _entries([game_id], kept.sheet.log.revision)[game_id] if kept else []
    if kept and found[:1] == [(kept.stamp, kept.sheet.log.entries[-1])]:
        log = kept.sheet.log.extended(entry for _, entry in found[1:])
        record = replace(record, log=log, earlier=kept.sheet)
    else:
        found = _entries([game_id])[game_id]
        record = replace(record, log=Log().extended(entry for _, entry in found))
    if found:
        now = _Kept(record.sheet, found[-1][0])
        with _kept_lock:
            _kept[game_id] = now
    return record


def load_with_club(game_id: int) -> Record:
    """Load with the lock, for a change that reaches beyond the game. See `lock_club`."""
    game = db.session.execute(select(Game.club_id, Game.series).where(Game.id == game_id)).first()
    if game is None:
        raise Missing
    lock_club(game.club_id)
    # A hand that is being saved in the game before this one may go on to touch this one.
    lock_games((Game.club_id == game.club_id) & (Game.series == game.series))
    return load(game_id, lock=True)


def lock_games(which: ColumnElement[bool]) -> Sequence[int]:
    """Their ids. An UPDATE or DELETE alone would lock them in any order. See `lock_club`."""
    return db.session.scalars(
        select(Game.id).where(which).order_by(Game.id).with_for_update()
    ).all()


def load_many(ids: Sequence[int]) -> list[Record]:
    """Straight from the database. A whole club's games must not push out those in play."""
    found = _entries(ids)
    return [
        replace(record, log=Log().extended(entry for _, entry in found[record.id]))
        for record in _without_logs(ids, lock=False)
    ]


def _without_logs(ids: Sequence[int], lock: bool) -> list[Record]:
    execute = db.session.connection().execute
    games = {game.id: game for game in execute(_LOCKED_GAMES if lock else _GAMES, {"games": ids})}
    seats = defaultdict(list)
    for game_id, player_id, name in execute(_SEATS, {"games": ids}):
        seats[game_id].append((player_id, name))
    if min(len(games), len(seats)) < len(ids):
        raise Missing  # It was removed a moment ago, or is on its way out, seats first.
    records = []
    for game in map(games.__getitem__, ids):
        player_ids, names = zip(*seats[game.id], strict=True)
        setup = stored_setup(game.rules, game.options, names, game.first_dealer)
        columns = {name: getattr(game, name) for name in _FROM_GAME_ROW}
        records.append(Record(**columns, setup=setup, player_ids=player_ids, log=Log()))
    return records


def _entries(ids: Sequence[int], first: int = 0) -> dict[int, list[tuple[int | None, Entry]]]:
    """Each game's entries from the revision `first` on, with their stamps."""
    found = defaultdict(list)
    rows = db.session.connection().execute(_ENTRIES, {"games": ids, "first": first})
    for game_id, stamp, revision, name, number, stored, *rest in rows:
        kind = Kind(name)
        entry = Entry(revision, kind, number, load_value(kind, number, stored), *rest)
        found[game_id].append((stamp, entry))
    return found


def append(
    record: Record,
    author: Author,
    kind: Kind,
    number: int,
    value: Value | None,
    *,
    undoes: int | None = None,
    fingerprint: str | None = None,
) -> Record:
    """Give one subject a new value. `record` must have been loaded with the lock."""
    if earlier := record.log.with_key(author.key):
        raise key_taken(earlier)
    revision, key = record.revision + 1, author.key or None
    entry = Entry(
        revision, kind, number, value, clock.now(), undoes, author.phone, key, fingerprint
    )
    return extend(record, [entry])


def extend(record: Record, entries: Sequence[Entry]) -> Record:
    """Store entries with the revisions that follow the record's."""
    changed = record.extended(entries)
    rows = [entry_columns(record.id, entry) for entry in entries]
    db.session.connection().execute(_ADD_ENTRY, rows)
    filing: Columns = filed_by(changed.log, entries) | _counting(record, changed)
    store_caches(changed, changed_at=changed.changed_at, **filing)
    _refresh_neighbours(record, changed)
    return replace(changed, **filing) if filing else changed


def _refresh_neighbours(before: Record, after: Record) -> None:
    """A game's page tells if its rematch is deleted, or if the game before it is reopened."""
    if before.log.get(Deleted) != after.log.get(Deleted):
        # The game before this one is locked already, by `load_with_club`.
        neighbours = or_(_game.uid == before.rematch, _game.rematch == before.uid)
    elif before.rematch and not before.night_id and before.sheet.finished != after.sheet.finished:
        neighbours = _game.uid == before.rematch
    else:
        return
    touch = update(Game).where(_game.club_id == before.club_id, neighbours)
    db.session.connection().execute(touch.values(revision=_game.revision + 1))


def store_caches(record: Record, **columns: object) -> None:
    execute, sheet = db.session.connection().execute, record.sheet
    game = {"revision": record.revision, **game_cache(sheet), **columns}
    execute(_CACHE_GAME, {"game": record.id, **game})
    seats = enumerate(seat_caches(sheet))
    execute(_CACHE_SEAT, [{"game": record.id, "seat": seat, **cache} for seat, cache in seats])


def _counting(before: Record, after: Record) -> dict[str, bool]:
    """A league game that ends with no score is not a tie, so it stops counting until it has one."""
    if before.night_id is None:
        return {}
    was_empty, is_empty = (each.sheet.finished and each.sheet.blank for each in (before, after))
    return {} if was_empty == is_empty else {"counts": not is_empty}


def entry_columns(game_id: int, entry: Entry) -> Columns:
    columns = {name: getattr(entry, name) for name in Entry.__slots__}
    return {**columns, "game_id": game_id, "value": store_value(entry.value)}


def game_columns(sheet: Sheet) -> Columns:
    """All of a new game's row that follows from its set-up and log."""
    return {
        "rules": sheet.rules.key,
        "options": dict(sheet.setup.options),
        "first_dealer": sheet.setup.first_dealer,
        "revision": sheet.log.revision,
        **game_cache(sheet),
    }


def game_cache(sheet: Sheet) -> Columns:
    variant = describe.variant(sheet.rules, sheet.options)
    return {
        "hands": sheet.played,
        "finished": sheet.finished,
        "deleted": sheet.log.get(Deleted) is not None,
        "lowest_wins": sheet.rules.lowest_wins(sheet.options),
        "variant": variant,
        "variant_key": name_key(variant),
    }


def seat_caches(sheet: Sheet) -> Sequence[Columns]:
    sides = map(sheet.seating.side_of, range(len(sheet.seating.names)))
    return [vars(tally(sheet, side)) for side in sides]
