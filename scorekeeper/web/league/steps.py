"""The organiser's steps through a night: seat, start, call time, close, and take each back."""

from collections.abc import Callable
from random import Random

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.problems import Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import drafts, nights, rounds, seasons
from scorekeeper.store.league.standings import season_standings
from scorekeeper.store.models import Night
from scorekeeper.web.access import Right, author
from scorekeeper.web.club.rights import ClubAccess, needs_club
from scorekeeper.web.league.night_page import (
    NIGHT_PATH,
    is_outdated,
    overview,
    render_night,
    say_outdated,
    ticked_players,
    to_night,
)

blueprint = Blueprint("steps", __name__, url_prefix=NIGHT_PATH)


def draw_round(night: Night, method: str | None) -> None:
    ranked = None
    if method == "standings":
        season = seasons.find_season(night.club_id, night.season_id)
        ranked = [row.player_id for row in season_standings(season)]
    drafts.draw(night, Random(), ranked)


def _step(
    club: ClubAccess, night_id: int, change: Callable[[Night], object], then: str = "nights.show"
) -> ResponseReturnValue:
    """Make a change once, and only to the night that the organiser was looking at."""
    try:
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            if is_outdated(night):
                say_outdated()
                return to_night(night, ".draft")
            change(night)
    except Refused as refused:
        night = nights.find_night(club.club_id, night_id)
        if drafts.draft_of(night):
            context = {"ticked": ticked_players(), "problems": refused.problems}
            return render_night("draft", club, night, **context), 422
        return overview(club, night, refused.problems), 422
    return to_night(night, then)


@blueprint.get("/seating")
@needs_club(Right.ADMIN)
def draft(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    return render_night("draft", club, night) if drafts.draft_of(night) else to_night(night)


@blueprint.post("/seating")
@needs_club(Right.ADMIN)
def redraw(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: draw_round(night, request.form.get("by")), ".draft")


@blueprint.post("/swap")
@needs_club(Right.ADMIN)
def swap(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: drafts.swap(night, ticked_players()), ".draft")


@blueprint.post("/start")
@needs_club(Right.ADMIN)
def start(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: rounds.start_round(night, author(), Random()))


@blueprint.post("/take-back")
@needs_club(Right.ADMIN)
def take_back(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, rounds.take_back_round, ".draft")


@blueprint.get("/time")
@needs_club(Right.ADMIN)
def time(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    return (
        to_night(night) if night.closed or not night.rounds else render_night("time", club, night)
    )


@blueprint.post("/time")
@needs_club(Right.ADMIN)
def end(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: rounds.end_round(night, author()))


@blueprint.post("/resume")
@needs_club(Right.ADMIN)
def resume(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: rounds.resume_round(night, author()))


@blueprint.post("/close")
@needs_club(Right.ADMIN)
def close(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(
        club, night_id, lambda night: rounds.close_night(night, author()), "standings.recap"
    )


@blueprint.post("/reopen")
@needs_club(Right.ADMIN)
def reopen(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, rounds.reopen_night)


@blueprint.post("/cancel")
@needs_club(Right.ADMIN)
def cancel(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    with transaction():
        rounds.cancel_night(nights.lock_night(club.club_id, night_id))
    return redirect(url_for("nights.tonight"), 303)
