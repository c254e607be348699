"""Keeping a club's list of players: adding, renaming and retiring."""

from dataclasses import dataclass

from sqlalchemy import func, select, update

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store import clock
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Missing
from scorekeeper.store.game.games import COUNTED, revise
from scorekeeper.store.models import Attendance, Game, Night, Player, Seat
from scorekeeper.store.players import find_player, lock_club, read_player_name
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
        .where(Seat.player_id == Player.id, COUNTED, Seat.placed)
        .scalar_subquery()
    )
    rows = db.session.execute(select(Player, games).where(Player.club_id == club_id))
    return [Member(*row) for row in rows]


def player_by_id(club_id: int, player_id: int) -> Player:
    player = db.session.get(Player, player_id) if is_id(player_id) else None
    if player is None or player.club_id != club_id:
        raise Missing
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
        refresh_pages_of(player.id)
    player.name, player.key, player.guest = name, name_key(name), guest


def set_retired(club_id: int, player_id: int, retired: bool) -> None:
    lock_club(club_id)
    player_by_id(club_id, player_id).retired = retired


def refresh_pages_of(*player_ids: int) -> None:
    """Open pages ask again only when a revision has changed. This locks the players' games."""
    nights = select(Attendance.night_id).where(Attendance.player_id.in_(player_ids))
    db.session.execute(
        update(Night)
        .where(Night.id.in_(nights))
        .values(revision=Night.revision + 1, changed_at=clock.now())
    )
    revise(Game.id.in_(select(Seat.game_id).where(Seat.player_id.in_(player_ids))))
