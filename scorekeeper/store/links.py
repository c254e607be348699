"""Links: the tokens that stand in for accounts, and what each one reaches."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import bindparam, delete, exists, or_, select, update

from scorekeeper.store.db import db
from scorekeeper.store.models import Club, FormerUid, Game, Link, Season

# Anything else is turned away before it reaches a query; PostgreSQL would choke on a NUL.
_WELL_FORMED = re.compile(r"[\w-]{1,40}", re.ASCII)

# How the series of a league table's links begin. A card's has a space, so no game can be in it.
CARD, NIGHTS_TABLE = "card ", "night-"
_AT_TABLE = re.compile(rf"({CARD}|{NIGHTS_TABLE}.+-)(\d{{1,9}})", re.ASCII)


class Role(StrEnum):
    VIEW = "view"
    SCORE = "score"
    ADMIN = "admin"


@dataclass(frozen=True)
class GameLink:
    """A link together with the game it was used for."""

    token: str
    role: Role
    club_id: int
    club_wide: bool
    game_id: int
    uid: str
    revision: int
    changed_at: datetime
    finished: bool
    deleted: bool
    night_id: int | None
    closed: bool


@dataclass(frozen=True)
class ClubLink:
    """A club's view link, which is in the address of the club's pages."""

    token: str
    club_id: int
    name: str
    is_league: bool


def new_token() -> str:
    return secrets.token_urlsafe(16)


def is_well_formed(token: str) -> bool:
    return _WELL_FORMED.fullmatch(token) is not None


def table_number(series: str | None) -> int | None:
    """The league table that a link with this series is for, if any."""
    found = _AT_TABLE.fullmatch(series or "")
    return int(found[2]) if found else None


def make_link(club_id: int, role: Role, series: str | None = None) -> str:
    token = new_token()
    db.session.add(Link(token=token, club_id=club_id, role=role, series=series))
    return token


def replace_link(old: str, new: str) -> bool:
    """From now on `old` opens nothing. False if someone else replaced it first."""
    change = update(Link).where(Link.token == old).values(token=new)
    return db.session.connection().execute(change).rowcount == 1


def drop_equals(token: str) -> None:
    """Remove the other links that allow the same. A game that was in two clubs has both sets."""
    link = db.session.get_one(Link, token)
    equals = delete(Link).filter_by(club_id=link.club_id, series=link.series, role=link.role)
    db.session.execute(equals.where(Link.token != token))


def replace_shared_links(club_id: int) -> None:
    """Every link of the club and of its games, except the admin link."""
    shared = select(Link.token).where(Link.club_id == club_id, Link.role != Role.ADMIN)
    for token in db.session.scalars(shared).all():
        replace_link(token, new_token())


def find_link(token: str) -> Link | None:
    return db.session.get(Link, token) if is_well_formed(token) else None


def tokens(club_id: int, series: str | None = None) -> dict[Role, str]:
    """The links to one game and its rematches, or with no series, to the whole club."""
    query = select(Link.role, Link.token).where(Link.club_id == club_id, Link.series == series)
    rows = db.session.execute(query.order_by(Link.token))  # Of equal links, always the same.
    return {Role(role): token for role, token in rows}


_CLUB_LINKS = (
    select(Link.token, Link.club_id, Club.name, exists().where(Season.club_id == Club.id))
    .join(Club)
    .where(Link.series.is_(None), Link.role == Role.VIEW)
)


def find_club_link(token: str) -> ClubLink | None:
    if not is_well_formed(token):
        return None
    row = db.session.execute(_CLUB_LINKS.where(Link.token == token)).first()
    return ClubLink(*row) if row else None


def club_links(club_ids: Sequence[int]) -> list[ClubLink]:
    """The view links of these clubs, in the same order."""
    if not club_ids:
        return []
    rows = db.session.execute(_CLUB_LINKS.where(Link.club_id.in_(club_ids)))
    return sorted((ClubLink(*row) for row in rows), key=lambda link: club_ids.index(link.club_id))


def administered_clubs(admin_tokens: Sequence[str]) -> dict[str, int]:
    """The club of each of these that is an admin link, in the same order."""
    if not admin_tokens:
        return {}
    query = select(Link.token, Link.club_id).where(
        Link.token.in_(admin_tokens), Link.role == Role.ADMIN
    )
    clubs = dict(db.session.execute(query).all())
    return {token: clubs[token] for token in admin_tokens if token in clubs}


def score_tokens(games: Sequence[Game]) -> dict[int, str]:
    """The link for keeping score of each of these games, by game id."""
    query = (
        select(Game.id, Link.token)
        .join(Link, (Link.club_id == Game.club_id) & (Link.series == Game.series))
        .where(Game.id.in_(game.id for game in games), Link.role == Role.SCORE)
        .order_by(Link.token)
    )
    return dict(db.session.execute(query).all())


_link, _game = Link.__table__.c, Game.__table__.c
# Built once and without the ORM, because every phone at every table runs it each second.
_GAMES_OF_LINK = select(
    _link.role,
    _link.club_id,
    _link.series,
    _game.id,
    _game.uid,
    _game.revision,
    _game.changed_at,
    _game.finished,
    _game.deleted,
    _game.night_id,
    _game.closed,
).where(
    _link.token == bindparam("token"),
    # An admin token must never work in an address, where it could be shared by accident.
    _link.role != Role.ADMIN.value,
    _game.club_id == _link.club_id,
)
_REACHED_GAMES = _GAMES_OF_LINK.where(or_(_link.series.is_(None), _link.series == _game.series))
_NAMED_GAME = _REACHED_GAMES.where(_game.uid == bindparam("uid"))
_RENAMED_GAME = _REACHED_GAMES.where(
    _game.id == FormerUid.game_id, FormerUid.uid == bindparam("uid")
)
_LATEST_GAME = (
    _GAMES_OF_LINK.where(_link.series == _game.series)
    .order_by(_game.deleted, _game.id.desc())
    .limit(1)
)


def find_game_link(token: str, uid: str | None = None) -> GameLink | None:
    """The game with this uid if the token reaches it; with no uid, the token's latest game."""
    if not is_well_formed(token) or not (uid is None or is_well_formed(uid)):
        return None
    execute, values = db.session.connection().execute, {"token": token, "uid": uid}
    if uid is None:
        row = execute(_LATEST_GAME, values).first()
    else:
        row = execute(_NAMED_GAME, values).first() or execute(_RENAMED_GAME, values).first()
    if row is None:
        return None
    role, club_id, series, *game = row
    return GameLink(token, Role(role), club_id, series is None, *game)
