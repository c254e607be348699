"""Setting the round clock, and what pages need to show it. `static/js/round-clock.js` runs it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form, IntegerField

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import clock, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.league import nights, round_clock
from scorekeeper.store.models import Night
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club
from scorekeeper.web.forms import NumberField, checked
from scorekeeper.web.league.night_page import NIGHT_PATH, as_it_stands, render_night, to_night

blueprint = Blueprint("round_clock", __name__)

PROPOSED_MINUTES = 30


class ClockForm(Form):
    minutes = NumberField(msg("Minutes a round"), 1, limits.ROUND_MINUTES)
    revision = IntegerField()  # Of the night that the organiser was looking at.


@dataclass(frozen=True)
class Deadline:
    milliseconds: int  # Since 1970, by the server's clock.
    local: datetime
    has_passed: bool


@blueprint.app_template_global()
def deadline_of(club_id: int, night_id: int, round: int | None) -> Deadline | None:
    """When this round's time is up, if it is the latest and has a clock."""
    night = nights.find_night(club_id, night_id)
    if night.closed or round != night.rounds or not (end := night.clock_ends_at):
        return None
    local = clock.local(end, time_zones.zone_of(club_id))
    return Deadline(_milliseconds(end), local, end <= clock.now())


@blueprint.get("/now")
def now() -> dict[str, int]:
    """Phones count down by this, as their own clocks may be wrong."""
    return {"now": _milliseconds(clock.now())}


def _milliseconds(moment: datetime) -> int:
    return round(moment.replace(tzinfo=UTC).timestamp() * 1000)


@blueprint.get(f"{CLUB_PATH}{NIGHT_PATH}/clock")
@needs_club(Right.ADMIN)
def show(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    return to_night(night) if night.closed else _page(club, night)


@blueprint.post(f"{CLUB_PATH}{NIGHT_PATH}/clock")
@needs_club(Right.ADMIN)
def change(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    form = ClockForm(request.form)
    try:
        with transaction():
            night = nights.lock_as_seen(club.club_id, night_id, form.revision.data)
            if "more" in request.form:
                round_clock.add_time(night)
            elif "off" in request.form:
                round_clock.set_minutes(night, None)
            else:
                round_clock.set_minutes(night, checked(form).data["minutes"])
    except nights.Outdated as outdated:
        return as_it_stands(outdated, night_id, "nights.show")
    except Refused as refused:
        return _page(club, nights.find_night(club.club_id, night_id), refused.problems), 422
    return to_night(night)


def _page(club: ClubAccess, night: Night, problems: Sequence[Problem] = ()) -> str:
    minutes = round_clock.minutes_of(club.club_id)
    form = ClockForm(request.form, minutes=minutes or PROPOSED_MINUTES)
    return render_night("clock", club, night, form=form, is_on=bool(minutes), problems=problems)
