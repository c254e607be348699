"""A member says who they are. It changes what their phone shows first, and gives no rights."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.i18n import alphabetical
from scorekeeper.message import msg
from scorekeeper.problems import Problem, error
from scorekeeper.store.league import nights, statistics
from scorekeeper.store.players import player_in_club
from scorekeeper.web import phone
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import language

blueprint = Blueprint("member", __name__, url_prefix=f"{CLUB_PATH}/me")


@blueprint.get("")
@needs_club(Right.WATCH)
def ask(club: ClubAccess) -> str:
    return _page(club)


@blueprint.post("")
@needs_club(Right.WATCH)
def answer(club: ClubAccess) -> ResponseReturnValue:
    if "nobody" in request.form:
        phone.remember_player(club.club_id, None)
    elif player := player_in_club(club.club_id, request.form.get("player", -1, type=int)):
        phone.remember_player(club.club_id, player.id)
    else:
        gone = error("player", msg("That name is no longer on the list. Choose again."))
        return _page(club, [gone]), 422
    return redirect(url_for("club.show"), 303)


def _page(club: ClubAccess, problems: Sequence[Problem] = ()) -> str:
    night = nights.open_night(club.club_id)
    here = nights.attending(night) if night else set()
    players = sorted(
        statistics.players_by_id(club.club_id).values(),
        key=lambda player: alphabetical(player.name, language()),
    )
    return render_club(
        "league/member/ask.html",
        club,
        here=[player for player in players if player.id in here],
        others=[player for player in players if player.id not in here and not player.retired],
        problems=problems,
    )
