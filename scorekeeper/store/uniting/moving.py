"""Moving all that a club has into another, in one short transaction."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Executable, bindparam, delete, exists, insert, select, update
from sqlalchemy.orm import aliased

from scorekeeper.message import msg
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import changes, games, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.imports import moves
from scorekeeper.store.imports.bulk import in_chunks
from scorekeeper.store.imports.hidden_clubs import hidden_club
from scorekeeper.store.links import Role
from scorekeeper.store.models import (
    Club,
    FormerUid,
    Game,
    Import,
    ImportedGame,
    Link,
    Merge,
    Player,
    SavedRules,
    Season,
    Seat,
)
from scorekeeper.store.uniting import preview, twins
from scorekeeper.store.uniting.twins import Copy, Twins

HAS_SEASON = msg("Those games are part of a league, so they stay where they are.")


def move_club(old_id: int, club_id: int) -> None:
    """Whole or not at all, in transactions of its own. Doing it again does nothing."""
    for _ in range(moves.ATTEMPTS):
        outline = _outline(old_id, club_id)
        pairs, namesakes = twins.find(old_id, club_id)
        # Deleting thousands of spare copies takes long, so they go into hiding first.
        with hidden_club() as spares, spares.step():
            if not _lock(old_id, club_id):
                return
            if _outline(old_id, club_id) == outline and _lock_unchanged(pairs):
                _move(old_id, club_id, pairs, namesakes, spares.id)
                return
    raise Conflict(moves.KEEPS_CHANGING)


def _outline(old_id: int, club_id: int) -> object:
    """What changes when the clubs get new twins."""
    imports = select(Import.uid).where(Import.club_id.in_([old_id, club_id]))
    return set(db.session.scalars(imports)), twins.shared_uids(old_id, club_id)


def _lock(old_id: int, club_id: int) -> bool:
    """Both clubs, and then their games. False if they have moved already."""
    both = select(Club.id).where(Club.id.in_([old_id, club_id])).order_by(Club.id)
    db.session.execute(both.with_for_update(key_share=True))
    if clubs.moved_to(old_id) == club_id:
        return False
    if not (links.tokens(old_id) and links.tokens(club_id)):
        raise Missing  # One of them has been deleted, or has moved elsewhere.
    if db.session.scalar(select(exists().where(Season.club_id == old_id))):
        raise Conflict(HAS_SEASON)
    preview.check_room(old_id, club_id)
    records.lock_games(Game.club_id.in_([old_id, club_id]))
    return True


def _lock_unchanged(pairs: Sequence[Twins]) -> bool:
    revisions: dict[int, dict[str, int]] = {}
    for copy in (copy for pair in pairs for copy in (pair.kept, pair.spare)):
        revisions.setdefault(copy.club_id, {})[copy.uid] = copy.revision
    return all(moves.lock_unchanged(*of_club) for of_club in revisions.items())


def _move(
    old_id: int, club_id: int, pairs: Sequence[Twins], namesakes: Sequence[Copy], hidden_id: int
) -> None:
    of_the_club = Link.series.is_(None) | Link.series.startswith(links.CARD)
    _execute(delete(Link).where(Link.club_id == old_id, of_the_club))
    for copy in namesakes:
        _tell_apart(copy)
    _succeed_spares(pairs)
    _discard([pair.spare.id for pair in pairs if not pair.differ], hidden_id)
    for pair in pairs:
        if pair.differ:
            _set_aside(pair.spare)
    _move_players(old_id, club_id)
    _execute(delete(Merge).where(Merge.club_id == old_id))  # They name players who have moved.
    _move_rules(old_id, club_id)
    # Names may be spelled anew, and rights change, so open pages must be drawn again.
    moves.publish(old_id, club_id, revision=Game.revision + 1)
    _join_series(club_id, pairs)
    has_games = exists().where(ImportedGame.import_id == Import.id)
    _execute(delete(Import).where(Import.club_id == club_id, ~has_games))
    emptied = update(Club).where((Club.id == old_id) | (Club.moved_to == old_id))
    _execute(emptied.values(moved_to=club_id, name="", time_zone=None, founding_request=None))


def _execute(statement: Executable, rows: Sequence[dict[str, Any]] | None = None) -> None:
    """Given `rows`, once for each."""
    if rows is None or rows:
        db.session.connection().execute(statement, rows)


def _tell_apart(copy: Copy) -> None:
    """Give a new uid to a game whose own is taken by an unrelated game."""
    uid = games.new_uid()
    for column in (Game.uid, Game.series, Game.rematch, Link.series):
        named = update(column.class_).where(column.class_.club_id == copy.club_id)
        _execute(named.where(column == copy.uid).values({column: uid}))
    _execute(insert(FormerUid).values(uid=copy.uid, game_id=copy.id))


def _succeed_spares(pairs: Sequence[Twins]) -> None:
    """Each kept game takes over its spare's rematch, season and addresses."""
    successions = [
        {
            "kept": pair.kept.id,
            "rematch": pair.kept.rematch or pair.spare.rematch,
            "season_id": pair.kept.season_id or pair.spare.season_id,
            # A waiting correction names the revision that it saw, which may be the spare's.
            "revision": max(pair.kept.revision, pair.spare.revision) + 1,
        }
        for pair in pairs
        if pair.spare.rematch or pair.spare.season_id or pair.spare.revision > pair.kept.revision
    ]
    _execute(update(Game).where(Game.id == bindparam("kept")), successions)
    earlier = update(FormerUid).where(FormerUid.game_id == bindparam("spare"))
    _execute(earlier, [{"spare": pair.spare.id, "game_id": pair.kept.id} for pair in pairs])
    renamed = [pair for pair in pairs if pair.spare.uid != pair.kept.uid]
    _execute(insert(FormerUid), [{"uid": p.spare.uid, "game_id": p.kept.id} for p in renamed])


