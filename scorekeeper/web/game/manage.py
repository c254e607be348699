"""Changes to a game as a whole: undo, the dealer, the end, a rematch, deletion."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, IntegerField
from wtforms.form import BaseForm

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.rules.entries import Kind
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import changes, history, rematches
from scorekeeper.web.access import (
    GAME_PATH,
    Access,
    Right,
    ask_first,
    author,
    confirmed,
    needs,
    render_game,
    to_table,
)
from scorekeeper.web.forms import build_form, checked
from scorekeeper.web.game import option_form

blueprint = Blueprint("manage", __name__, url_prefix=GAME_PATH)

_RIGHT_TO_CHANGE = {
    Kind.HAND: Right.HANDS,
    Kind.DEALER: Right.HANDS,
    Kind.RESULT: Right.ADMIN,
    Kind.DELETED: Right.ADMIN,
    Kind.DATE: Right.ADMIN,
    Kind.COUNTS: Right.ADMIN,
}


class DealerForm(Form):
    seat = IntegerField()


@blueprint.app_template_global()
def right_to_change(kind: Kind) -> Right:
    """Going back on a change takes the same right as making it."""
    return _RIGHT_TO_CHANGE.get(kind, Right.MANAGE)


@blueprint.post("/undo/<int:revision>")
@needs(Right.HANDS)
def undo(access: Access, revision: int) -> ResponseReturnValue:
    access.require(right_to_change(history.find_entry(access.record, revision).kind))
    try:
        with transaction():
            history.undo(access.game_id, author(), revision, confirmed())
    except Refused as refused:
        return ask_first(access, refused, msg("Undo anyway"))
    return to_table()


@blueprint.get("/dealer")
@needs(Right.HANDS)
def dealer(access: Access) -> ResponseReturnValue:
    return to_table() if access.record.sheet.finished else render_game("game/dealer.html", access)


@blueprint.post("/dealer")
@needs(Right.HANDS)
def choose_dealer(access: Access) -> ResponseReturnValue:
    form = checked(DealerForm(request.form))
    with transaction():
        changes.choose_dealer(access.game_id, author(), form.seat.data)
    return to_table()


@blueprint.get("/limit")
@needs(Right.MANAGE)
def limit(access: Access) -> str:
    return _limit_page(access, _limit_form(access))


@blueprint.post("/limit")
@needs(Right.MANAGE)
def change_limit(access: Access) -> ResponseReturnValue:
    form = _limit_form(access)
    wanted = option_form.read_end_fields(access.record.sheet.rules, form)
    try:
        with transaction():
            changes.change_end(
                access.game_id, author(), wanted.get("end"), wanted.get("limit"), confirmed()
            )
    except Refused as refused:
        return _limit_page(access, form, refused.problems), 422
    except Conflict as conflict:
        return _limit_page(access.afresh(), form, [error("", conflict.message)]), 409
    return to_table()


def _limit_form(access: Access) -> BaseForm:
    sheet = access.record.sheet
    form = build_form(option_form.end_fields(sheet.rules, sheet.options))
    form.process(request.form)
    return form


def _limit_page(access: Access, form: BaseForm, problems: Sequence[Problem] = ()) -> str:
    return render_game("game/limit.html", access, form=form, problems=problems)


@blueprint.post("/end")
@needs(Right.MANAGE)
def end(access: Access) -> ResponseReturnValue:
    with transaction():
        changes.end_game(access.game_id, author())
    return to_table()


@blueprint.post("/reopen")
@needs(Right.MANAGE)
def reopen(access: Access) -> ResponseReturnValue:
    try:
        with transaction():
            record = changes.reopen_game(access.game_id, author(), confirmed())
    except Refused as refused:
        return ask_first(access, refused, msg("Reopen the game"))
    return redirect(url_for(".limit"), 303) if record.sheet.finished else to_table()


@blueprint.post("/rematch")
@needs(Right.MANAGE)
def rematch(access: Access) -> ResponseReturnValue:
    with transaction():
        uid = rematches.start_rematch(access.game_id)
    return redirect(url_for("table.show", uid=uid), 303)


@blueprint.post("/delete")
@needs(Right.ADMIN, even_deleted=True)
def delete(access: Access) -> ResponseReturnValue:
    with transaction():
        changes.set_deleted(access.game_id, author(), True)
    return to_table()


@blueprint.post("/restore")
@needs(Right.ADMIN, even_deleted=True)
def restore(access: Access) -> ResponseReturnValue:
    with transaction():
        changes.set_deleted(access.game_id, author(), False)
    return to_table()
