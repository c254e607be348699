"""Running a league night."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("nights", __name__, url_prefix=CLUB_PATH)
