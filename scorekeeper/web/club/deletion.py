"""Deleting a club with all its data."""

from collections.abc import Sequence

from flask import Blueprint, current_app, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, StringField

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import clubs, wal
from scorekeeper.store.db import sqlite_file, transaction
from scorekeeper.values import name_key
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import Invalid, checked
from scorekeeper.web.language import say

blueprint = Blueprint("club_deletion", __name__, url_prefix=f"{CLUB_PATH}/settings/delete")


class Confirmation(Form):
    word = StringField(default="")

    def __init__(self, club: ClubAccess) -> None:
        super().__init__(request.form)
        # Typing the name shows that it is the right club.
        self.wanted = club.link.name or say(msg("delete"))

    def validate_word(self, field: StringField) -> None:
        if name_key(field.data or "") != name_key(self.wanted):
            raise Invalid(
                msg("Nothing was deleted. To confirm, type “%(word)s”.", word=self.wanted)
            )


@blueprint.get("")
@needs_club(Right.ADMIN)
def ask(club: ClubAccess) -> str:
    return _page(club)


@blueprint.post("")
@needs_club(Right.ADMIN)
def delete(club: ClubAccess) -> ResponseReturnValue:
    try:
        checked(Confirmation(club))
    except Refused as refused:
        return _page(club, refused.problems), 422
    with transaction():
        clubs.delete_club(club.club_id)
    if database := sqlite_file(current_app.config["SETTINGS"]):
        wal.empty_log(database)
    flash(
        say(msg("The club is deleted.") if club.link.is_league else msg("Your games are deleted."))
    )
    return redirect(url_for("home.start"), 303)


def _page(club: ClubAccess, problems: Sequence[Problem] = ()) -> str:
    form = Confirmation(club)
    summary = clubs.club_summary(club.club_id)
    return render_club(
        "club/delete.html", club, summary=summary, form=form, word=form.wanted, problems=problems
    )
