"""Keeping a club's list of players: adding, renaming, retiring and merging."""

from dataclasses import dataclass

from sqlalchemy import Select, delete, func, select, update

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store import clock
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Missing
from scorekeeper.store.game.games import COUNTED
from scorekeeper.store.models import Attendance, Game, Night, Player, Seat
from scorekeeper.store.players import find_player, lock_club, players_named, read_player_name
from scorekeeper.values import name_key


@dataclass(frozen=True)
class Member:
    player: Player
    games: int


def members(club_id: int) -> list[Member]:
    games = (
        select(func.count())
        .select_from(Seat)
        .join(Game)
        .where(Seat.player_id == Player.id, COUNTED)
        .scalar_subquery()
    )
    rows = db.session.execute(select(Player, games).where(Player.club_id == club_id))
    return [Member(*row) for row in rows]


def player_by_id(club_id: int, player_id: int) -> Player:
    player = db.session.get(Player, player_id) if is_id(player_id) else None
    if player is None or player.club_id != club_id:
        raise Missing
    return player


def add_player(club_id: int, typed: object, guest: bool) -> Player:
    name = read_player_name(club_id, typed)
    lock_club(club_id)
    if (known := find_player(club_id, name)) and not known.retired:
        raise Refused(error("name", msg("%(name)s is already on the list.", name=known.name)))
    (player,) = players_named(club_id, [name])
    player.guest = guest
    return player


def change_player(club_id: int, player_id: int, typed: object, guest: bool) -> None:
    name = read_player_name(club_id, typed)
    lock_club(club_id)
    player = player_by_id(club_id, player_id)
    if find_player(club_id, name) not in (None, player):
        message = msg(
            "There is already a %(name)s. If they are the same person, merge the two.", name=name
        )
        raise Refused(error("name", message))
    if name != player.name:
        _refresh_pages_of(player)
    player.name, player.key, player.guest = name, name_key(name), guest


def set_retired(club_id: int, player_id: int, retired: bool) -> None:
    player_by_id(club_id, player_id).retired = retired


def check_merge(duplicate: Player, kept: Player) -> None:
    if duplicate is kept:
        raise Refused(error("into", msg("Choose another player to merge with.")))
    both = select(Game.played_on).where(
        Game.id.in_(_games_of(duplicate)), Game.id.in_(_games_of(kept))
    )
    if day := db.session.scalar(both.order_by(Game.played_on).limit(1)):
        message = msg(
            "%(one)s and %(other)s sat in the same game on %(date)s, so they are two people.",
            one=duplicate.name,
            other=kept.name,
            date=day,
        )
        raise Refused(error("into", message))


def merge(club_id: int, duplicate_id: int, kept_id: int) -> None:
    """Give the duplicate's games and nights to the one who is kept, and remove the duplicate."""
    lock_club(club_id)
    duplicate, kept = player_by_id(club_id, duplicate_id), player_by_id(club_id, kept_id)
    check_merge(duplicate, kept)
    _refresh_pages_of(duplicate)
    db.session.execute(update(Seat).where(Seat.player_id == duplicate.id).values(player_id=kept.id))
    _merge_attendance(duplicate, kept)
    kept.retired = kept.retired and duplicate.retired
    db.session.execute(delete(Player).where(Player.id == duplicate.id))


def _merge_attendance(duplicate: Player, kept: Player) -> None:
    """Where both were ticked for a round, a place at a table outweighs sitting out."""
    theirs = select(Attendance).where(Attendance.player_id.in_([duplicate.id, kept.id]))
    rows = sorted(db.session.scalars(theirs), key=lambda row: row.table_number is not None)
    merged = {(row.night_id, row.round): (row.table_number, row.seat) for row in rows}
    for row in rows:
        db.session.delete(row)
    db.session.flush()
    db.session.add_all(
        Attendance(night_id=night, round=number, player_id=kept.id, table_number=table, seat=seat)
        for (night, number), (table, seat) in merged.items()
    )
    db.session.flush()


def _games_of(player: Player) -> Select[int]:
    return select(Seat.game_id).where(Seat.player_id == player.id)


def _refresh_pages_of(player: Player) -> None:
    """Open pages ask again only when a revision has changed."""
    nights = select(Attendance.night_id).where(Attendance.player_id == player.id)
    db.session.execute(
        update(Game).where(Game.id.in_(_games_of(player))).values(revision=Game.revision + 1)
    )
    db.session.execute(
        update(Night)
        .where(Night.id.in_(nights))
        .values(revision=Night.revision + 1, changed_at=clock.now())
    )
