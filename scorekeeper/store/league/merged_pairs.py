"""What a merge does to fixed pairs and stand-ins, and taking that back."""

from collections.abc import Collection

import msgspec
from sqlalchemy import select, update
from sqlalchemy.orm import InstrumentedAttribute

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store.db import db
from scorekeeper.store.models import FixedPair, Night, Player, Season, StandIn


class PairChanges(msgspec.Struct):
    seasons: list[int]  # In which the duplicate had a pair.
    stood_in: list[int]  # The nights on which the duplicate stood in for someone,
    was_absent: list[int]  # and on which someone stood in for the duplicate.
    dropped: list[tuple[int, int, int]]  # Rows of `StandIn` that one person cannot have.


def check(duplicate: Player, kept: Player) -> None:
    both = _seasons_paired(duplicate) & _seasons_paired(kept)
    if both:
        message = msg(
            "Both %(one)s and %(other)s have a fixed pair in %(season)s. Remove one pair first.",
            one=duplicate.name,
            other=kept.name,
            season=db.session.get_one(Season, max(both)).name,
        )
        raise Refused(error("into", message))


def merge(duplicate: Player, kept: Player) -> PairChanges:
    changes = PairChanges(sorted(_seasons_paired(duplicate)), [], [], [])
    both = (duplicate.id, kept.id)
    theirs = StandIn.player_id.in_(both) | StandIn.absent_id.in_(both)
    rows = db.session.scalars(select(StandIn).where(theirs)).all()
    busy = {row.night_id for row in rows if row.player_id == kept.id}
    for row in rows:
        is_duplicates = row.player_id == duplicate.id
        if {row.player_id, row.absent_id} == set(both) or (is_duplicates and row.night_id in busy):
            changes.dropped.append((row.night_id, row.player_id, row.absent_id))
            db.session.delete(row)
        elif is_duplicates:
            changes.stood_in.append(row.night_id)
        elif row.absent_id == duplicate.id:
            changes.was_absent.append(row.night_id)
    _hand_over(changes, duplicate, kept)
    return changes


def undo(changes: PairChanges, duplicate: Player, kept: Player) -> None:
    _hand_over(changes, kept, duplicate)
    for night_id, player_id, absent_id in changes.dropped:
        if db.session.get(Night, night_id) and db.session.get(Player, absent_id):
            db.session.merge(StandIn(night_id=night_id, player_id=player_id, absent_id=absent_id))


def _seasons_paired(player: Player) -> set[int]:
    theirs = (FixedPair.one_id == player.id) | (FixedPair.other_id == player.id)
    return set(db.session.scalars(select(FixedPair.season_id).where(theirs)))


def _hand_over(changes: PairChanges, giver: Player, taker: Player) -> None:
    def hand_over(
        column: InstrumentedAttribute[int], scope: InstrumentedAttribute[int], ids: Collection[int]
    ) -> None:
        theirs = update(column.class_).where(column == giver.id, scope.in_(ids))
        db.session.connection().execute(theirs.values({column: taker.id}))

    # A name that stayed for a deleted game can have been given a pair or a night of its own.
    seasons = set(changes.seasons) - _seasons_paired(taker)
    busy = db.session.scalars(select(StandIn.night_id).where(StandIn.player_id == taker.id))
    hand_over(FixedPair.one_id, FixedPair.season_id, seasons)
    hand_over(FixedPair.other_id, FixedPair.season_id, seasons)
    hand_over(StandIn.player_id, StandIn.night_id, set(changes.stood_in).difference(busy))
    hand_over(StandIn.absent_id, StandIn.night_id, changes.was_absent)
