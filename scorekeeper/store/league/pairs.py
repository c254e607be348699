"""A season's fixed pairs, and who stands in for a night."""

from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import delete, select

from scorekeeper.league import pairs
from scorekeeper.league.pairs import Pair, StandIns
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.store.db import db, is_id
from scorekeeper.store.league import nights
from scorekeeper.store.models import FixedPair, Night, Player, Season, StandIn
from scorekeeper.store.players import lock_club


def pairs_of(season_id: int) -> list[Pair]:
    query = select(FixedPair.one_id, FixedPair.other_id).where(FixedPair.season_id == season_id)
    return [(one, other) for one, other in db.session.execute(query.order_by(FixedPair.one_id))]


def stand_ins_of(season_id: int) -> Mapping[int, StandIns]:
    """By night."""
    query = select(StandIn).join(Night).where(Night.season_id == season_id)
    found: dict[int, dict[int, int]] = defaultdict(dict)
    for row in db.session.scalars(query.order_by(StandIn.player_id)):
        found[row.night_id][row.player_id] = row.absent_id
    return found


def line_ups(night: Night) -> dict[Pair, Pair]:
    """The pairs that can play now, and who plays for each."""
    stand_ins = stand_ins_of(night.season_id).get(night.id, {})
    return pairs.line_ups(pairs_of(night.season_id), stand_ins, nights.attending(night))


def add_pair(season: Season, one_id: int | None, other_id: int | None) -> None:
    lock_club(season.club_id)
    one, other = _player(season.club_id, one_id, "one"), _player(season.club_id, other_id, "other")
    if one is other:
        raise Refused(error("other", msg("Choose two different players.")))
    for pair in pairs_of(season.id):
        if set(pair) == {one.id, other.id}:
            return
        for field, player in (("one", one), ("other", other)):
            if player.id in pair:
                message = msg("%(name)s is in a pair already.", name=player.name)
                raise Refused(error(field, message))
    db.session.add(FixedPair(season_id=season.id, one_id=one.id, other_id=other.id))
    _drop_draft(season)


def remove_pair(season: Season, one_id: int | None, other_id: int | None) -> None:
    """Its games stay, and count for it again if the pair is added again."""
    lock_club(season.club_id)
    if (one_id, other_id) in pairs_of(season.id):
        db.session.execute(delete(FixedPair).filter_by(season_id=season.id, one_id=one_id))
        _drop_draft(season)


def add_stand_in(night: Night, player_id: int | None, absent_id: int | None) -> None:
    """The stand-in is ticked as here."""
    nights.check_open(night)
    player = _player(night.club_id, player_id, "player")
    absent = _player(night.club_id, absent_id, "absent")
    if earlier := db.session.get(StandIn, (night.id, player.id)):
        if earlier.absent_id == absent.id:
            return
        message = msg("%(name)s stands in for someone else tonight.", name=player.name)
        raise Refused(error("player", message))
    pair = next((pair for pair in pairs_of(night.season_id) if absent.id in pair), None)
    if pair is None:
        raise Refused(error("absent", msg("%(name)s is in no pair.", name=absent.name)))
    if absent.id in nights.attending(night):
        message = msg("%(name)s is ticked as here, so needs no stand-in.", name=absent.name)
        raise Refused(error("absent", message))
    if player.id in pair or any(player.id in two for two in line_ups(night).values()):
        raise Refused(error("player", msg("%(name)s is in a pair already.", name=player.name)))
    db.session.add(StandIn(night_id=night.id, player_id=player.id, absent_id=absent.id))
    nights.mark_attendance(night, [player.id])
    nights.drop_draft(night)


def remove_stand_in(night: Night, player_id: int | None) -> None:
    """What they have played tonight no longer counts for the pair."""
    nights.check_open(night)
    if player_id in stand_ins_of(night.season_id).get(night.id, {}):
        db.session.execute(delete(StandIn).filter_by(night_id=night.id, player_id=player_id))
        nights.drop_draft(night)


def _player(club_id: int, player_id: int | None, field: str) -> Player:
    player = db.session.get(Player, player_id) if player_id and is_id(player_id) else None
    if player is None or player.club_id != club_id:
        raise Refused(error(field, msg("Choose a player from the list.")))
    return player


def _drop_draft(season: Season) -> None:
    night = nights.open_night(season.club_id)
    if night and night.season_id == season.id:
        nights.drop_draft(night)
