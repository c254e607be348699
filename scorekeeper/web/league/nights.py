"""Starting a league night, and following it: on a phone and on the wall."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.message import msg
from scorekeeper.store import players, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.league import drafts, endings, nights, seasons
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import say
from scorekeeper.web.league import door, steps
from scorekeeper.web.league.night_page import members_version, overview, render_night, to_night
from scorekeeper.web.live import unless_unchanged
from scorekeeper.web.paging import paged

blueprint = Blueprint("nights", __name__, url_prefix=CLUB_PATH)
blueprint.register_blueprint(door.blueprint)
blueprint.register_blueprint(steps.blueprint)

NIGHTS_A_PAGE = 30


@blueprint.get("/tonight")
@needs_club(Right.WATCH)
def tonight(club: ClubAccess) -> ResponseReturnValue:
    if night := nights.open_night(club.club_id):
        return redirect(url_for(".show", night_id=night.id))
    return _list_page(club)


@blueprint.get("/nights")
@needs_club(Right.WATCH)
def earlier(club: ClubAccess) -> str:
    return _list_page(club)


def _list_page(club: ClubAccess) -> str:
    held = nights.all_nights(club.club_id)
    season = next(iter(seasons.all_seasons(club.club_id)), None)
    return render_club(
        "league/night/list.html",
        club,
        season=season,
        has_ended=season and endings.ending_of(season.id),
        ongoing=next((night for night, _ in held if not night.closed), None),
        page=paged(held, NIGHTS_A_PAGE),
    )


@blueprint.post("/nights")
@needs_club(Right.ADMIN)
def start(club: ClubAccess) -> Response:
    with transaction():
        players.lock_club(club.club_id)
        known = seasons.all_seasons(club.club_id)
        if not known:
            return redirect(url_for("seasons.new"), 303)
        if endings.ending_of(known[0].id) and not nights.open_night(club.club_id):
            flash(
                say(
                    msg(
                        "%(season)s has ended, so the next night needs a new season.",
                        season=known[0].name,
                    )
                )
            )
            return redirect(url_for("seasons.new"), 303)
        closed = None if nights.open_night(club.club_id) else nights.closed_tonight(club.club_id)
        # Only a new season can have a second night in one evening, and only when asked for.
        insists = request.form.get("season", type=int) == known[0].id
        if closed and (closed.season_id == known[0].id or not insists):
            return to_night(closed, ".again")
        night = nights.start_night(known[0], time_zones.today_in(club.club_id))
    return to_night(night, ".show" if nights.is_forgotten(night) else ".door.show")


@blueprint.get("/nights/<int:night_id>/again")
@needs_club(Right.ADMIN)
def again(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    if not night.closed:
        return to_night(night)
    return render_night("again", club, night, newest=seasons.all_seasons(club.club_id)[0])


@blueprint.errorhandler(nights.Forgotten)
def ask_about(forgotten: nights.Forgotten) -> Response:
    """The night's own page has the question."""
    return redirect(url_for("nights.show", night_id=forgotten.night_id), 303)


@blueprint.get("/nights/<int:night_id>")
@needs_club(Right.WATCH)
def show(club: ClubAccess, night_id: int) -> Response:
    night = nights.find_night(club.club_id, night_id)
    revision, changed_at = nights.last_change(night)
    version = f"{revision}{members_version(club, night)}"
    return unless_unchanged(version, changed_at, lambda: overview(club, night))


@blueprint.get("/nights/<int:night_id>/wall")
@needs_club(Right.WATCH)
def wall(club: ClubAccess, night_id: int) -> Response:
    night = nights.find_night(club.club_id, night_id)

    def render() -> str:
        sitting_out = drafts.plan_of(night, night.rounds).sitting_out if night.rounds else []
        return render_night("wall", club, night, sitting_out=sitting_out)

    return unless_unchanged(*nights.last_change(night), render)