def _discard(game_ids: Sequence[int], hidden_id: int) -> None:
    for ids in in_chunks(game_ids):
        _execute(update(Game).where(Game.id.in_(ids)).values(club_id=hidden_id, season_id=None))
        for table in (Seat, ImportedGame):
            _execute(delete(table).where(table.game_id.in_(ids)))


def _set_aside(spare: Copy) -> None:
    """A copy with changes of its own becomes a deleted game, which can be read and restored."""
    changes.set_deleted(spare.id, Author(), True)
    uid = games.new_uid()
    _execute(update(Game).where(Game.id == spare.id).values(uid=uid, series=uid, rematch=None))
    for role in (Role.SCORE, Role.VIEW):
        links.make_link(spare.club_id, role, uid)
    db.session.flush()


def _move_players(old_id: int, club_id: int) -> None:
    """Someone who plays in either club is not retired."""
    double = aliased(Player)
    active = select(double.key).where(double.club_id == old_id, ~double.retired)
    _execute(
        update(Player)
        .where(Player.club_id == club_id, Player.key.in_(active))
        .values(retired=False)
    )
    newcomers = set(moves.join_rosters(old_id, club_id))
    # Undoing an import removes the idle players that it added, but never the other club's own.
    for batch in db.session.scalars(select(Import).where(Import.club_id == old_id)):
        batch.newcomers = [name for name in batch.newcomers if name in newcomers]
    db.session.flush()


def _move_rules(old_id: int, club_id: int) -> None:
    moved = preview.moved_rules(old_id, club_id)
    rows = [{"moved": each.uid, "name": each.name, "club_id": club_id} for each in moved]
    _execute(update(SavedRules).where(SavedRules.uid == bindparam("moved")), rows)
    _execute(delete(SavedRules).where(SavedRules.club_id == old_id))


def _join_series(club_id: int, pairs: Sequence[Twins]) -> None:
    """A spare's links and rematches go to the series of the game that was kept."""
    joined: dict[str, str] = {}

    def final(series: str) -> str:
        while series in joined:
            series = joined[series]
        return series

    for pair in pairs:
        spare, kept = final(pair.spare.series), final(pair.kept.series)
        if spare != kept:
            joined[spare] = kept
    rows = [{"was": series, "series": final(series)} for series in joined]
    for table in (Game, Link):
        _execute(
            update(table).where(table.club_id == club_id, table.series == bindparam("was")), rows
        )
