"""The pages for who is at the table: joining, moving, sitting out, leaving, fixing a name."""

import re
from collections.abc import Sequence

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from wtforms import Form, HiddenField, IntegerField, StringField
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.rules.seating import Seating
from scorekeeper.store import players
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import seats
from scorekeeper.store.game.seats import Newcomer, Presence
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
from scorekeeper.web.forms import NumberField, checked, new_key, read_key

blueprint = Blueprint("seats", __name__, url_prefix=f"{GAME_PATH}/players")


class JoinForm(Form):
    key = HiddenField(default=new_key)
    name = StringField(default="")
    behind = IntegerField()
    score = NumberField(msg("Starting score"), validators=[Optional()])


class NameForm(Form):
    name = StringField()


@blueprint.get("")
@needs(Right.MANAGE)
def show(access: Access) -> str:
    return render_game("game/players.html", access)


@blueprint.get("/new")
@needs(Right.MANAGE)
def newcomer(access: Access) -> str:
    return _join_page(access, JoinForm(behind=access.record.sheet.seating.staying[-1]))


@blueprint.post("/new")
@needs(Right.MANAGE)
def join(access: Access) -> ResponseReturnValue:
    form = JoinForm(request.form)
    try:
        checked(form)
        arrival = Newcomer(form.name.data, form.behind.data, form.score.data, confirmed())
        with transaction():
            seats.join(access.game_id, author(read_key(form.key.data)), arrival)
    except Refused as refused:
        return _join_page(access, form, refused.problems), 422
    return to_table()


def _join_page(access: Access, form: JoinForm, problems: Sequence[Problem] = ()) -> str:
    return render_game(
        "game/join.html",
        access,
        form=form,
        problems=problems,
        earlier=_known_names(access),
        usual_start=seats.usual_start(access.record.sheet),
    )


def _known_names(access: Access) -> list[str]:
    """The club's other names are not a guest's to see."""
    return players.recent_names(access.link.club_id, 50) if access.may(Right.ADMIN) else []


@blueprint.get("/order")
@needs(Right.MANAGE)
def order(access: Access) -> ResponseReturnValue:
    """Each tap on a name adds that seat to the address, until all are seated."""
    if access.record.sheet.finished:
        return to_table()
    return _order_page(access, _seats_in(request.args.get("order", "")))


@blueprint.post("/order")
@needs(Right.MANAGE)
def reorder(access: Access) -> ResponseReturnValue:
    try:
        with transaction():
            seats.reorder(access.game_id, author(), _seats_in(request.form.get("order", "")))
    except Refused as refused:
        return _order_page(access, [], refused.problems), 422
    except Conflict as conflict:
        return _order_page(access.afresh(), [], [error("", conflict.message)]), 409
    return to_table()


def _seats_in(text: str) -> list[int]:
    """From such as 0-2-1. Anything else seats nobody."""
    is_list = re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2})*", text)
    return [int(seat) for seat in text.split("-")] if is_list else []


def _order_page(access: Access, tapped: list[int], problems: Sequence[Problem] = ()) -> str:
    seating = access.record.sheet.seating
    seated = _with_the_obvious(seating, tapped) if seating.can_sit(tapped) else []
    return render_game("game/seat_order.html", access, seated=seated, problems=problems)


def _with_the_obvious(seating: Seating, seated: list[int]) -> list[int]:
    """Nobody need tap a name that is the only choice."""
    choices = seating.may_sit_next(seated)
    return _with_the_obvious(seating, seated + choices) if len(choices) == 1 else seated


@blueprint.get("/<int:seat>")
@needs(Right.MANAGE)
def player(access: Access, seat: int) -> str:
    return _player_page(access, seat)


@blueprint.post("/<int:seat>")
@needs(Right.MANAGE)
def rename(access: Access, seat: int) -> ResponseReturnValue:
    form = NameForm(request.form)
    # A casual game's link can reach a season's game, but must not rename anyone on the roster.
    if access.record.season_id:
        access.require(Right.ADMIN)
    try:
        with transaction():
            seats.fix_name(access.game_id, author(), seat, form.name.data, confirmed())
    except Refused as refused:
        return _player_page(access, seat, refused.problems), 422
    return to_table()


@blueprint.post("/<int:seat>/<any(playing, resting, left):presence>")
@needs(Right.MANAGE)
def set_presence(access: Access, seat: int, presence: Presence) -> ResponseReturnValue:
    try:
        with transaction():
            seats.set_presence(access.game_id, author(), seat, presence, confirmed())
    except Refused as refused:
        return _player_page(access, seat, refused.problems), 422
    return to_table()


def _player_page(access: Access, seat: int, problems: Sequence[Problem] = ()) -> str:
    names = access.record.sheet.seating.names
    if seat >= len(names):
        abort(404)
    return render_game(
        "game/player.html",
        access,
        seat=seat,
        presence=seats.presence_of(access.record, seat),
        form=NameForm(request.form, name=names[seat]),
        earlier=_known_names(access),
        problems=problems,
    )
