"""Making one player of two who are the same person, and undoing that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import msgspec
from sqlalchemy import delete, exists, select, union, update

from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, Refused, error, warning
from scorekeeper.store.db import db, is_id
from scorekeeper.store.league import merged_pairs, nights, roster
from scorekeeper.store.models import Attendance, Game, Merge, Night, Player, Seat
from scorekeeper.store.players import check_roster_size, find_player, lock_club, player_in_club
from scorekeeper.values import name_key

SeatId = tuple[int, int]  # A game's id, and a seat's number in it.
Place = tuple[int | None, int | None]  # A table and a seat at it, as in `Attendance`.


class Sat(NamedTuple):
    """One player's seat in one game."""

    game_id: int
    number: int
    night_id: int | None
    round: int | None
    day: date
    deleted: bool

    @property
    def seat(self) -> SeatId:
        return self.game_id, self.number

    @property
    def sitting(self) -> object:
        """What nobody can have two seats in: a night's round, or else the game."""
        return (self.night_id, self.round) if self.round else self.game_id


class Attended(msgspec.Struct):
    """A round that the duplicate attended, and where each was put. None: was not there."""

    night_id: int
    round: int
    duplicate: Place
    kept: Place | None
    merged: Place


class Changes(msgspec.Struct):
    """What `Merge.changes` holds."""

    given: list[SeatId]  # From the duplicate to the one who is kept.
    taken: list[SeatId]  # The other way, in deleted games. See `_plan_seats`.
    attended: list[Attended]
    pairs: merged_pairs.PairChanges
    duplicate_flags: dict[str, bool]
    cleared_flags: list[str]  # Of the one who is kept.


@dataclass(frozen=True)
class SeatPlan:
    given: list[SeatId]
    taken: list[SeatId]
    keeps_name: bool


# The merged player has these only if both had: a member stays in the season's table.
_FLAGS = ("guest", "retired")


def preview(duplicate: Player, kept: Player) -> list[Problem]:
    """What to know before merging. Refuses two who cannot be one person."""
    notes = []
    if _plan_seats(duplicate, kept).keeps_name:
        notes.append(
            msg(
                "A deleted game needs both names, so %(name)s stays among the retired, "
                "with that game alone.",
                name=duplicate.name,
            )
        )
    merged_pairs.check(duplicate, kept)
    if days := sorted(day for _, day in _nights_of(duplicate) & _nights_of(kept)):
        notes.append(
            nmsg(
                "Both were there on %(date)s, so they may be two people. Merged, they have "
                "that night once, and nothing for sitting out a round they played.",
                "Both were there on %(num)s nights, last on %(date)s, so they may be two people. "
                "Merged, they have each night once, and nothing for sitting out "
                "a round they played.",
                len(days),
                date=days[-1],
            )
        )
    if any(_are_both_drafted(night, duplicate, kept) for night in _nights_attended(duplicate)):
        notes.append(msg("Both are seated for the next round, so it must be seated again."))
    return [warning("", note) for note in notes]


def merge(club_id: int, duplicate_id: int, kept_id: int) -> Merge:
    """Give the duplicate's games and nights to the one who is kept. A resend changes nothing."""
    lock_club(club_id)
    earlier = merge_of(club_id, duplicate_id)
    if earlier and earlier.kept_id == kept_id and not _is_back(earlier):
        return earlier
    duplicate, kept = (roster.player_by_id(club_id, each) for each in (duplicate_id, kept_id))
    roster.refresh_pages_of(duplicate_id, kept_id)
    plan = _plan_seats(duplicate, kept)
    merged_pairs.check(duplicate, kept)
    changes = Changes(
        plan.given,
        plan.taken,
        list(_merge_attendance(duplicate, kept)),
        merged_pairs.merge(duplicate, kept),
        duplicate_flags={flag: getattr(duplicate, flag) for flag in _FLAGS},
        cleared_flags=[f for f in _FLAGS if getattr(kept, f) and not getattr(duplicate, f)],
    )
    _hand_over(plan.given, duplicate, kept)
    _hand_over(plan.taken, kept, duplicate)
    for flag in changes.cleared_flags:
        setattr(kept, flag, False)
    done = Merge(
        club_id=club_id,
        duplicate_id=duplicate.id,
        kept_id=kept.id,
        duplicate_name=duplicate.name,
        kept_name=kept.name,
        changes=msgspec.to_builtins(changes),
    )
    db.session.add(done)
    if plan.keeps_name:
        duplicate.retired = True
    else:
        db.session.execute(delete(Player).where(Player.id == duplicate.id))
    db.session.flush()
    return done


