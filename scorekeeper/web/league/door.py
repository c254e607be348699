"""The door of a league night: who came, who left, and who arrives in mid-round."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form, StringField

from scorekeeper.i18n import alphabetical
from scorekeeper.problems import Problem, Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.game.seats import Newcomer
from scorekeeper.store.league import drafts, nights, rounds
from scorekeeper.store.models import Night, Player
from scorekeeper.web.access import Right, author, confirmed
from scorekeeper.web.club.rights import ClubAccess, needs_club
from scorekeeper.web.forms import number_field
from scorekeeper.web.language import language
from scorekeeper.web.league.night_page import (
    NIGHT_PATH,
    is_outdated,
    player_ids,
    render_night,
    say_outdated,
    ticked_players,
    to_night,
)
from scorekeeper.web.league.steps import draw_round

blueprint = Blueprint("door", __name__, url_prefix=NIGHT_PATH)


class NewcomerForm(Form):
    name = StringField(default="")
    guest = BooleanField()


class LatecomerForm(NewcomerForm):
    table = number_field()
    score = number_field()


@blueprint.get("/door")
@needs_club(Right.ADMIN)
def show(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    if night.closed:
        return to_night(night)
    here = nights.attending(night)
    return _door_page(club, night, NewcomerForm(), ticked=here, before=here)


@blueprint.post("/door")
@needs_club(Right.ADMIN)
def save(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    form, then = NewcomerForm(request.form), request.form.get("then")
    ticked, before = ticked_players(), player_ids(request.form.get("before", ""))
    seating = then in {"lot", "standings"}
    try:
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            # Another phone's ticks are no reason to stop, but a round that it has started is.
            if seating and request.form.get("round", type=int) != night.rounds + 1:
                say_outdated()
                return to_night(night)
            resent = is_outdated(night)
            nights.mark_attendance(night, came=ticked - before, left=before - ticked)
            if then == "add" or (form.name.data or "").strip():
                nights.admit(night, form.name.data, form.guest.data)
            if seating and not (resent and drafts.draft_of(night)):
                draw_round(night, then)
    except Refused as refused:
        night = nights.find_night(club.club_id, night_id)
        return _door_page(club, night, form, ticked, before, refused.problems), 422
    if seating:
        return to_night(night, "nights.steps.draft")
    if then == "add":
        return redirect(url_for(".show", night_id=night.id, added=""), 303)
    return to_night(night, "nights.show")


def _door_page(
    club: ClubAccess,
    night: Night,
    form: NewcomerForm,
    ticked: set[int],
    before: set[int],
    problems: Sequence[Problem] = (),
) -> str:
    marks = {"ticked": ticked, "before": before, "problems": problems}
    return render_night("door", club, night, form=form, players=_players(night), **marks)


def _players(night: Night) -> list[Player]:
    return sorted(nights.door_list(night), key=lambda player: alphabetical(player.name, language()))


@blueprint.get("/latecomer")
@needs_club(Right.ADMIN)
def latecomer(club: ClubAccess, night_id: int) -> str:
    return _latecomer_page(club, night_id, LatecomerForm())


@blueprint.post("/latecomer")
@needs_club(Right.ADMIN)
def seat_latecomer(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    form = LatecomerForm(request.form)
    arrival = Newcomer(form.name.data, None, form.score.data or 0, confirmed())
    try:
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            rounds.seat_latecomer(night, author(), form.table.data, arrival, form.guest.data)
    except Refused as refused:
        return _latecomer_page(club, night_id, form, refused.problems), 422
    return to_night(night)


def _latecomer_page(
    club: ClubAccess, night_id: int, form: LatecomerForm, problems: Sequence[Problem] = ()
) -> str:
    night = nights.find_night(club.club_id, night_id)
    players = _players(night)
    return render_night("latecomer", club, night, form=form, players=players, problems=problems)
