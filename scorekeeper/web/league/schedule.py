"""The schedule: the nights to come, their calendar, and the organiser's changes to them."""

from collections.abc import Sequence
from datetime import date, time
from typing import Any

from babel.dates import format_date, get_day_names
from flask import Blueprint, Response, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, StringField

from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.league import schedule
from scorekeeper.store.league.schedule import WEEK, Plan
from scorekeeper.web import addresses
from scorekeeper.web.access import Right, confirmed
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import (
    DayField,
    TimeOfDayField,
    checked,
    choice_field,
    refusal_as_invalid,
)
from scorekeeper.web.language import language, say
from scorekeeper.web.league.calendar import calendar_file

blueprint = Blueprint("schedule", __name__, url_prefix=CLUB_PATH)
blueprint.add_app_template_global(schedule.next_night)


class WhenAndWhereForm(Form):
    starts = TimeOfDayField()
    place = StringField(default="")

    def validate_place(self, field: StringField) -> None:
        with refusal_as_invalid():
            field.data = schedule.read_place(field.data or "")


class ScheduleForm(WhenAndWhereForm):
    weekday = choice_field(msg("Choose a weekday."), choices=list("0123456"), coerce=int)
    first = DayField()
    last = DayField()


class NightForm(WhenAndWhereForm):
    day = DayField()


@blueprint.app_template_filter()
def with_weekday(day: date) -> str:
    return format_date(day, "EEEE d MMM", language())


@blueprint.get("/schedule")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> str:
    return render_club(
        "league/schedule/show.html",
        club,
        nights=schedule.nights_to_come(club.club_id),
        zone=time_zones.zone_of(club.club_id),
        address=addresses.for_phones("schedule.calendar"),
    )


@blueprint.get("/calendar.ics")
@needs_club(Right.WATCH)
def calendar(club: ClubAccess) -> Response:
    nights, zone = schedule.all_planned(club.club_id), time_zones.zone_of(club.club_id)
    file = calendar_file(club.link.name or "Scorekeeper", nights, zone)
    return Response(file, mimetype="text/calendar")


@blueprint.get("/schedule/weekly")
@needs_club(Right.ADMIN)
def weekly(club: ClubAccess) -> str:
    today = time_zones.today_in(club.club_id)
    proposed = Plan(today.weekday(), time(19), "", today, today + 12 * WEEK)
    return _weekly_page(club, ScheduleForm(obj=schedule.schedule_of(club.club_id) or proposed))


@blueprint.post("/schedule/weekly")
@needs_club(Right.ADMIN)
def set_weekly(club: ClubAccess) -> ResponseReturnValue:
    removing = "remove" in request.form
    stored = schedule.schedule_of(club.club_id)
    form = ScheduleForm(obj=stored) if removing else ScheduleForm(request.form)
    try:
        with transaction():
            if removing:
                schedule.remove_schedule(club.club_id, confirmed())
            else:
                schedule.set_schedule(club.club_id, Plan(**checked(form).data), confirmed())
    except Refused as refused:
        return _weekly_page(club, form, refused.problems, removing=removing), 422
    return _done(msg("The schedule is removed.") if removing else msg("The schedule is saved."))


def _weekly_page(
    club: ClubAccess, form: ScheduleForm, problems: Sequence[Problem] = (), **context: Any
) -> str:
    return render_club(
        "league/schedule/weekly.html",
        club,
        form=form,
        problems=problems,
        weekdays=sorted(get_day_names("wide", locale=language()).items()),
        zone=time_zones.zone_of(club.club_id),
        stored=schedule.schedule_of(club.club_id),
        **context,
    )


@blueprint.get("/schedule/nights/<planned_uid>")
@needs_club(Right.ADMIN)
def night(club: ClubAccess, planned_uid: str) -> str:
    return _night_page(club, planned_uid)


@blueprint.post("/schedule/nights/<planned_uid>")
@needs_club(Right.ADMIN)
def change_night(club: ClubAccess, planned_uid: str) -> ResponseReturnValue:
    try:
        with transaction():
            if "cancel" not in request.form:
                schedule.move_night(
                    club.club_id, planned_uid, **checked(NightForm(request.form)).data
                )
            planned = schedule.set_cancelled(club.club_id, planned_uid, "cancel" in request.form)
    except Refused as refused:
        return _night_page(club, planned_uid, refused.problems), 422
    if planned.cancelled:
        return _done(msg("The night of %(date)s is cancelled.", date=planned.day))
    return _done(msg("The night of %(date)s is saved.", date=planned.day))


def _night_page(club: ClubAccess, uid: str, problems: Sequence[Problem] = ()) -> str:
    planned = schedule.find_planned(club.club_id, uid)
    form = NightForm(request.form, obj=planned)
    return render_club(
        "league/schedule/night.html", club, planned=planned, form=form, problems=problems
    )


def _done(message: Message) -> ResponseReturnValue:
    flash(say(message))
    return redirect(url_for(".show"), 303)
