"""The club's players."""

from collections.abc import Sequence
from textwrap import shorten

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import BooleanField, Form, StringField

from scorekeeper.i18n import alphabetical
from scorekeeper.message import nmsg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import newcomers, roster
from scorekeeper.store.league.roster import Member
from scorekeeper.web.access import Right, confirmed
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import language, say
from scorekeeper.web.league import merges
from scorekeeper.web.paging import paged

blueprint = Blueprint("roster", __name__, url_prefix=f"{CLUB_PATH}/roster")
blueprint.register_blueprint(merges.blueprint)

PLAYERS_A_PAGE = 200


class PlayerForm(Form):
    name = StringField(default="")
    guest = BooleanField()


@blueprint.get("")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> str:
    playing_first = sorted(_members(club), key=lambda member: member.player.retired)
    return render_club("league/roster.html", club, members=paged(playing_first, PLAYERS_A_PAGE))


@blueprint.get("/new")
@needs_club(Right.ADMIN)
def new(club: ClubAccess) -> str:
    return render_club("league/add_players.html", club, form=PlayerForm(), problems=())


@blueprint.post("/new")
@needs_club(Right.ADMIN)
def add(club: ClubAccess) -> ResponseReturnValue:
    form = PlayerForm(request.form)
    try:
        with transaction():
            added = newcomers.add_players(
                club.club_id, form.name.data or "", form.guest.data, confirmed()
            )
    except Refused as refused:
        return render_club(
            "league/add_players.html", club, form=form, problems=refused.problems
        ), 422
    message = nmsg(
        "%(names)s is on the list.",
        "%(num)s players were added: %(names)s.",
        len(added),
        # The flash travels in the cookie, which has little room.
        names=shorten(", ".join(player.name for player in added), 300, placeholder=" …"),
    )
    flash(say(message))
    return _to_roster()


@blueprint.get("/<int:player_id>")
@needs_club(Right.ADMIN)
def edit(club: ClubAccess, player_id: int) -> str:
    return _edit_page(club, player_id)


@blueprint.post("/<int:player_id>")
@needs_club(Right.ADMIN)
def change(club: ClubAccess, player_id: int) -> ResponseReturnValue:
    form = PlayerForm(request.form)
    try:
        with transaction():
            roster.change_player(club.club_id, player_id, form.name.data, form.guest.data)
    except Refused as refused:
        return _edit_page(club, player_id, refused.problems), 422
    return _to_roster()


@blueprint.post("/<int:player_id>/retired")
@needs_club(Right.ADMIN)
def retire(club: ClubAccess, player_id: int) -> Response:
    with transaction():
        roster.set_retired(club.club_id, player_id, "back" not in request.form)
    return _to_roster()


def _members(club: ClubAccess) -> list[Member]:
    members = roster.members(club.club_id)
    return sorted(members, key=lambda member: alphabetical(member.player.name, language()))


def _edit_page(club: ClubAccess, player_id: int, problems: Sequence[Problem] = ()) -> str:
    player = roster.player_by_id(club.club_id, player_id)
    form = PlayerForm(request.form, obj=player)
    return render_club("league/edit_player.html", club, player=player, form=form, problems=problems)


def _to_roster() -> Response:
    return redirect(url_for(".show"), 303)
