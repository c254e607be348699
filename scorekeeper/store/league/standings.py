"""A season's results and all time's, read from the caches, for pages, the API and exports."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import Select, case, func, select

from scorekeeper.i18n import alphabetical
from scorekeeper.league import standings
from scorekeeper.league.pairs import Pair, pair_outings
from scorekeeper.league.recap import Recap, recap
from scorekeeper.league.standings import (
    Occasion,
    Outings,
    PlayerTotal,
    Result,
    Seated,
    SitOut,
    Standing,
)
from scorekeeper.league.terms import Ranking
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store.db import db
from scorekeeper.store.game.games import COUNTED, SCORING
from scorekeeper.store.league.pairs import pairs_of, stand_ins_of
from scorekeeper.store.league.seasons import ranking_of, table_options
from scorekeeper.store.models import Attendance, Game, Night, Player, Season, Seat

_game, _seat = Game.__table__.c, Seat.__table__.c

# Conditions on `Attendance`. Someone who was to sit out may have joined a table as a latecomer.
PLAYED_AFTER_ALL = Attendance.player_id.in_(
    select(Seat.player_id)
    .join(Game)
    .where(Game.night_id == Attendance.night_id, Game.round == Attendance.round)
    .where(~Game.deleted, Seat.placed)
)
_STARTED = Attendance.round.between(1, Night.rounds)
SAT_OUT = Attendance.table_number.is_(None) & _STARTED & ~PLAYED_AFTER_ALL


@dataclass(frozen=True)
class SeasonResults:
    season: Season
    ranking: Ranking
    lowest_wins: bool
    names: Mapping[int, str]  # Of all the club's players.
    guests: frozenset[int]
    outings: Outings
    other_games: int  # Those whose raw scores cannot be added to the season's own game's.

    @cached_property
    def occasions(self) -> list[Occasion]:
        """Those that have a result, oldest first."""
        return sorted({night.occasion for nights in self.outings.values() for night in nights})

    def table(self, through: Occasion | None = None) -> list[Standing]:
        members = {key: name for key, name in self.names.items() if key not in self.guests}
        return standings.table(self.outings, members, self.ranking, through)

    @cached_property
    def pairs(self) -> list[Pair]:
        return pairs_of(self.season.id) if self.season.fixed_pairs else []

    @cached_property
    def pair_table(self) -> list[Standing]:
        return self.pair_table_through(None)

    def pair_table_through(self, through: Occasion | None) -> list[Standing]:
        """Empty unless the season has fixed pairs. A row has the id of its pair's first player."""
        if not self.pairs:
            return []
        outings = pair_outings(self.outings, self.pairs, stand_ins_of(self.season.id), self.ranking)
        partner = dict(self.pairs)
        names = {
            one: f"{name} & {self.names[partner[one]]}"
            for one, name in self.names.items()
            if one in partner and not self.guests >= {one, partner[one]}
        }
        return standings.table(outings, names, self.ranking, through)

    def recap(self, night: Night) -> Recap:
        occasion = Occasion(night.held_on, night.id)
        return recap(self.outings, self.names, occasion, self.table(occasion))


@dataclass(frozen=True)
class AllTime:
    rows: Sequence[Standing]
    by_difference: bool  # Whether point difference breaks ties: only if all games score alike.


def season_standings(season: Season, language: str = "en") -> list[Standing]:
    """Best first, without guests. The language orders the names in a shared rank."""
    return season_results(season, language).table()


def season_results(season: Season, language: str) -> SeasonResults:
    nights = select(Night.held_on, Night.id).where(Night.season_id == season.id).order_by(Night.id)
    occasions = {row.id: Occasion(*row) for row in db.session.execute(nights)}
    ranking, lowest_wins = ranking_of(season), _lowest_wins(season)
    results, sit_outs = _results(season, lowest_wins, occasions), _sit_outs(season)
    with_paper = {result.occasion for result in results if result.round is None}
    if both := with_paper.intersection(sit_out.occasion for sit_out in sit_outs):
        results = standings.in_their_rounds(results, _seated(both))
    names, guests = _players(season.club_id, language)
    return SeasonResults(
        season,
        ranking,
        lowest_wins,
        names,
        guests,
        standings.outings(results, sit_outs, ranking),
        other_games=len({result.uid for result in results if not result.comparable}),
    )


