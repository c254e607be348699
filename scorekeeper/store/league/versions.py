"""Telling cheaply whether a season's table may have changed, without working it out."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import func, select

from scorekeeper.store.db import db
from scorekeeper.store.league.seasons import terms_of
from scorekeeper.store.models import FixedPair, Game, Night, Player, Season, Seat
from scorekeeper.store.retries import fingerprint_of


def season_versions(seasons: Sequence[Season]) -> dict[int, str]:
    """By id, for one club: a digest of the terms, games, nights, guests and pairs."""
    ids = [season.id for season in seasons]
    queries = [
        select(table.season_id, func.sum(table.id), func.sum(table.revision))
        .where(table.season_id.in_(ids))
        .group_by(table.season_id)
        for table in (Game, Night)
    ]
    guests = select(Player.id).where(Player.club_id == seasons[0].club_id, Player.guest)
    guests_seats = (
        select(Game.season_id, func.sum(Seat.player_id), func.count())
        .join(Seat)
        .where(Seat.player_id.in_(guests), Game.season_id.in_(ids))
        .group_by(Game.season_id)
    )
    pairs = (
        select(FixedPair.season_id, FixedPair.one_id, FixedPair.other_id)
        .where(FixedPair.season_id.in_(ids))
        .order_by(FixedPair.one_id)
    )
    sums: dict[int | None, list[int]] = defaultdict(list)
    for query in (*queries, guests_seats, pairs):
        for season_id, *figures in db.session.execute(query):
            sums[season_id] += map(int, figures)
    return {each.id: fingerprint_of(repr(terms_of(each)), sums[each.id]) for each in seasons}
