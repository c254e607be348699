"""Making and changing seasons."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("seasons", __name__, url_prefix=CLUB_PATH)