def undo(club_id: int, merge_id: int) -> None:
    """Bring the duplicate back, under the same id. A resend changes nothing.

    What has been played or corrected since stays as it is.
    """
    lock_club(club_id)
    done = find_merge(club_id, merge_id)
    if done is None:
        return
    _check_is_latest(done)
    changes = msgspec.convert(done.changes, Changes)
    roster.refresh_pages_of(done.duplicate_id, done.kept_id)
    kept = db.session.get(Player, done.kept_id)
    if kept is None:
        message = msg("%(name)s is no longer on the list.", name=done.kept_name)
        raise Refused(error("", message))
    duplicate = db.session.get(Player, done.duplicate_id) or _bring_back(done)
    _check_has_no_second_seat(duplicate, kept, changes)
    _hand_over(changes.given, kept, duplicate)
    _hand_over(changes.taken, duplicate, kept)
    for attended in changes.attended:
        _part_attendance(attended, duplicate, kept)
    merged_pairs.undo(changes.pairs, duplicate, kept)
    for flag, value in changes.duplicate_flags.items():
        setattr(duplicate, flag, value)
    for flag in changes.cleared_flags:
        setattr(kept, flag, True)
    db.session.delete(done)


def find_merge(club_id: int, merge_id: int) -> Merge | None:
    done = db.session.get(Merge, merge_id) if is_id(merge_id) else None
    return done if done and done.club_id == club_id else None


def merge_of(club_id: int, duplicate_id: int) -> Merge | None:
    """The merge that took this player away, if one did."""
    query = select(Merge).where(Merge.club_id == club_id, Merge.duplicate_id == duplicate_id)
    return db.session.scalar(query.order_by(Merge.id.desc())) if is_id(duplicate_id) else None


def player_now(club_id: int, player_id: int) -> Player | None:
    """The player with this id, or the one whom they have been merged into."""
    player = player_in_club(club_id, player_id)
    if player and not player.retired:
        return player
    done = merge_of(club_id, player_id)
    if done is None or _is_back(done):
        return player
    # Only later merges are followed, or two that cross would lead round for ever.
    later = merge_of(club_id, done.kept_id)
    if later and later.id > done.id:
        return player_now(club_id, done.kept_id)
    return player_in_club(club_id, done.kept_id)


def merges_into(player: Player) -> list[Merge]:
    """The latest first."""
    query = select(Merge).where(Merge.club_id == player.club_id, Merge.kept_id == player.id)
    return list(db.session.scalars(query.order_by(Merge.id.desc())))


def _is_back(done: Merge) -> bool:
    """Whether a name that stayed for a deleted game has been used since."""
    duplicate = db.session.get(Player, done.duplicate_id)
    return duplicate is not None and (
        not duplicate.retired or any(not sat.deleted for sat in _seats_of(duplicate))
    )


def _seats_of(player: Player) -> list[Sat]:
    columns = Game.id, Seat.number, Game.night_id, Game.round, Game.played_on, Game.deleted
    query = select(*columns).join(Seat).where(Seat.player_id == player.id)
    return [Sat(*row) for row in db.session.execute(query.order_by(Game.played_on, Game.id))]


def _plan_seats(duplicate: Player, kept: Player) -> SeatPlan:
    """Two seats in one game or round are two people, unless one is in a deleted game.

    That seat gets the duplicate's name, so restoring the game gives nobody points twice.
    """
    if duplicate is kept:
        raise Refused(error("into", msg("Choose another player to merge with.")))
    rivals: dict[object, list[Sat]] = {}
    for sat in _seats_of(kept):
        rivals.setdefault(sat.sitting, []).append(sat)
    given, taken, keeps_name = [], [], False
    for sat in _seats_of(duplicate):
        others = rivals.get(sat.sitting, [])
        keeps_name |= bool(others)
        if others and sat.deleted:
            continue
        if rival := next((other for other in others if not other.deleted), None):
            raise Refused(error("into", _two_people(duplicate, kept, sat, rival)))
        given.append(sat.seat)
        taken += [other.seat for other in others]
    return SeatPlan(given, taken, keeps_name)


def _two_people(one: Player, other: Player, sat: Sat, rival: Sat) -> Message:
    if sat.game_id == rival.game_id:
        return msg(
            "%(one)s and %(other)s sat in the same game on %(date)s, so they are two people.",
            one=one.name,
            other=other.name,
            date=sat.day,
        )
    return msg(
        "%(one)s and %(other)s sat at different tables in round %(number)s on %(date)s, so they "
        "are two people. If one of them did not play, correct that game’s name or delete it first.",
        one=one.name,
        other=other.name,
        number=sat.round,
        date=sat.day,
    )


