"""The door of a league night: who came, who left, and who arrives in mid-round."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form, HiddenField, IntegerField, StringField
from wtforms.validators import AnyOf, Optional

from scorekeeper.i18n import alphabetical
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store.db import transaction
from scorekeeper.store.game.seats import Newcomer
from scorekeeper.store.league import door, newcomers, nights, rounds
from scorekeeper.store.league.door import Ticks
from scorekeeper.store.models import Night, Player
from scorekeeper.web.access import Right, author, confirmed
from scorekeeper.web.club.rights import ClubAccess, needs_club
from scorekeeper.web.forms import NumberField, checked
from scorekeeper.web.language import language
from scorekeeper.web.league.night_page import (
    NIGHT_PATH,
    as_it_stands,
    player_ids,
    render_night,
    ticked_players,
    to_night,
)

blueprint = Blueprint("door", __name__, url_prefix=NIGHT_PATH)

GROUPS = ("last", "all", "none")
SEATINGS = ("lot", "standings")


class NewcomerForm(Form):
    name = StringField(default="")
    guest = BooleanField()


class DoorForm(NewcomerForm):
    then = StringField(default="save", validators=[AnyOf(["save", "add", *GROUPS, *SEATINGS])])
    # The night as this phone saw it.
    revision = IntegerField()
    round = IntegerField()
    before = HiddenField(default="")

    def ticks(self, night: Night) -> Ticks:
        ticked, before = ticked_players(), player_ids(self.before.data or "")
        match self.then.data:
            case "last":
                ticked |= door.came_last_time(night)
            case "all":
                ticked |= door.members(night)
            case "none":
                ticked = set()
        text = self.name.data or ""
        names = text if self.then.data == "add" or text.strip() else None
        return Ticks(ticked - before, before - ticked, names, self.guest.data, confirmed())


class LatecomerForm(NewcomerForm):
    table = IntegerField()
    score = NumberField(msg("Starting score"), validators=[Optional()])


@blueprint.get("/door")
@needs_club(Right.ADMIN)
def show(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    if night.closed or nights.is_forgotten(night):
        return to_night(night)
    here = nights.attending(night)
    return _door_page(club, night, DoorForm(before=" ".join(map(str, here))), here)


@blueprint.post("/door")
@needs_club(Right.ADMIN)
def save(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    form = DoorForm(request.form)
    then, seating = form.then.data, form.then.data in SEATINGS
    try:
        checked(form)
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            ticks = form.ticks(night)
            if seating:
                number, revision = form.round.data, form.revision.data
                door.save_and_seat(night, ticks, number, revision, then == "standings")
            else:
                door.save(night, ticks)
    except nights.Outdated as outdated:
        return as_it_stands(outdated, night_id, "nights.show")
    except Refused as refused:
        night = nights.find_night(club.club_id, night_id)
        return _door_page(club, night, form, ticked_players(), refused.problems), 422
    if seating:
        return to_night(night, "nights.steps.draft")
    if then in GROUPS:
        return to_night(night, ".show")
    if then == "add":
        return redirect(url_for(".show", night_id=night.id, added=""), 303)
    return to_night(night, "nights.show")


def _door_page(
    club: ClubAccess,
    night: Night,
    form: DoorForm,
    ticked: set[int],
    problems: Sequence[Problem] = (),
) -> str:
    return render_night(
        "door",
        club,
        night,
        form=form,
        players=_players(night),
        ticked=ticked,
        last_time=not night.rounds and door.came_last_time(night),
        problems=problems,
    )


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
    try:
        checked(form)
        arrival = Newcomer(form.name.data, None, form.score.data, confirmed())
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            if newcomers.is_several(club.club_id, form.name.data or ""):
                raise Refused(error("name", msg("Seat one latecomer at a time.")))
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
