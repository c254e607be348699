"""Score sheets and standings as files."""

from flask import Blueprint

blueprint = Blueprint("exports", __name__)
