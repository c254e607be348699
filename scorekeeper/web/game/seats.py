"""The pages for who is at the table: joining, sitting out, leaving, and fixing a name."""

from collections.abc import Sequence

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from wtforms import Form, HiddenField, IntegerField, StringField
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import players
from scorekeeper.store.db import transaction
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
