"""How games enter the standings: paper results, leaving out, casual games."""

from flask import Blueprint

from scorekeeper.web.club_access import CLUB_PATH

blueprint = Blueprint("results", __name__, url_prefix=CLUB_PATH)
