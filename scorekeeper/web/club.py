"""The club's own page, to which its view link leads."""

from flask import Blueprint

from scorekeeper.store import games
from scorekeeper.web.access import Right
from scorekeeper.web.club_access import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.home import MOST_LISTED

blueprint = Blueprint("club", __name__, url_prefix=CLUB_PATH)


@blueprint.get("")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> str:
    recent = games.recent_games([club.club_id], [], MOST_LISTED)
    return render_club("club/games.html", club, recent=recent)