def _hand_over(seats: Iterable[SeatId], giver: Player, taker: Player) -> None:
    """Only those that are still the giver's."""
    theirs = {sat.seat for sat in _seats_of(giver)}.intersection(seats)
    rows = [{"game_id": game, "number": number, "player_id": taker.id} for game, number in theirs]
    db.session.execute(update(Seat), rows)


def _nights_of(player: Player) -> set[tuple[int, date]]:
    played = select(Game.night_id).join(Seat).where(Seat.player_id == player.id, ~Game.deleted)
    came = select(Attendance.night_id).where(Attendance.player_id == player.id)
    query = select(Night.id, Night.held_on).where(Night.id.in_(union(played, came)))
    return {(night_id, day) for night_id, day in db.session.execute(query)}


def _nights_attended(player: Player) -> list[Night]:
    came = exists().where(Attendance.night_id == Night.id, Attendance.player_id == player.id)
    return list(db.session.scalars(select(Night).where(came)))


def _are_both_drafted(night: Night, one: Player, other: Player) -> bool:
    return not night.closed and {one.id, other.id} <= nights.attending(night, night.rounds + 1)


def _attendance_of(player: Player) -> dict[tuple[int, int], Attendance]:
    rows = db.session.scalars(select(Attendance).where(Attendance.player_id == player.id))
    return {(row.night_id, row.round): row for row in rows}


def _place(row: Attendance) -> Place:
    return row.table_number, row.seat


def _merge_attendance(duplicate: Player, kept: Player) -> Iterator[Attended]:
    """Yields the rounds that have started. One that is only drafted is played after the merge."""
    started = {}
    for night in _nights_attended(duplicate):
        started[night.id] = night.rounds
        if _are_both_drafted(night, duplicate, kept):
            nights.drop_draft(night)
    own = {key: _place(row) for key, row in _attendance_of(kept).items()}
    for (night_id, number), row in _attendance_of(duplicate).items():
        theirs, ours = _place(row), own.get((night_id, number))
        # Sitting out is what must not be lost. It gives nothing to someone who also has a seat.
        merged = theirs if ours is None or row.table_number is None else ours
        db.session.delete(row)
        _put(kept, night_id, number, merged)
        if number <= started[night_id]:
            yield Attended(night_id, number, theirs, ours, merged)
    db.session.flush()


def _put(player: Player, night_id: int, number: int, place: Place) -> None:
    table, seat = place
    db.session.merge(
        Attendance(
            night_id=night_id, round=number, player_id=player.id, table_number=table, seat=seat
        )
    )


def _part_attendance(attended: Attended, duplicate: Player, kept: Player) -> None:
    row = db.session.get(Attendance, (attended.night_id, attended.round, kept.id))
    if row is None or _place(row) != attended.merged:
        return  # They have left since, or the round was seated anew.
    night = db.session.get_one(Night, attended.night_id)
    if attended.round > night.rounds:
        return  # It was taken back.
    _put(duplicate, night.id, attended.round, attended.duplicate)
    if attended.kept is None:
        db.session.delete(row)
    else:
        row.table_number, row.seat = attended.kept
    if attended.round == nights.IN_THE_ROOM:
        nights.drop_draft(night)


def _check_is_latest(done: Merge) -> None:
    """A later merge of either player built on this one."""
    both = (done.duplicate_id, done.kept_id)
    query = select(Merge).where(Merge.club_id == done.club_id, Merge.id > done.id)
    query = query.where(Merge.duplicate_id.in_(both) | Merge.kept_id.in_(both))
    if later := db.session.scalar(query.order_by(Merge.id.desc())):
        message = msg(
            "%(duplicate)s was merged into %(kept)s after this. Undo that merge first.",
            duplicate=later.duplicate_name,
            kept=later.kept_name,
        )
        raise Refused(error("", message))


def _bring_back(done: Merge) -> Player:
    name = done.duplicate_name
    if find_player(done.club_id, name):
        message = msg(
            "Someone on the list is called %(name)s now. Rename them first, to free the name.",
            name=name,
        )
        raise Refused(error("", message))
    check_roster_size(len(roster.members(done.club_id)) + 1)
    player = Player(id=done.duplicate_id, club_id=done.club_id, name=name, key=name_key(name))
    db.session.add(player)
    db.session.flush()
    return player


def _check_has_no_second_seat(duplicate: Player, kept: Player, changes: Changes) -> None:
    """A name that stayed for a deleted game can have been seated again."""
    given = set(changes.given)
    returning = {sat.sitting for sat in _seats_of(kept) if sat.seat in given and not sat.deleted}
    for sat in _seats_of(duplicate):
        if sat.sitting in returning and not sat.deleted and sat.seat not in changes.taken:
            message = msg(
                "%(name)s has been seated again on %(date)s, and would be there twice.",
                name=duplicate.name,
                date=sat.day,
            )
            raise Refused(error("", message))
