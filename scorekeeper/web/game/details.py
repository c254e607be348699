"""A game's details: its date, its note, whether it counts, and who won a tie."""

from collections.abc import Callable, Sequence

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue
from wtforms import Form, IntegerField, StringField

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store import time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import details
from scorekeeper.web.access import GAME_PATH, Access, Right, author, needs, render_game, to_table
from scorekeeper.web.forms import DayField, checked
from scorekeeper.web.language import say

blueprint = Blueprint("details", __name__, url_prefix=GAME_PATH)


class DateForm(Form):
    date = DayField()


class NoteForm(Form):
    note = StringField()


class WinnerForm(Form):
    winner = IntegerField()  # Left out to let the tie stand.


@blueprint.get("/details")
@needs(Right.WATCH)
def show(access: Access) -> str:
    return render_game("game/details.html", access)


@blueprint.get("/date")
@needs(Right.ADMIN)
def date(access: Access) -> str:
    return _date_page(access)


@blueprint.post("/date")
@needs(Right.ADMIN)
def set_date(access: Access) -> ResponseReturnValue:
    def save() -> None:
        typed = request.form.get("date", "").strip()
        day = checked(DateForm(request.form)).date.data if typed else None
        if day is None:
            message = msg("Give the date as year-month-day, such as 2026-03-05.")
            raise Refused(error("date", message))
        details.set_date(access.game_id, author(), day)

    return _saved(access, save, _date_page)


def _date_page(access: Access, problems: Sequence[Problem] = ()) -> str:
    return render_game(
        "game/date.html",
        access,
        form=DateForm(request.form, date=access.record.day),
        first_year=limits.FIRST_YEAR,
        today=time_zones.today_in(access.link.club_id),
        problems=problems,
    )


@blueprint.get("/note")
@needs(Right.MANAGE)
def note(access: Access) -> str:
    return _note_page(access)


@blueprint.post("/note")
@needs(Right.MANAGE)
def set_note(access: Access) -> ResponseReturnValue:
    text = NoteForm(request.form).note.data
    return _saved(access, lambda: details.set_note(access.game_id, author(), text), _note_page)


def _note_page(access: Access, problems: Sequence[Problem] = ()) -> str:
    form = NoteForm(request.form, note=access.record.sheet.note)
    return render_game("game/note.html", access, form=form, problems=problems)


def _saved(
    access: Access, save: Callable[[], None], page: Callable[[Access, Sequence[Problem]], str]
) -> ResponseReturnValue:
    """On to the table, or else the page again, with what was typed and what is wrong."""
    try:
        with transaction():
            save()
    except Refused as refused:
        return page(access, refused.problems), 422
    except Conflict as conflict:
        return page(access.afresh(), [error("", conflict.message)]), 409
    return to_table()


@blueprint.post("/<any('leave-out', count):change>")
@needs(Right.ADMIN)
def set_counts(access: Access, change: str) -> ResponseReturnValue:
    with transaction():
        details.set_counts(access.game_id, author(), change == "count")
    if change == "count":
        flash(say(msg("The game counts again.")))
    return to_table()


@blueprint.get("/tie")
@needs(Right.MANAGE)
def tie(access: Access) -> ResponseReturnValue:
    return render_game("game/tie.html", access) if access.record.sheet.tied else to_table()


@blueprint.post("/tie")
@needs(Right.MANAGE)
def settle_tie(access: Access) -> ResponseReturnValue:
    form = checked(WinnerForm(request.form))
    with transaction():
        details.settle_tie(access.game_id, author(), form.winner.data)
    return to_table()
