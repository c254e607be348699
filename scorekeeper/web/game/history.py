"""Every change to a game, and the way back to an earlier version."""

from collections.abc import Sequence

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.rules import story
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import history
from scorekeeper.web import phone
from scorekeeper.web.access import (
    GAME_PATH,
    Access,
    Right,
    author,
    confirmed,
    needs,
    render_game,
    to_table,
)
from scorekeeper.web.forms import NumberField, build_form, checked
from scorekeeper.web.game.manage import right_to_change
from scorekeeper.web.language import say
from scorekeeper.web.paging import paged

blueprint = Blueprint("history", __name__, url_prefix=f"{GAME_PATH}/history")

CHANGES_A_PAGE = 30


@blueprint.get("")
@needs(Right.WATCH)
def show(access: Access) -> str:
    return _page(access)


@blueprint.post("")
@needs(Right.HANDS)
def restore(access: Access) -> ResponseReturnValue:
    """It posts to the history's own address, so that the pager still works after a refusal."""
    form = build_form([("revision", NumberField(msg("Revision"), 0, access.record.revision))])
    form.process(request.form)
    revision = checked(form)["revision"].data
    access.require(right_to_change(history.find_entry(access.record, revision).kind))
    try:
        with transaction():
            history.restore(access.game_id, author(), revision, confirmed())
    except Refused as refused:
        return _page(access.afresh(), refused.problems), 422
    except Conflict as conflict:
        return _page(access.afresh(), [error("", conflict.message)]), 409
    flash(say(msg("The earlier version is restored.")))
    return to_table()


def _page(access: Access, problems: Sequence[Problem] = ()) -> str:
    record = access.record
    page = paged(record.log.entries[::-1], CHANGES_A_PAGE)
    return render_game(
        "game/history.html",
        access,
        changes=[story.tell(record.sheet, entry) for entry in page.items],
        this_phone=phone.identity(),
        page=page,
        problems=problems,
    )
