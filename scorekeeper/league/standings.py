"""From a season's results to its table. The arithmetic is exact, so a tie is a real tie."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from scorekeeper.league.terms import Ranking
from scorekeeper.rules.tally import WHOLE_SHARE

# One league point is so many parts. Sums are kept in whole parts, which is exact and fast.
PARTS = WHOLE_SHARE
WINNERS_POINTS = 6
Parts = int | Fraction  # Only an average can need a fraction.


class Occasion(NamedTuple):
    """A night, or with the id 0, a day of casual games alone. They sort by date."""

    day: date
    night_id: int


class Result(NamedTuple):
    """One player's finished game, mostly as in `rules.tally.Tally`."""

    player_id: int
    occasion: Occasion
    round: int | None
    uid: str
    # Whether it has the season's rules and way to win. Only then do its raw scores count.
    comparable: bool
    lowest_wins: bool
    total: int
    place: int
    tied: int
    share: int
    margin: float
    rummies: int
    best_hand: int
    side: int = 0


class SitOut(NamedTuple):
    player_id: int
    occasion: Occasion
    round: int


class Seated(NamedTuple):
    """Who was put at one table."""

    occasion: Occasion
    round: int
    players: Set[int]


class Earning(NamedTuple):
    """What one game earned, or with no result, a round sat out."""

    round: int | None
    result: Result | None
    parts: Parts

    @property
    def points(self) -> float:
        return float(self.parts / PARTS)


@dataclass(frozen=True)
class Outing:
    """One player's night."""

    occasion: Occasion
    ranking: Ranking
    results: Sequence[Result]
    sat_out: Sequence[Earning]
    parts: Parts  # With those for turning up.
    wins: int
    difference: int  # In parts.

    @property
    def points(self) -> float:
        return float(self.parts / PARTS)

    @property
    def games(self) -> int:
        return len(self.results)

    @cached_property
    def earnings(self) -> list[Earning]:
        """By round. Made when asked for, as a page shows few of a season's many."""
        played = (Earning(one.round, one, _earned(one, self.ranking)) for one in self.results)
        return sorted([*played, *self.sat_out], key=lambda earning: earning.round or math.inf)


@dataclass(frozen=True)
class PlayerTotal:
    """What a player is ranked by. Points and difference are in parts."""

    player_id: int
    name: str
    parts: Parts
    games: int
    wins: int
    difference: int
    nights: int = 0
    qualified: bool = True


@dataclass(frozen=True)
class Standing:
    player_id: int
    name: str
    rank: int | None  # None with too few nights to be ranked.
    points: float
    games: int
    wins: int
    difference: float
    nights: int
    move: int = 0  # Places gained since the night before.


Outings = Mapping[int, Sequence[Outing]]  # By player, oldest first.


def in_their_rounds(results: Sequence[Result], seated: Iterable[Seated]) -> list[Result]:
    """A result from paper knows only its night. It takes the round of a table that has no result.

    That is the night's first such table with its players, give or take a latecomer or a leaver.
    """
    played = {(result.occasion, result.round, result.player_id) for result in results}
    unscored = defaultdict(list)
    for table in seated:
        if not any((table.occasion, table.round, player) in played for player in table.players):
            unscored[table.occasion].append(table)
    games = defaultdict(set)
    for result in results:
        if result.round is None and result.occasion in unscored:
            games[result.occasion, result.uid].add(result.player_id)
    rounds = {}
    for (occasion, uid), players in games.items():
        for table in unscored[occasion]:
            if table.players <= players or players <= table.players:
                rounds[uid] = table.round
                unscored[occasion].remove(table)
                break
    return [one._replace(round=rounds[one.uid]) if one.uid in rounds else one for one in results]


