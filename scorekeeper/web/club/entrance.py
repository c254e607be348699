"""Where a club's link leads, and handing that link to members."""

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from scorekeeper.store.league import nights
from scorekeeper.web import addresses, phone
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club

blueprint = Blueprint("club", __name__, url_prefix=CLUB_PATH)


@blueprint.get("")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> Response:
    if not club.link.is_league:
        return redirect(url_for("statistics.games"))
    if club.may(Right.ADMIN):
        return redirect(url_for("nights.tonight"))
    phone.follow_league(club.link)
    is_night = _is_night_now(club.club_id)
    return redirect(url_for("nights.tonight" if is_night else "standings.current"))


def _is_night_now(club_id: int) -> bool:
    night = nights.open_night(club_id)
    return night is not None and not nights.is_forgotten(night)


@blueprint.get("/share")
@needs_club(Right.WATCH)
def share(club: ClubAccess) -> str:
    return render_club("club/link.html", club, address=addresses.for_phones(".show"))
