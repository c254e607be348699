"""Making and changing seasons."""

from collections.abc import Sequence
from dataclasses import replace

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store import clubs
from scorekeeper.store.db import transaction
from scorekeeper.store.league import nights, seasons
from scorekeeper.store.league.seasons import Terms
from scorekeeper.store.models import Season
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.game import chooser
from scorekeeper.web.language import say
from scorekeeper.web.league import season_form

blueprint = Blueprint("seasons", __name__, url_prefix=f"{CLUB_PATH}/terms")


@blueprint.get("")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> str:
    listed = [(each, seasons.table_options(each)) for each in seasons.all_seasons(club.club_id)]
    return render_club("league/seasons.html", club, seasons=listed)


@blueprint.get("/new")
@needs_club(Right.ADMIN)
def new(club: ClubAccess) -> str:
    if chooser.is_asked_for():
        return chooser.page([club.club_id], url_for(".new"), url_for("saved_rules.show"))
    return _page(club, _next_terms(club))


@blueprint.post("/new")
@needs_club(Right.ADMIN)
def create(club: ClubAccess) -> ResponseReturnValue:
    return _save(club, _next_terms(club))


@blueprint.get("/<int:season_id>")
@needs_club(Right.ADMIN)
def edit(club: ClubAccess, season_id: int) -> str:
    season = seasons.find_season(club.club_id, season_id)
    return _page(club, seasons.terms_of(season), season)


@blueprint.post("/<int:season_id>")
@needs_club(Right.ADMIN)
def change(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    season = seasons.find_season(club.club_id, season_id)
    return _save(club, seasons.terms_of(season), season)


@blueprint.post("/<int:season_id>/delete")
@needs_club(Right.ADMIN)
def delete(club: ClubAccess, season_id: int) -> Response:
    with transaction():
        seasons.delete_season(club.club_id, season_id)
    return redirect(url_for(".show"), 303)


def _next_terms(club: ClubAccess) -> Terms:
    """A new season begins as the last one was, but needs a name of its own."""
    earlier, choice = seasons.all_seasons(club.club_id), chooser.chosen([club.club_id])
    if not earlier:
        return season_form.usual_terms(choice)
    last = seasons.terms_of(earlier[0])
    rules, options = RULE_SETS[last.rules], seasons.table_options(earlier[0])
    is_same_game = choice == chooser.Choice.of(rules, options)
    is_same_game &= not chooser.passes_over(club.club_id, rules, options, last.table_size)
    terms = last if is_same_game or "rules" not in request.args else season_form.usual_terms(choice)
    return replace(terms, name="", ranking=last.ranking)


def _save(club: ClubAccess, shown: Terms, season: Season | None = None) -> ResponseReturnValue:
    form = season_form.form_for(shown, club.link.name)
    try:
        with transaction():
            clubs.rename_club(club.club_id, form["club"].data)
            terms = season_form.read_terms(RULE_SETS[shown.rules], form)
            if season:
                seasons.change_season(season, terms)
            else:
                created = seasons.create_season(club.club_id, terms)
    except Refused as refused:
        return _page(club, shown, season, refused.problems), 422
    if season:
        return redirect(url_for("standings.season", season_id=season.id), 303)
    if (night := nights.open_night(club.club_id)) and night.season_id != created.id:
        stays = msg(
            "The night of %(date)s stays in %(old)s. %(new)s begins with the next night.",
            date=night.held_on,
            old=seasons.find_season(club.club_id, night.season_id).name,
            new=created.name,
        )
        flash(say(stays))
    return redirect(url_for("nights.tonight"), 303)


def _page(
    club: ClubAccess, terms: Terms, season: Season | None = None, problems: Sequence[Problem] = ()
) -> str:
    form = season_form.form_for(terms, club.link.name)
    return render_club(
        "league/season_form.html",
        club,
        season=season,
        choice=None if season else chooser.chosen([club.club_id]),
        is_empty=season and seasons.is_empty(season),
        **season_form.context(RULE_SETS[terms.rules], form, problems),
    )
