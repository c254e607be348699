"""A club's players."""

from collections.abc import Sequence

from sqlalchemy import func, select

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.models import Club, Player, Seat
from scorekeeper.values import name_key, new_name, read_name


def lock_club(club_id: int) -> None:
    """Queue behind other writers to this club. Take it first, and read what is to change after.

    The lock order is clubs by id, then nights, then games by id. The club's lock covers its nights,
    seasons and players. Only a change within one game, such as a hand, does without it.
    """
    row = select(Club.moved_to).where(Club.id == club_id)
    club = db.session.execute(row.with_for_update(key_share=True)).first()
    if club is None:
        raise Missing  # It was deleted a moment ago.
    if club.moved_to:
        raise Conflict(msg("These games were just moved, so nothing was done. Try again."))


def find_player(club_id: int, name: str) -> Player | None:
    return db.session.scalar(
        select(Player).where(Player.club_id == club_id, Player.key == name_key(name))
    )


def player_in_club(club_id: int, player_id: int) -> Player | None:
    player = db.session.get(Player, player_id) if is_id(player_id) else None
    return player if player and player.club_id == club_id else None


def read_player_name(club_id: int, typed: object, field: str = "name") -> str:
    """A name that someone gives. One that the club has already is never refused."""
    name = read_name(typed, field)
    known = find_player(club_id, name)
    return new_name(name, field, known.name if known else None)


def read_player_names(club_id: int, names: Sequence[str]) -> list[str]:
    return [read_player_name(club_id, name, f"players.{seat}") for seat, name in enumerate(names)]


def players_named(club_id: int, names: Sequence[str]) -> list[Player]:
    """The club's players by these names. New ones are added and retired ones brought back."""
    check_roster_size(len(names))  # A query has room for only so many.
    lock_club(club_id)
    keys = [name_key(name) for name in names]
    query = select(Player).where(Player.club_id == club_id, Player.key.in_(keys))
    known = {player.key: player for player in db.session.scalars(query)}
    new = {key: name for key, name in zip(keys, names, strict=True) if key not in known}
    if new:
        _check_room(club_id, len(new))
        known |= {key: Player(club_id=club_id, name=name, key=key) for key, name in new.items()}
    for player in known.values():
        player.retired = False
    db.session.add_all(known.values())
    db.session.flush()
    return [known[key] for key in keys]


def _check_room(club_id: int, newcomers: int) -> None:
    count = db.session.scalars(select(func.count()).where(Player.club_id == club_id)).one()
    check_roster_size(count + newcomers)


def check_roster_size(count: int) -> None:
    if count > limits.PLAYERS_IN_CLUB:
        message = msg("There is room for at most %(limit)s players.", limit=limits.PLAYERS_IN_CLUB)
        raise Refused(error("players", message))


def recent_names(club_id: int, most: int = 12) -> list[str]:
    """Those who played last come first."""
    last_game = select(func.max(Seat.game_id)).where(Seat.player_id == Player.id).scalar_subquery()
    query = (
        select(Player.name)
        .where(Player.club_id == club_id, ~Player.retired)
        .order_by(func.coalesce(last_game, 0).desc(), Player.id)
        .limit(most)
    )
    return list(db.session.scalars(query))