def _lowest_wins(season: Season) -> bool:
    return RULE_SETS[season.rules].lowest_wins(table_options(season))


def _results(season: Season, lowest_wins: bool, nights: Mapping[int, Occasion]) -> list[Result]:
    query: Select[*tuple[Any, ...]] = (
        select(
            _seat.player_id,
            _game.night_id,
            _game.played_on,
            _game.round,
            _game.uid,
            (_game.rules == season.rules) & (_game.lowest_wins == lowest_wins),
            _game.lowest_wins,
            _seat.total,
            _seat.place,
            _seat.tied,
            _seat.share,
            _seat.margin,
            _seat.rummies,
            _seat.best_hand,
            _seat.side,
        )
        .join_from(Game.__table__, Seat.__table__)
        .where(_game.season_id == season.id, COUNTED, _seat.placed)
        .order_by(_game.id)
    )
    # A casual game belongs to the first night of its date.
    on_day = {night.day: night for night in reversed(list(nights.values()))}
    return [
        Result(player_id, nights.get(night_id) or on_day.get(day) or Occasion(day, 0), *rest)
        for player_id, night_id, day, *rest in db.session.connection().execute(query)
    ]


def _sit_outs(season: Season) -> list[SitOut]:
    query = (
        select(Attendance.player_id, Night.held_on, Night.id, Attendance.round)
        .join(Night)
        .where(Night.season_id == season.id, SAT_OUT)
    )
    return [
        SitOut(player_id, Occasion(day, night_id), number)
        for player_id, day, night_id, number in db.session.execute(query)
    ]


def _seated(nights: Iterable[Occasion]) -> list[Seated]:
    """The tables of these nights, by round."""
    occasions = {night.night_id: night for night in nights}
    table = (Attendance.night_id, Attendance.round, Attendance.table_number)
    query = select(*table, Attendance.player_id).join(Night).order_by(*table)
    query = query.where(Night.id.in_(occasions), _STARTED, Attendance.table_number.is_not(None))
    players = defaultdict(set)
    for night_id, number, table_number, player_id in db.session.execute(query):
        players[night_id, number, table_number].add(player_id)
    return [Seated(occasions[night], number, them) for (night, number, _), them in players.items()]


def _players(club_id: int, language: str) -> tuple[dict[int, str], frozenset[int]]:
    """The names, in the order that a shared rank lists them, and who are guests."""
    query = select(Player.id, Player.name, Player.guest).where(Player.club_id == club_id)
    rows = sorted(db.session.execute(query), key=lambda row: alphabetical(row.name, language))
    return {row.id: row.name for row in rows}, frozenset(row.id for row in rows if row.guest)


def all_time(club_id: int, language: str) -> AllTime:
    """The default league points over all the club's games, guests included."""
    counted = (_game.club_id == club_id) & COUNTED
    query = (
        select(
            _seat.player_id,
            func.sum(_seat.share).label("share"),
            func.count().label("games"),
            func.count(case((_seat.place == 1, 1))).label("wins"),
            func.sum(_seat.margin).label("margin"),
        )
        .join_from(Game.__table__, Seat.__table__)
        .where(counted, _seat.placed)
        .group_by(_seat.player_id)
    )
    sums = {row.player_id: row for row in db.session.connection().execute(query)}
    kinds = select(*SCORING).where(counted).distinct().limit(2)
    by_difference = len(db.session.execute(kinds).all()) < 2
    totals = (
        PlayerTotal(
            player_id,
            name,
            standings.WINNERS_POINTS * row.share,
            row.games,
            row.wins,
            # Rounding to whole parts removes the error of adding floats.
            difference=round(standings.PARTS * row.margin) if by_difference else 0,
        )
        for player_id, name in _players(club_id, language)[0].items()
        if (row := sums.get(player_id))
    )
    return AllTime(standings.ranked(totals), by_difference)
