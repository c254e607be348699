"""Bringing along the games that a phone had before it was added to another's."""

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug import Response

from scorekeeper.message import msg
from scorekeeper.store import clubs, links
from scorekeeper.store.db import is_id
from scorekeeper.store.errors import Conflict
from scorekeeper.store.links import Role
from scorekeeper.store.uniting import moving, preview
from scorekeeper.web import phone
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.files.heavy_work import giving_way
from scorekeeper.web.language import say

blueprint = Blueprint("uniting", __name__, url_prefix=f"{CLUB_PATH}/settings/bring")


def on_offer(club_id: int) -> list[int]:
    """Only from clubs that the phone had before this one.

    The other way round would shut out the phone that has just shown its code.
    """
    own = phone.clubs()
    return preview.movable(own[own.index(club_id) + 1 :])


def offer_or_start(club_id: int) -> str:
    if on_offer(club_id):
        return url_for("uniting.ask", token=links.tokens(club_id)[Role.VIEW])
    return url_for("home.start")


@blueprint.get("")
@needs_club(Right.ADMIN)
@giving_way()
def ask(club: ClubAccess) -> str:
    offers = on_offer(club.club_id)
    wanted = request.args.get("from", type=int)
    old_id = wanted if wanted in offers else next(iter(offers), None)
    return render_club(
        "club/bring.html",
        club,
        old_id=old_id,
        preview=preview.preview(old_id, club.club_id) if old_id else None,
        others=[clubs.club_summary(each) for each in offers if each != old_id],
    )


@blueprint.post("")
@needs_club(Right.ADMIN)
@giving_way()
def bring(club: ClubAccess) -> Response:
    old_id = request.form.get("from", 0, type=int)
    if old_id != club.club_id and old_id in phone.clubs():
        moving.move_club(old_id, club.club_id)
    elif not is_id(old_id) or clubs.moved_to(old_id) != club.club_id:
        cause = msg(
            "This phone can no longer move those games. "
            "They were moved or deleted, or their link was replaced."
        )
        raise Conflict(cause)
    flash(say(msg("Your games are here now, together with the others.")))
    return redirect(offer_or_start(club.club_id), 303)
