"""A club's standings in the JSON API. The token is the club's view link."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, url_for

from scorekeeper.league.standings import Standing
from scorekeeper.store.league import seasons, standings
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club
from scorekeeper.web.language import language

blueprint = Blueprint("club", __name__, url_prefix=CLUB_PATH)


@blueprint.get("")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> dict[str, Any]:
    return {
        "name": club.link.name,
        "page": url_for("club.show", _external=True),
        "standings_url": url_for(".all_time", _external=True),
        "calendar_url": url_for("schedule.calendar", _external=True),
        "seasons": [
            {
                "id": each.id,
                "name": each.name,
                "rules": each.rules,
                "standings_url": url_for(".season", season_id=each.id, _external=True),
            }
            for each in seasons.all_seasons(club.club_id)
        ],
    }


@blueprint.get("/standings")
@needs_club(Right.WATCH)
def all_time(club: ClubAccess) -> dict[str, Any]:
    return _standings_json(standings.all_time(club.club_id, language()).rows)


@blueprint.get("/seasons/<int:season_id>/standings")
@needs_club(Right.WATCH)
def season(club: ClubAccess, season_id: int) -> dict[str, Any]:
    found = seasons.find_season(club.club_id, season_id)
    return _standings_json(standings.season_standings(found, language()))


def _standings_json(rows: Sequence[Standing]) -> dict[str, Any]:
    return {
        "standings": [
            {
                "player": row.name,
                "rank": row.rank,
                "games": row.games,
                "wins": row.wins,
                "points": row.points,
            }
            for row in rows
        ]
    }
