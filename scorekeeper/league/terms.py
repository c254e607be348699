"""What a season is played under: its ranking, table size and partners, and checking them."""

import re
from dataclasses import dataclass
from typing import Literal, cast, get_args

from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.options import TEAMS, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import check_player_count, read_options
from scorekeeper.values import read_number

PointsMethod = Literal["share", "places", "wins", "score"]
RankBy = Literal["sum", "best", "average"]
# In a game with partners, what becomes of those who do not fill a table.
LeftOver = Literal["alone", "sit_out"]

MOST_PLACES = 12


@dataclass(frozen=True)
class Ranking:
    # "share" is 6 × opponents beaten ÷ opponents; "score" is the game's own points.
    points: PointsMethod = "share"
    # For "places": what first, second and so on get. Places beyond these get nothing.
    places: tuple[int, ...] = ()
    turning_up: int = 0  # Extra points for each night.
    rank_by: RankBy = "sum"
    # For "best", how many nights count. For "average", how many it takes to be ranked.
    nights: int = 1


def read_places(typed: str) -> tuple[int, ...]:
    parts = re.split(r"[\s,;]+", typed.strip(" ,;"))
    if len(parts) > MOST_PLACES or not all(re.fullmatch("[0-9]{1,6}", part) for part in parts):
        message = msg(
            "Points per place: give up to %(most)s whole numbers, like 10 6 3 1.", most=MOST_PLACES
        )
        raise Refused(error("places", message))
    places = tuple(map(int, parts))
    if list(places) != sorted(places, reverse=True):
        message = msg("Points per place: begin with first place, which must get the most.")
        raise Refused(error("places", message))
    return places


def read_ranking(
    points: object, places: str, turning_up: object, rank_by: object, nights: object
) -> Ranking:
    """What does not apply to the chosen method is ignored."""
    if points not in get_args(PointsMethod):
        raise Refused(error("points", _choose(msg("League points"), PointsMethod)))
    if rank_by not in get_args(RankBy):
        raise Refused(error("rank_by", _choose(msg("Rank by"), RankBy)))
    return Ranking(
        points=cast(PointsMethod, points),
        places=read_places(places) if points == "places" else (),
        turning_up=read_number(turning_up or 0, "turning_up", msg("Points for turning up"), 0),
        rank_by=cast(RankBy, rank_by),
        nights=1 if rank_by == "sum" else read_number(nights, "nights", msg("Nights"), 1, 1000),
    )


def read_table_size(rules: RuleSet, options: Options, given: object) -> int:
    """A size that the game can be played at under these options."""
    size = read_number(given, "table_size", msg("Players at a table"), 0)
    check_player_count(rules, size, "table_size")
    read_options(rules, options, size)
    return size


def read_left_over(given: object) -> LeftOver:
    if given not in get_args(LeftOver):
        raise Refused(error("left_over", _choose(msg("Those left over"), LeftOver)))
    return cast(LeftOver, given)


def read_fixed_pairs(rules: RuleSet, options: Options, table_size: int, given: bool) -> bool:
    sides = rules.sides(read_options(rules, options, table_size), table_size)
    if given and len(sides[0]) != 2:
        message = msg(
            "Fixed pairs need a game in pairs. At a table of %(size)s, this one is not.",
            size=table_size,
        )
        raise Refused(error("fixed_pairs", message))
    return given


def can_have_partners(rules: RuleSet) -> bool:
    sizes = rules.players
    return TEAMS.name in rules.option or any(len(rules.sides({}, size)) < size for size in sizes)


def _choose(label: Message, kind: object) -> Message:
    return msg("%(label)s: choose one of %(choices)s.", label=label, choices=get_args(kind))
