"""Listing a club's imports, and taking one back without harming what was done since."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import delete, exists, func, select

from scorekeeper.rules.entries import Deleted, Entry, Kind
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import NAME
from scorekeeper.store import clock, players, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import batches, records
from scorekeeper.store.imports import bulk, moves
from scorekeeper.store.imports.hidden_clubs import hidden_club
from scorekeeper.store.models import Attendance, FixedPair, Game, Import, ImportedGame, Player, Seat
from scorekeeper.values import name_key


@dataclass(frozen=True)
class EarlierImport:
    uid: str
    day: date
    files: Sequence[str]
    made: int
    extended: int
    name: str | None  # Of the games that it made.


@dataclass
class UndoPlan:
    """The import's games, by what undoing it does to them."""

    removed: list[int] = field(default_factory=list)
    shortened: list[ImportedGame] = field(default_factory=list)
    kept: list[int] = field(default_factory=list)  # They have been changed since.
    revisions: dict[str, int] = field(default_factory=dict)  # Of those not kept, by uid.


def earlier_imports(club_id: int) -> list[EarlierImport]:
    """The newest first."""
    made, extended = (func.count().filter(each) for each in (ImportedGame.made, ~ImportedGame.made))
    name = func.max(Game.options[NAME.name].as_string()).filter(ImportedGame.made)
    query = (
        select(Import, made, extended, name)
        .join_from(Import, ImportedGame)
        .join(Game, Game.id == ImportedGame.game_id)
        .where(Import.club_id == club_id)
        .group_by(Import.id)
        .order_by(Import.id.desc())
    )
    zone = time_zones.zone_of(club_id)
    return [
        EarlierImport(batch.uid, clock.local(batch.at, zone).date(), batch.files, new, more, called)
        for batch, new, more, called in db.session.execute(query)
    ]


def find_import(club_id: int, uid: str) -> Import | None:
    if not (uid.isascii() and uid.isalnum()):
        return None
    return db.session.scalar(select(Import).where(Import.club_id == club_id, Import.uid == uid))


def plan_undo(batch: Import) -> UndoPlan:
    query = select(ImportedGame).where(ImportedGame.import_id == batch.id)
    parts = {part.game_id: part for part in db.session.scalars(query)}
    undoing = UndoPlan()
    listed = [batches.Listed(each, None, parts[each].last_revision) for each in sorted(parts)]
    for game in batches.load_each(listed):
        part = parts[game.id]
        if _changed_since(game.log, part.last_revision) or (part.made and game.rematch):
            undoing.kept.append(game.id)
            continue
        undoing.revisions[game.uid] = game.revision
        if part.made:
            undoing.removed.append(game.id)
        else:
            undoing.shortened.append(part)
    return undoing


def undo_import(club_id: int, uid: str) -> UndoPlan | None:
    """In transactions of its own. None if it is undone already.

    An import stays on the list while any of its games is kept.
    """
    for _ in range(moves.ATTEMPTS):
        batch = find_import(club_id, uid)
        if batch is None:
            return None
        undoing = plan_undo(batch)
        stand_ins = [_taken_back(part) for part in undoing.shortened]
        shortened = [part.game_id for part in undoing.shortened]
        with hidden_club() as removed, hidden_club() as fewer:
            fewer.write(bulk.add_players(fewer.id, stand_ins))
            fewer.write(bulk.add_games(fewer.id, stand_ins))
            with removed.step():
                fewer.keep()
                players.lock_club(club_id)
                batch = find_import(club_id, uid)
                if batch and moves.lock_unchanged(club_id, undoing.revisions):
                    moves.apply_stand_ins(fewer.id)
                    moves.withdraw(removed.id, club_id, undoing.removed)
                    _remove_idle_players(club_id, batch.newcomers)
                    _forget(batch, shortened)
                    return undoing
    raise Conflict(moves.KEEPS_CHANGING)


def _forget(batch: Import, game_ids: Sequence[int]) -> None:
    """Forget the import's part in these games. Once it has no games left, delete it too."""
    execute = db.session.connection().execute
    its_own = ImportedGame.import_id == batch.id
    for ids in bulk.in_chunks(game_ids):
        execute(delete(ImportedGame).where(its_own, ImportedGame.game_id.in_(ids)))
    execute(delete(Import).where(Import.id == batch.id, ~exists().where(its_own)))


def _changed_since(log: Log, revision: int) -> bool:
    """Changes that were undone do not count, nor do any in a deleted game."""
    return not log.get(Deleted) and not log.is_as_at(revision)


def _taken_back(part: ImportedGame) -> bulk.WholeGame:
    record = records.load(part.game_id)
    added = (
        e for e in record.log.entries if part.first_revision <= e.revision <= part.last_revision
    )
    now = clock.now()
    removals = [
        Entry(revision, Kind.HAND, entry.number, None, now, undoes=entry.revision)
        for revision, entry in enumerate(added, record.revision + 1)
    ]
    return bulk.stand_in(record, removals)


def _remove_idle_players(club_id: int, names: Sequence[str]) -> None:
    """A column that was misread as a player would otherwise stay on the roster for ever."""
    idle = delete(Player).where(
        Player.club_id == club_id,
        Player.key.in_(map(name_key, names)),
        ~exists().where(Seat.player_id == Player.id),
        ~exists().where((FixedPair.one_id == Player.id) | (FixedPair.other_id == Player.id)),
        ~exists().where(Attendance.player_id == Player.id),
    )
    db.session.connection().execute(idle)
