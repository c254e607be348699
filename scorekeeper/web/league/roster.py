"""The club's players."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("roster", __name__, url_prefix=CLUB_PATH)
