"""Changing a rule in mid-game."""

from collections.abc import Sequence

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms.form import BaseForm

from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import changes
from scorekeeper.store.game.changes import Amendment
from scorekeeper.web.access import GAME_PATH, Access, Right, author, needs, render_game, to_table
from scorekeeper.web.forms import build_form
from scorekeeper.web.game import option_form
from scorekeeper.web.game.option_page import OptionPage

blueprint = Blueprint("rule_change", __name__, url_prefix=f"{GAME_PATH}/rules/change")


@blueprint.get("")
@needs(Right.MANAGE)
def form(access: Access) -> str:
    return _page(access, _form(access))


@blueprint.post("")
@needs(Right.MANAGE)
def change(access: Access) -> ResponseReturnValue:
    """The first sending shows what would happen, and the second makes it so."""
    filled, agreed = _form(access), request.form.get("agreed", "")
    try:
        given = option_form.read_options(access.record.sheet.rules, filled)
        with transaction():
            amendment = changes.change_rules(access.game_id, author(), given, agreed)
    except Refused as refused:
        return _page(access, filled, refused.problems), 422
    except Conflict as conflict:
        return _page(access.afresh(), filled, [error("", conflict.message)]), 409
    return _page(access, filled, amendment=amendment) if amendment else to_table()


def _form(access: Access) -> BaseForm:
    sheet = access.record.sheet
    shown = option_form.as_settled(sheet.rules, sheet.options, len(sheet.seating.staying))
    form = build_form(option_form.fields(sheet.rules, shown))
    form.process(option_form.sent())
    return form


def _page(
    access: Access,
    form: BaseForm,
    problems: Sequence[Problem] = (),
    amendment: Amendment | None = None,
) -> str:
    page = OptionPage(access.record.sheet.rules, form)
    return render_game(
        "game/rule_change.html",
        access,
        page=page,
        form=form,
        problems=problems,
        amendment=amendment,
    )
