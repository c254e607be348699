"""A season's table, and all time's."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("standings", __name__, url_prefix=CLUB_PATH)
