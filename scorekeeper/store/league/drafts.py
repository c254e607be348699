"""The seating of a night's next round, which can be changed until the round starts."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from sqlalchemy import func, select

from scorekeeper.league.seating import seat_round
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.seating import Sides, each_alone
from scorekeeper.rules.setup import check_player_count, read_options, read_rules
from scorekeeper.store.db import db
from scorekeeper.store.league import nights
from scorekeeper.store.league.standings import season_standings
from scorekeeper.store.models import Attendance, Game, Night, Player, Season, Seat


@dataclass(frozen=True)
class SeatingPlan:
    """Where people were put for one round."""

    tables: dict[int, list[Player]]
    sitting_out: list[Player]


def plan_of(night: Night, number: int) -> SeatingPlan:
    query = select(Attendance.table_number, Player).join(Player)
    query = query.where(nights.in_round(night, number))
    plan = SeatingPlan({}, [])
    order = (Attendance.table_number, Attendance.seat, Player.key)
    for table, player in db.session.execute(query.order_by(*order)):
        (plan.tables.setdefault(table, []) if table else plan.sitting_out).append(player)
    return plan


def draft_of(night: Night) -> SeatingPlan | None:
    plan = plan_of(night, night.rounds + 1)
    return plan if plan.tables else None


def draw_round(night: Night, by_standings: bool) -> None:
    season = db.session.get_one(Season, night.season_id)
    ranked = [row.player_id for row in season_standings(season)] if by_standings else None
    draw(night, Random(), ranked)


def draw(night: Night, rng: Random, ranked: Sequence[int] | None = None) -> None:
    """Seat those in the room by lot, or as `ranked`: best first, and anyone else last."""
    nights.check_open(night)
    season = db.session.get_one(Season, night.season_id)
    players = sorted(nights.attending(night))
    if ranked is not None:
        ranks = {player: rank for rank, player in enumerate(ranked)}
        rng.shuffle(players)
        players.sort(key=lambda player: ranks.get(player, len(ranks)))
    seated = seat_round(
        players,
        table_size=season.table_size,
        allowed=[size for size in read_rules(season.rules).players if _suits(season, size)],
        history=_earlier_tables(night),
        sat_out=_times_sat_out(season),
        rng=rng,
        by_rank=ranked is not None,
        sides=cache(partial(sides_at_table, season)),
    )
    nights.drop_draft(night)
    draft = {"night_id": night.id, "round": night.rounds + 1}
    db.session.add_all(Attendance(player_id=player, **draft) for player in seated.sitting_out)
    db.session.add_all(
        Attendance(player_id=player, table_number=number, seat=seat, **draft)
        for number, table in enumerate(seated.tables, 1)
        for seat, player in enumerate(table)
    )


def swap(night: Night, player_ids: Collection[int]) -> None:
    drafted = db.session.scalars(select(Attendance).where(nights.in_round(night, night.rounds + 1)))
    chosen = [place for place in drafted if place.player_id in player_ids]
    if len(chosen) != 2:
        raise Refused(error("", msg("Tick exactly two people to swap.")))
    one, other = chosen
    one.table_number, other.table_number = other.table_number, one.table_number
    one.seat, other.seat = other.seat, one.seat
    nights.touch(night)


def sides_at_table(season: Season, size: int) -> Sides:
    """A table that was seated before the season's rules changed may no longer suit them."""
    if not _suits(season, size):
        return each_alone(size)
    rules = read_rules(season.rules)
    return rules.sides(read_options(rules, season.options, size), size)


def partners_at_table(season: Season, size: int) -> Sides:
    """The sides, if a table of this size can be played, and has partners."""
    if size not in read_rules(season.rules).players or not _suits(season, size):
        return ()
    sides = sides_at_table(season, size)
    return sides if len(sides) < size else ()


def _suits(season: Season, size: int) -> bool:
    """A season's options can rule out a size that the game allows, as when the deck runs out."""
    rules = read_rules(season.rules)
    try:
        check_player_count(rules, size)
        read_options(rules, season.options, size)
    except Refused:
        return False
    return True


def _earlier_tables(night: Night) -> list[list[list[int]]]:
    query = select(Game.round, Game.id, Seat.player_id).join(Seat)
    query = query.where(Game.night_id == night.id, ~Game.deleted)
    rounds: dict[int | None, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, game, player in db.session.execute(query.order_by(Game.id, Seat.number)):
        rounds[number][game].append(player)
    return [list(tables.values()) for tables in rounds.values()]


def _times_sat_out(season: Season) -> dict[int, int]:
    query = (
        select(Attendance.player_id, func.count())
        .join(Night)
        .where(
            Night.season_id == season.id,
            Attendance.round.between(1, Night.rounds),
            Attendance.table_number.is_(None),
        )
        .group_by(Attendance.player_id)
    )
    return dict(db.session.execute(query).all())
