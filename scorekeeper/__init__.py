"""Scorekeeper keeps score for Rummy played with real cards."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from scorekeeper.config import Settings


def create_app(settings: "Settings | None" = None) -> "Flask":
    """The WSGI application, with its database migrated. Settings default to the environment's."""
    # Imported late, so that the pure packages can be used without loading Flask.
    from scorekeeper.config import Settings
    from scorekeeper.web.app import build_app

    return build_app(settings or Settings.from_environment())
