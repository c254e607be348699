"""Saving a whole club as a file, and restoring one."""

from flask import Blueprint

blueprint = Blueprint("archive", __name__)
