"""The organiser's steps through a night: seat, start, call time, close, and take each back."""

from collections.abc import Callable
from random import Random

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, IntegerField, StringField
from wtforms.validators import AnyOf

from scorekeeper.problems import Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import drafts, nights, rounds
from scorekeeper.store.models import Night
from scorekeeper.web.access import Right, author
from scorekeeper.web.club.rights import ClubAccess, needs_club
from scorekeeper.web.forms import checked
from scorekeeper.web.league.night_page import (
    NIGHT_PATH,
    as_it_stands,
    overview,
    render_night,
    ticked_players,
    to_night,
)

blueprint = Blueprint("steps", __name__, url_prefix=NIGHT_PATH)


class StepForm(Form):
    revision = IntegerField()  # Of the night that the organiser was looking at.
    by = StringField(default="lot", validators=[AnyOf(["lot", "standings"])])


def _step(
    club: ClubAccess, night_id: int, change: Callable[[Night], object], then: str = "nights.show"
) -> ResponseReturnValue:
    try:
        form = checked(StepForm(request.form))
        with transaction():
            night = nights.lock_as_seen(club.club_id, night_id, form.revision.data)
            change(night)
    except nights.Outdated as outdated:
        return as_it_stands(outdated, night_id, ".draft")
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
    by_standings = StepForm(request.form).by.data == "standings"
    return _step(club, night_id, lambda night: drafts.draw_round(night, by_standings), ".draft")


@blueprint.post("/swap")
@needs_club(Right.ADMIN)
def swap(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, lambda night: drafts.swap(night, ticked_players()), ".draft")


@blueprint.post("/start")
@needs_club(Right.ADMIN)
def start(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    def begin(night: Night) -> None:
        # A round that is taken back and started again keeps its first dealers.
        rounds.start_round(night, author(), Random(f"{night.held_on} {night.id} {night.rounds}"))

    return _step(club, night_id, begin)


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
    # Whoever closes a forgotten night is most likely there to start the next.
    then = "nights.earlier" if "late" in request.args else "standings.recap"
    return _step(club, night_id, lambda night: rounds.close_night(night, author()), then)


@blueprint.post("/go-on")
@needs_club(Right.ADMIN)
def go_on(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, nights.go_on)


@blueprint.post("/reopen")
@needs_club(Right.ADMIN)
def reopen(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    return _step(club, night_id, rounds.reopen_night)


@blueprint.post("/cancel")
@needs_club(Right.ADMIN)
def cancel(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    seen = checked(StepForm(request.form)).revision.data
    try:
        with transaction():
            rounds.cancel_night(nights.lock_as_seen(club.club_id, night_id, seen))
    except nights.Outdated as outdated:
        return as_it_stands(outdated, night_id, "nights.show")
    return redirect(url_for("nights.tonight"), 303)
