"""Players' statistics, club records and the game history."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("statistics", __name__, url_prefix=CLUB_PATH)
