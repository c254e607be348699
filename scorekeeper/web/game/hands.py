"""The pages for entering, reading, correcting and deleting a hand."""

from collections.abc import Sequence

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.fold import Row
from scorekeeper.rules.reading import read_hand
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import hands
from scorekeeper.store.game.hands import Submission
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
from scorekeeper.web.errors import problems_json
from scorekeeper.web.forms import new_key, read_key
from scorekeeper.web.game import hand_form, script_texts
from scorekeeper.web.game.description import rules_json, state_json, unfilled
from scorekeeper.web.game.hand_form import HandForm
from scorekeeper.web.game.hand_summary import version_in_words
from scorekeeper.web.language import language

blueprint = Blueprint("hands", __name__, url_prefix=f"{GAME_PATH}/hands")


@blueprint.get("/new")
@needs(Right.HANDS)
def new(access: Access) -> str:
    hands.check_room(access.record)
    out, void = request.args.get("out", type=int), "void" in request.args
    return _entry_page(access, hand_form.for_next_hand(access.record, out=out, void=void))


@blueprint.post("/new")
@needs(Right.HANDS)
def add(access: Access) -> ResponseReturnValue:
    entry = hand_form.as_sent(access.record, None, request.form)
    try:
        with transaction():
            sender = author(read_key(entry.form["key"].data))
            after = entry.form["after"].data
            hands.add_hand(access.game_id, sender, after, _submission(entry))
    except Refused as refused:
        return _entry_page(access, entry, refused.problems), 422
    except Conflict as conflict:
        return _conflict_page(access.afresh(), entry, conflict)
    return to_table()


@blueprint.get("/<int:hand_id>")
@needs(Right.WATCH)
def show(access: Access, hand_id: int) -> str:
    return render_game("game/hand.html", access, row=_row(access, hand_id), key=new_key())


@blueprint.get("/<int:hand_id>/edit")
@needs(Right.HANDS)
def edit(access: Access, hand_id: int) -> str:
    entry = hand_form.for_correction(access.record, _row(access, hand_id))
    if "cards" in request.args:
        entry.form["void"].data = False
    return _entry_page(access, entry)


@blueprint.post("/<int:hand_id>/edit")
@needs(Right.HANDS)
def correct(access: Access, hand_id: int) -> ResponseReturnValue:
    entry = hand_form.as_sent(access.record, access.record.sheet.row(hand_id), request.form)
    try:
        with transaction():
            sender = author(read_key(entry.form["key"].data))
            hands.correct_hand(access.game_id, sender, hand_id, _submission(entry))
    except Refused as refused:
        return _entry_page(access, entry, refused.problems), 422
    except Conflict as conflict:
        return _conflict_page(access.afresh(), entry, conflict)
    return to_table()


@blueprint.post("/<int:hand_id>/delete")
@needs(Right.HANDS)
def delete(access: Access, hand_id: int) -> ResponseReturnValue:
    sender = author(read_key(request.form.get("key")))
    try:
        with transaction():
            hands.delete_hand(access.game_id, sender, hand_id, confirmed())
    except Refused as refused:
        return ask_first(access, refused, msg("Delete the hand"))
    return to_table()


@blueprint.post("/<int:hand_id>/buy-back/<int:side>")
@needs(Right.HANDS)
def buy_back(access: Access, hand_id: int, side: int) -> ResponseReturnValue:
    try:
        with transaction():
            hands.buy_back(access.game_id, author(), hand_id, side, confirmed())
    except Refused as refused:
        return ask_first(access, refused, msg("Buy back anyway"))
    return to_table()


def _row(access: Access, hand_id: int) -> Row:
    return access.record.sheet.row(hand_id) or abort(404)


def _submission(entry: HandForm) -> Submission:
    return Submission(entry.hand, language(), confirmed(), ask=True, adjusts=entry.is_adjustment)


def _entry_page(access: Access, entry: HandForm, problems: Sequence[Problem] = ()) -> str:
    if entry.form["void"].data:
        return render_game("game/entry/void.html", access, entry=entry, problems=problems)
    sheet, row = entry.sheet, entry.row
    described = {
        "rules": rules_json(sheet.rules, sheet.options),
        "table": state_json(sheet.state_before(row.id) if row else sheet.state),
        "present": entry.sides,
        "number": entry.number,
        "hand_id": row and row.id,
        "url": url_for("api.sheet"),
        "fields": entry.filled_in,
        "problems": problems_json(problems),
        "texts": unfilled(script_texts.ENTRY | script_texts.CORRECTION),
    }
    return render_game(
        "game/entry/page.html", access, entry=entry, problems=problems, described=described
    )


def _conflict_page(access: Access, entry: HandForm, conflict: Conflict) -> tuple[str, int]:
    """Both versions, with the sender's ready to replace the other or to follow it."""
    record, sheet = access.record, access.record.sheet
    rival = sheet.row(conflict.hand_id or 0)
    try:
        mine = read_hand(sheet, entry.hand, language(), rival)
    except Refused as refused:
        return _entry_page(access, entry, refused.problems), 422
    up_to_date = {"key": new_key(), "after": sheet.last_hand_id or "", "seen": record.revision}
    page = render_game(
        "game/entry/conflict.html",
        access,
        conflict=conflict,
        rival=rival,
        theirs=rival and version_in_words(sheet, rival.hand, rival.points),
        mine=version_in_words(sheet, mine.hand, mine.points),
        resend={name: value for name, value in request.form.items() if value} | up_to_date,
    )
    return page, 409
