"""The seating of a night's next round, which can be changed until the round starts."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from sqlalchemy import select

from scorekeeper.league.memory import PastRound
from scorekeeper.league.seating import Layout, seat_round
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.seating import Sides, each_alone
from scorekeeper.rules.setup import check_player_count, read_options, read_rules
from scorekeeper.store.db import db
from scorekeeper.store.league import nights, pairs
from scorekeeper.store.league.standings import PLAYED_AFTER_ALL, SAT_OUT, season_results
from scorekeeper.store.models import Attendance, Game, Night, Player, Season, Seat


@dataclass(frozen=True)
class SeatingPlan:
    """Where people were put for one round."""

    tables: dict[int, list[Player]]
    sitting_out: list[Player]


def plan_of(night: Night, number: int) -> SeatingPlan:
    query = select(Attendance.table_number, Player).join(Player)
    query = query.where(nights.in_round(night, number))
    query = query.where(Attendance.table_number.is_not(None) | ~PLAYED_AFTER_ALL)
    plan = SeatingPlan({}, [])
    order = (Attendance.table_number, Attendance.seat, Player.key)
    for table, player in db.session.execute(query.order_by(*order)):
        (plan.tables.setdefault(table, []) if table else plan.sitting_out).append(player)
    return plan


def draft_of(night: Night) -> SeatingPlan | None:
    plan = plan_of(night, night.rounds + 1)
    return plan if plan.tables else None


def draw_round(night: Night, by_standings: bool, resting: Collection[int] = ()) -> None:
    draw(night, Random(), _ranked(night) if by_standings else None, resting)


def _ranked(night: Night) -> list[int]:
    """Fixed pairs go by their own table."""
    results = season_results(db.session.get_one(Season, night.season_id), "en")
    playing = {pair[0]: line_up for pair, line_up in pairs.line_ups(night).items()}
    in_pairs = [one for row in results.pair_table for one in playing.get(row.player_id, ())]
    return list(dict.fromkeys([*in_pairs, *(row.player_id for row in results.table())]))


def draw(
    night: Night, rng: Random, ranked: Sequence[int] | None = None, resting: Collection[int] = ()
) -> None:
    """Seat all in the room but `resting`: by lot, or as `ranked`, with anyone else last."""
    nights.check_open(night)
    season = db.session.get_one(Season, night.season_id)
    players = sorted(nights.attending(night))
    if ranked is not None:
        ranks = {player: rank for rank, player in enumerate(ranked)}
        rng.shuffle(players)
        players.sort(key=lambda player: ranks.get(player, len(ranks)))
    seated = seat_round(
        players,
        _layout(season),
        _past_rounds(night),
        rng,
        by_rank=ranked is not None,
        resting=resting,
        pairs=list(pairs.line_ups(night).values()) if season.fixed_pairs else (),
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


def _layout(season: Season) -> Layout:
    sizes = [size for size in read_rules(season.rules).players if _suits(season, size)]
    sides = {size: sides_at_table(season, size) for size in sizes}
    return Layout(season.table_size, sides, "sit_out" if season.fixed_pairs else season.left_over)


def _past_rounds(night: Night) -> list[PastRound]:
    """The season's, as its games were seated. A game from paper is a round of its own."""
    seats = (
        select(Game.night_id, Game.round, Game.id, Seat.side, Seat.player_id)
        .join(Seat)
        .where(Game.season_id == night.season_id, Game.night_id.is_not(None), ~Game.deleted)
        .where(Seat.placed)
    )
    # By night and round, then by game, then by side.
    rounds: dict[tuple[int | None, int], dict[int, dict[int, list[int]]]]
    rounds = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for night_id, number, game, side, player in db.session.connection().execute(seats):
        rounds[night_id, number or -game][game][side].append(player)
    sat_out: dict[tuple[int | None, int], set[int]] = defaultdict(set)
    resting = select(Attendance.night_id, Attendance.round, Attendance.player_id).join(Night)
    for night_id, number, player in db.session.execute(
        resting.where(Night.season_id == night.season_id, SAT_OUT)
    ):
        sat_out[night_id, number].add(player)
    return [
        PastRound(
            [list(sides.values()) for sides in rounds[key].values()],
            sat_out[key],
            tonight=key[0] == night.id,
        )
        for key in {*rounds, *sat_out}
    ]


def sat_out_tonight(night: Night) -> set[int]:
    query = select(Attendance.player_id).join(Night).where(Night.id == night.id, SAT_OUT)
    return set(db.session.scalars(query))


def without_partner(night: Night) -> list[Player]:
    """Those here who have no fixed pair to play in."""
    alone = nights.attending(night).difference(*pairs.line_ups(night).values())
    return list(db.session.scalars(select(Player).where(Player.id.in_(alone)).order_by(Player.key)))
