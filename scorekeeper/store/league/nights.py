"""A league's nights, and who is in the room. What changes a night takes it from `lock_night`."""

from collections.abc import Collection
from datetime import date, datetime

from sqlalchemy import ColumnElement, delete, func, select

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store import clock, time_zones
from scorekeeper.store.db import db, is_id
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import games
from scorekeeper.store.models import Attendance, Game, Night, Player, Season
from scorekeeper.store.players import find_player, lock_club, players_named, read_player_name

IN_THE_ROOM = 0  # The round under which `Attendance` keeps who is here now.


class Outdated(Conflict):
    """The night has changed since the organiser saw it, as it has for a second tap."""

    def __init__(self) -> None:
        super().__init__(
            msg("That was done already, or the night had changed. This is how it stands.")
        )


class Forgotten(Exception):
    """The night is from an earlier evening, and the organiser has not said that it goes on."""

    def __init__(self, night_id: int) -> None:
        super().__init__(night_id)
        self.night_id = night_id


def start_night(season: Season, held_on: date) -> Night:
    """A club has one open night at a time, so if there is one, that is the answer."""
    lock_club(season.club_id)
    if night := open_night(season.club_id):
        return night
    # One date is one night, whether it was closed too early or made by a result from paper.
    of_date = select(Night).where(Night.season_id == season.id, Night.held_on == held_on)
    night = db.session.scalar(of_date.order_by(Night.id.desc()).limit(1))
    if night is None:
        night = Night(club_id=season.club_id, season_id=season.id, held_on=held_on)
        db.session.add(night)
        db.session.flush()
    set_closed(night, False)
    return night


def set_closed(night: Night, closed: bool) -> None:
    night.closed = closed
    games.revise(Game.night_id == night.id, closed=closed)
    if closed:
        touch(night)
    else:
        go_on(night)


def closed_tonight(club_id: int) -> Night | None:
    """The night that was played and closed this evening, which may have begun before midnight."""
    query = select(Night).where(
        Night.club_id == club_id,
        Night.closed,
        Night.rounds > 0,
        Night.held_on.between(time_zones.evening_in(club_id), time_zones.today_in(club_id)),
    )
    return db.session.scalar(query.order_by(Night.id.desc()).limit(1))


def last_evening(night: Night) -> date:
    return night.resumed_on or night.held_on


def is_forgotten(night: Night) -> bool:
    """Whether it is still open after the dawn that followed it."""
    return not night.closed and last_evening(night) < time_zones.evening_in(night.club_id)


def go_on(night: Night) -> None:
    """Make it tonight's night, though it keeps its date."""
    if is_forgotten(night):
        night.resumed_on = time_zones.evening_in(night.club_id)
    touch(night)


def open_night(club_id: int) -> Night | None:
    return db.session.scalar(select(Night).where(Night.club_id == club_id, ~Night.closed))


def find_night(club_id: int, night_id: int) -> Night:
    night = db.session.get(Night, night_id) if is_id(night_id) else None
    if night is None or night.club_id != club_id:
        raise Missing
    return night


def lock_night(club_id: int, night_id: int) -> Night:
    """Other organisers wait, so the night stays current until the commit."""
    lock_club(club_id)
    return find_night(club_id, night_id)


def lock_as_seen(club_id: int, night_id: int, revision: int | None) -> Night:
    """For a step that must be taken once, and only on the night that the organiser saw."""
    night = lock_night(club_id, night_id)
    if revision != night.revision:
        raise Outdated
    return night


def all_nights(club_id: int) -> list[tuple[Night, str]]:
    """Each with its season's name, the latest first."""
    query = select(Night, Season.name).join(Season).where(Night.club_id == club_id)
    rows = db.session.execute(query.order_by(Night.held_on.desc(), Night.id.desc()))
    return [(night, season) for night, season in rows]


def last_change(night: Night) -> tuple[int, datetime]:
    """A revision and a time that cover the night's games too."""
    query = select(func.sum(Game.revision + 1), func.max(Game.changed_at))
    revisions, changed_at = db.session.execute(query.where(Game.night_id == night.id)).one()
    return night.revision + (revisions or 0), max(night.changed_at, changed_at or night.changed_at)


def touch(night: Night) -> None:
    night.revision += 1
    night.changed_at = clock.now()


def check_open(night: Night) -> None:
    if night.closed:
        raise Refused(error("", msg("This night is closed. Reopen it first.")))


def check_tonight(night: Night) -> None:
    """Before more people or games go into a night, as they may be next week's."""
    check_open(night)
    if is_forgotten(night):
        raise Forgotten(night.id)


def in_round(night: Night, number: int) -> ColumnElement[bool]:
    return (Attendance.night_id == night.id) & (Attendance.round == number)


def attending(night: Night, number: int = IN_THE_ROOM) -> set[int]:
    return set(db.session.scalars(select(Attendance.player_id).where(in_round(night, number))))


def door_list(night: Night) -> list[Player]:
    """Those who can be ticked: all but the retired, unless they are here."""
    here = select(Attendance.player_id).where(in_round(night, IN_THE_ROOM))
    query = select(Player).where(
        Player.club_id == night.club_id, ~Player.retired | Player.id.in_(here)
    )
    return list(db.session.scalars(query))


def mark_attendance(night: Night, came: Collection[int], left: Collection[int] = ()) -> None:
    """Changes rather than a whole list, so that two phones at the door add up."""
    check_tonight(night)
    here = attending(night)
    members = db.session.scalars(select(Player.id).where(Player.club_id == night.club_id))
    arriving, leaving = set(came).intersection(members) - here, here.intersection(left)
    if not arriving and not leaving:
        return
    db.session.execute(
        delete(Attendance).where(in_round(night, IN_THE_ROOM), Attendance.player_id.in_(leaving))
    )
    db.session.add_all(
        Attendance(night_id=night.id, round=IN_THE_ROOM, player_id=player) for player in arriving
    )
    drop_draft(night)


def admit(night: Night, name: object, guest: bool = False) -> Player:
    """Tick someone by name. Only a player who is new to the club is made a guest."""
    name = read_player_name(night.club_id, name)
    is_new = find_player(night.club_id, name) is None
    (player,) = players_named(night.club_id, [name])
    if is_new:
        player.guest = guest
    mark_attendance(night, [player.id])
    return player


def drop_draft(night: Night) -> None:
    db.session.execute(delete(Attendance).where(in_round(night, night.rounds + 1)))
    touch(night)
