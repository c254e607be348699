"""A season's table and what lies behind it, all time's, and a night's recap."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort

from scorekeeper.chart import line_chart
from scorekeeper.league import wording
from scorekeeper.league.standings import Standing, dropped, points_over_time
from scorekeeper.league.terms import Ranking
from scorekeeper.store.league import champions, schedule, seasons, standings
from scorekeeper.store.league.nights import find_night
from scorekeeper.store.models import Season
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import language
from scorekeeper.web.league.whereabouts import row_of, season_row
from scorekeeper.web.paging import paged

blueprint = Blueprint("standings", __name__, url_prefix=CLUB_PATH)

ROWS_A_PAGE = 50
# More lines than these and the leader's cannot be told apart on a phone.
RACERS = 5


def _results(club: ClubAccess, season_id: int) -> standings.SeasonResults:
    return standings.season_results(seasons.find_season(club.club_id, season_id), language())


def _render(name: str, club: ClubAccess, **context: Any) -> str:
    return render_club(f"league/standings/{name}.html", club, wording=wording, **context)


@blueprint.get("/season")
@needs_club(Right.WATCH)
def current(club: ClubAccess) -> str:
    every = seasons.all_seasons(club.club_id)
    return _season_page(club, every[0], every) if every else _render("no_season", club)


@blueprint.get("/season/<int:season_id>")
@needs_club(Right.WATCH)
def season(club: ClubAccess, season_id: int) -> str:
    shown = seasons.find_season(club.club_id, season_id)
    return _season_page(club, shown, seasons.all_seasons(club.club_id))


def _season_page(club: ClubAccess, shown: Season, every: Sequence[Season]) -> str:
    results = standings.season_results(shown, language())
    table, title = results.table(), champions.title_of(shown.id)
    return _render(
        "season",
        club,
        results=results,
        page=paged(table, ROWS_A_PAGE),
        podium=_podium(results.pair_table or table),
        own=club.member and season_row(club.member.id, results, table),
        seasons=every,
        to_come=_nights_to_come(results) if shown is every[0] and not title else 0,
        title=title,
    )


def _nights_to_come(results: standings.SeasonResults) -> int:
    planned = schedule.nights_to_come(results.season.club_id)
    days = {night.day for night in planned if not night.cancelled}
    return len(days - {occasion.day for occasion in results.occasions})


def _podium(table: Sequence[Standing]) -> list[Standing]:
    """The first three. Those who share a place stand on it together, or not at all."""
    first_left_out = table[3].rank if len(table) > 3 else None
    return [row for row in table[:3] if row.rank not in (None, first_left_out)]


@blueprint.get("/season/<int:season_id>/players/<int:player_id>")
@needs_club(Right.WATCH)
def player(club: ClubAccess, season_id: int, player_id: int) -> str:
    results = _results(club, season_id)
    if player_id not in results.names:
        abort(404)
    nights = results.outings.get(player_id, ())
    return _render(
        "player",
        club,
        results=results,
        player_id=player_id,
        row=row_of(player_id, results.table()),
        dropped=dropped(nights, results.ranking),
        # By games rather than nights, as an import can put any number of games on one date.
        page=paged(
            [(night, one) for night in reversed(nights) for one in night.earnings], ROWS_A_PAGE
        ),
    )


@blueprint.get("/season/<int:season_id>/race")
@needs_club(Right.WATCH)
def race(club: ClubAccess, season_id: int) -> str:
    results = _results(club, season_id)
    table = results.table()
    group = paged(table[1:], RACERS, "group")
    racers = [*table[:1], *group.items]
    series = {
        key: points_over_time(results.outings[row.player_id], results.occasions, results.ranking)
        for key, row in enumerate(racers)
    }
    return _render(
        "race",
        club,
        results=results,
        group=group,
        racers=racers,
        series=series,
        chart=line_chart(series, width=170, height=220) if series else None,
        page=paged(list(enumerate(results.occasions, 1))[::-1], ROWS_A_PAGE),
    )


@blueprint.get("/all-time")
@needs_club(Right.WATCH)
def all_time(club: ClubAccess) -> str:
    totals = standings.all_time(club.club_id, language())
    return _render(
        "all_time",
        club,
        page=paged(totals.rows, ROWS_A_PAGE),
        method=wording.method(Ranking(), by_difference=totals.by_difference),
        seasons=seasons.all_seasons(club.club_id),
    )


@blueprint.get("/nights/<int:night_id>/recap")
@needs_club(Right.WATCH)
def recap(club: ClubAccess, night_id: int) -> str:
    night = find_night(club.club_id, night_id)
    results = _results(club, night.season_id)
    return _render("recap", club, night=night, results=results, recap=results.recap(night))
