"""Clubs. A club owns everything; a phone's first game makes one without asking."""

import hashlib
from dataclasses import dataclass
from datetime import date, timedelta

from flask import current_app
from sqlalchemy import ColumnElement, delete, func, select

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store import clock, players
from scorekeeper.store.db import db
from scorekeeper.store.errors import TooMany
from scorekeeper.store.game import records
from scorekeeper.store.links import Role, make_link
from scorekeeper.store.models import Club, Game, Installation, Link, Night
from scorekeeper.values import name_key, new_name, read_text

# For so long, the form that made a club can be sent again by a phone that never got the cookie.
RESEND_TIME = timedelta(minutes=10)


class ClubsClosed(Exception):
    """A visitor needs a new club on a server where only the command line makes them."""


@dataclass(frozen=True)
class ClubSummary:
    id: int
    name: str
    players: list[str]
    games: int
    last_played: date | None
    admin_token: str


def cookie_secret() -> str:
    return db.session.scalars(select(Installation.secret)).one()


def create_club(
    name: str = "",
    address: str | None = None,
    time_zone: str | None = None,
    hidden_id: int | None = None,
) -> int:
    """A club with its admin and view links. `address` is the visitor's, if a visitor asks.

    With `hidden_id`, that hidden club becomes the new one, with all that is in it.
    """
    creator = None
    if address is not None:
        check_open_to_visitors()
        creator = _within_hourly_limit(address)
    club = db.session.get_one(Club, hidden_id) if hidden_id else Club()
    club.name, club.time_zone, club.creator, club.created_at = name, time_zone, creator, clock.now()
    club.hidden_key = club.worked_at = None
    db.session.add(club)
    db.session.flush()
    make_link(club.id, Role.ADMIN)
    make_link(club.id, Role.VIEW)
    return club.id


def create_club_once(request: str | None, address: str, time_zone: str | None) -> int:
    """A visitor's new club, or if the same request has just made one, that club.

    A phone whose reply was lost has no cookie, and sends its form again. Whoever repeats `request`
    becomes the club's admin, so it must be a fingerprint of the form's random key.
    """
    lock_founding()
    if club_id := club_founded_by(request):
        return club_id
    club_id = create_club(address=address, time_zone=time_zone)
    db.session.get_one(Club, club_id).founding_request = request
    return club_id


def club_founded_by(request: str | None) -> int | None:
    recent = Club.created_at.between(*clock.around_now(RESEND_TIME))
    query = select(Club.id).where(Club.founding_request == request, recent)
    return db.session.scalar(query) if request else None


def restored_from(archive: str) -> list[int]:
    """The clubs that came from the archive with this digest, or took over one that did."""
    query = select(func.coalesce(Club.moved_to, Club.id)).where(Club.archive == archive)
    return list(db.session.scalars(query))


def lock_founding() -> None:
    """Queue behind others who make a club, so that two cannot make the same one."""
    db.session.execute(select(Installation.id).with_for_update())


def create_named_club(given: str) -> int:
    """The command line knows a club by its name, so no other may have it."""
    name = read_new_club_name(given)
    if clubs_named(name):
        raise Refused(error("name", msg("There is already a club called %(name)s.", name=name)))
    return create_club(name)


def read_new_club_name(given: str) -> str:
    name = read_text(given, "name", msg("Name"), limits.NAME_LENGTH)
    if not name:
        raise Refused(error("name", msg("Give the club a name.")))
    return new_name(name, "name")


def clubs_named(name: str) -> list[int]:
    named = db.session.execute(select(Club.id, Club.name).where(Club.name != ""))
    return [club_id for club_id, called in named if name_key(called) == name_key(name)]


def moved_to(club_id: int) -> int | None:
    """The club that has taken over this one's games, if any has."""
    return db.session.scalar(select(Club.moved_to).where(Club.id == club_id))


def check_open_to_visitors() -> None:
    if not current_app.config["SETTINGS"].visitors_make_clubs:
        raise ClubsClosed


def _within_hourly_limit(address: str) -> str:
    creator = hashlib.sha256((cookie_secret() + address).encode()).hexdigest()[:16]
    this_hour = Club.created_at.between(*clock.around_now(timedelta(hours=1)))
    query = select(func.count()).where(Club.creator == creator, this_hour)
    if db.session.scalars(query).one() >= limits.NEW_CLUBS_AN_HOUR:
        raise TooMany(
            msg(
                "At most %(limit)s new clubs an hour can be made from one address. Try later.",
                limit=limits.NEW_CLUBS_AN_HOUR,
            )
        )
    return creator


def club_summaries() -> list[ClubSummary]:
    """The most recently used first. Hidden and moved clubs have no links, so are left out."""
    return _summaries()


def club_summary(club_id: int) -> ClubSummary:
    return _summaries(Club.id == club_id)[0]


def _summaries(*conditions: ColumnElement[bool]) -> list[ClubSummary]:
    games = func.count(Game.id).filter(~Game.deleted)
    last_played = func.max(Game.played_on).filter(~Game.deleted)
    rows = db.session.execute(
        select(Club.id, Club.name, games, last_played, Link.token)
        .join(Link, (Link.club_id == Club.id) & (Link.role == Role.ADMIN))
        .outerjoin(Game, Game.club_id == Club.id)
        .where(*conditions)
        .group_by(Club.id, Link.token)
        .order_by(func.coalesce(func.max(Game.changed_at), Club.created_at).desc())
    )
    return [
        ClubSummary(
            club_id, name, players.recent_names(club_id, limits.PLAYERS_IN_CLUB), count, day, token
        )
        for club_id, name, count, day, token in rows.all()
    ]


def rename_club(club_id: int, given: object) -> None:
    name = read_text(given, "club", msg("Club name"), limits.NAME_LENGTH)
    if not name_key(name):
        raise Refused(error("club", msg("Give the club a name.")))
    players.lock_club(club_id)
    club = db.session.get_one(Club, club_id)
    club.name = new_name(name, "club", club.name)


def delete_club(club_id: int) -> None:
    """Games and nights go first, since they refer to players and seasons. The rest cascades."""
    players.lock_club(club_id)
    records.lock_games(Game.club_id == club_id)
    for model in (Game, Night):
        db.session.execute(delete(model).where(model.club_id == club_id))
    db.session.execute(delete(Club).where((Club.id == club_id) | (Club.moved_to == club_id)))