def outings(results: Iterable[Result], sit_outs: Sequence[SitOut], ranking: Ranking) -> Outings:
    """Every player's nights, guests' too."""
    counted = [result for result in results if result.comparable or ranking.points != "score"]
    sat_out = _sat_out(counted, sit_outs, ranking)
    played: dict[int, dict[Occasion, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in counted:
        played[result.player_id][result.occasion].append(result)
    for player_id, occasion in sat_out:
        played[player_id].setdefault(occasion, [])
    return {
        player_id: [
            _outing(occasion, nights[occasion], sat_out.get((player_id, occasion), ()), ranking)
            for occasion in sorted(nights)
        ]
        for player_id, nights in sorted(played.items())
    }


def _sat_out(
    results: Iterable[Result], sit_outs: Sequence[SitOut], ranking: Ranking
) -> dict[tuple[int, Occasion], list[Earning]]:
    """By player and night. A round sat out earns the average of those who played it."""
    rounds: dict[tuple[Occasion, int | None], list[int]] = {
        (occasion, number): [] for _, occasion, number in sit_outs
    }
    played_after_all = set()
    for result in results:
        if (result.occasion, result.round) in rounds:
            rounds[result.occasion, result.round].append(_earned(result, ranking))
            played_after_all.add((result.player_id, result.occasion, result.round))
    earnings = defaultdict(list)
    for player_id, occasion, number in sit_outs:
        earned = rounds[occasion, number]
        if earned and (player_id, occasion, number) not in played_after_all:
            average = Fraction(sum(earned), len(earned))
            earnings[player_id, occasion].append(Earning(number, None, average))
    return dict(earnings)


def _earned(result: Result, ranking: Ranking) -> int:
    match ranking.points:
        case "share":
            return WINNERS_POINTS * result.share
        case "places":
            shared = ranking.places[result.place - 1 :][: result.tied]
            return PARTS * sum(shared) // result.tied
        case "wins":
            return PARTS * (result.place == 1)
        case "score":
            # Negated where the lowest wins, so that more is always better.
            return PARTS * (-result.total if result.lowest_wins else result.total)


def _outing(
    occasion: Occasion, results: Sequence[Result], sat_out: Sequence[Earning], ranking: Ranking
) -> Outing:
    parts: Parts = PARTS * ranking.turning_up
    wins = difference = 0
    for result in results:
        parts += _earned(result, ranking)
        wins += result.place == 1
        difference += round(PARTS * result.margin) if result.comparable else 0
    for earning in sat_out:
        parts += earning.parts
    return Outing(occasion, ranking, results, sat_out, parts, wins, difference)


def dropped(nights: Sequence[Outing], ranking: Ranking) -> set[Occasion]:
    """The nights beyond a player's best. Of two that are equal, the later goes."""
    if ranking.rank_by != "best":
        return set()
    best_first = sorted(nights, key=lambda night: night.parts, reverse=True)
    return {night.occasion for night in best_first[ranking.nights :]}


def _running(nights: Sequence[Outing], ranking: Ranking) -> Iterator[Parts]:
    """A player's points in the table after each of their nights."""
    parts: Parts = 0
    kept: list[Parts] = []
    for count, night in enumerate(nights, 1):
        parts += night.parts
        if ranking.rank_by == "best":
            heapq.heappush(kept, night.parts)
            if count > ranking.nights:
                parts -= heapq.heappop(kept)
        yield Fraction(parts, count) if ranking.rank_by == "average" else parts


def table(
    everyone: Outings, names: Mapping[int, str], ranking: Ranking, through: Occasion | None = None
) -> list[Standing]:
    """The players in `names` after a night, by default the latest, and how it moved them."""
    if not everyone:
        return []
    last = through or max(nights[-1].occasion for nights in everyone.values())
    before: list[PlayerTotal] = []
    after: list[PlayerTotal] = []
    for player_id, name in names.items():
        nights = [night for night in everyone.get(player_id, ()) if night.occasion <= last]
        parts = list(_running(nights, ranking))
        earlier = [night for night in nights if night.occasion < last]
        for totals, counted in ((before, earlier), (after, nights)):
            if counted:
                qualified = ranking.rank_by != "average" or len(counted) >= ranking.nights
                totals.append(_total(player_id, name, counted, parts[len(counted) - 1], qualified))
    was = {row.player_id: row.rank for row in ranked(before)}
    return [
        replace(row, move=old - row.rank) if (old := was.get(row.player_id)) and row.rank else row
        for row in ranked(after)
    ]


def night_places(everyone: Outings, names: Mapping[int, str], occasion: Occasion) -> list[Standing]:
    return ranked(
        _total(player_id, name, [night], night.parts, qualified=True)
        for player_id, name in names.items()
        for night in everyone.get(player_id, ())
        if night.occasion == occasion
    )


def _total(
    player_id: int, name: str, nights: Sequence[Outing], parts: Parts, qualified: bool
) -> PlayerTotal:
    """Wins and difference are from all nights, dropped ones too."""
    return PlayerTotal(
        player_id,
        name,
        parts,
        games=sum(night.games for night in nights),
        wins=sum(night.wins for night in nights),
        difference=sum(night.difference for night in nights),
        nights=len(nights),
        qualified=qualified,
    )


def ranked(totals: Iterable[PlayerTotal]) -> list[Standing]:
    """Best first. Those who share a rank stay in the order that they came in."""
    rows: list[Standing] = []
    previous, rank = None, 0
    for position, total in enumerate(sorted(totals, key=_merit, reverse=True), 1):
        if _merit(total) != previous:
            previous, rank = _merit(total), position
        rows.append(
            Standing(
                total.player_id,
                total.name,
                rank if total.qualified else None,
                float(total.parts / PARTS),
                total.games,
                total.wins,
                total.difference / PARTS,
                total.nights,
            )
        )
    return rows


def _merit(total: PlayerTotal) -> tuple[bool, Parts, int, int]:
    return total.qualified, total.parts, total.wins, total.difference


def points_over_time(
    nights: Sequence[Outing], occasions: Sequence[Occasion], ranking: Ranking
) -> list[float]:
    """One player's points at the start and after each occasion, whether or not they came."""
    after = dict(zip((n.occasion for n in nights), _running(nights, ranking), strict=True))
    points = [0.0]
    for occasion in occasions:
        points.append(float(after[occasion] / PARTS) if occasion in after else points[-1])
    return points
