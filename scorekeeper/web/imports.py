"""Reading in score sheets from elsewhere."""

from flask import Blueprint

blueprint = Blueprint("imports", __name__)
