"""Saving a club's own rules under a name, and changing or removing them."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store import saved_rules
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.models import SavedRules
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import build_form
from scorekeeper.web.game import chooser, option_form
from scorekeeper.web.game.chooser import Choice
from scorekeeper.web.game.option_page import OptionPage
from scorekeeper.web.language import say

blueprint = Blueprint("saved_rules", __name__, url_prefix=f"{CLUB_PATH}/rules")

SAVED = msg("The rules are saved. You find them under “another game”.")


@blueprint.get("")
@needs_club(Right.ADMIN)
def show(club: ClubAccess) -> str:
    choices = [chooser.saved_choice(each) for each in saved_rules.of_clubs([club.club_id])]
    return render_club("club/saved_rules.html", club, choices=choices)


@blueprint.get("/new")
@needs_club(Right.ADMIN)
def new(club: ClubAccess) -> str:
    if chooser.is_asked_for():
        return chooser.page([club.club_id], url_for(".show"))
    choice = chooser.chosen([club.club_id])
    return _page(club, choice, _form(choice))


@blueprint.post("/new")
@needs_club(Right.ADMIN)
def create(club: ClubAccess) -> ResponseReturnValue:
    choice = chooser.chosen([club.club_id])
    form = _form(choice)
    try:
        options = option_form.read_options(choice.rules, form)
        with transaction():
            saved_rules.save(club.club_id, form["save_as"].data or "", choice.rules, options)
    except Refused as refused:
        return _page(club, choice, form, problems=refused.problems), 422
    return _to_list(SAVED)


@blueprint.get("/<rules_uid>")
@needs_club(Right.ADMIN)
def edit(club: ClubAccess, rules_uid: str) -> str:
    saved = saved_rules.get(club.club_id, rules_uid)
    choice = chooser.saved_choice(saved)
    return _page(club, choice, _form(choice, saved), saved)


@blueprint.post("/<rules_uid>")
@needs_club(Right.ADMIN)
def change(club: ClubAccess, rules_uid: str) -> ResponseReturnValue:
    choice = chooser.saved_choice(saved := saved_rules.get(club.club_id, rules_uid))
    form = _form(choice, saved)
    try:
        options = option_form.read_options(choice.rules, form)
        with transaction():
            name, seen = form["save_as"].data, form["version"].data
            saved_rules.change(club.club_id, rules_uid, name, options, seen)
    except Refused as refused:
        return _page(club, choice, form, saved, refused.problems), 422
    except Conflict as conflict:
        form["version"].data = saved_rules.version(saved_rules.get(club.club_id, rules_uid))
        return _page(club, choice, form, saved, [error("", conflict.message)]), 409
    return _to_list(SAVED)


@blueprint.post("/<rules_uid>/remove")
@needs_club(Right.ADMIN)
def remove(club: ClubAccess, rules_uid: str) -> Response:
    with transaction():
        saved_rules.remove(club.club_id, rules_uid)
    return _to_list(msg("The rules are removed."))


def _to_list(message: Message) -> Response:
    flash(say(message))
    return redirect(url_for(".show"), 303)


def _form(choice: Choice, saved: SavedRules | None = None) -> BaseForm:
    shown = option_form.as_shown(choice.rules, choice.options)
    form = build_form(
        [
            ("save_as", StringField(default=saved.name if saved else None)),
            ("version", HiddenField(default=saved_rules.version(saved) if saved else None)),
            *option_form.fields(choice.rules, shown),
        ]
    )
    form.process(option_form.sent(), data=chooser.carried())
    return form


def _page(
    club: ClubAccess,
    choice: Choice,
    form: BaseForm,
    saved: SavedRules | None = None,
    problems: Sequence[Problem] = (),
) -> str:
    return render_club(
        "club/saved_rules_form.html",
        club,
        choice=choice,
        saved=saved,
        page=OptionPage(choice.rules, form),
        form=form,
        problems=problems,
    )
