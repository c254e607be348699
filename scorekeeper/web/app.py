"""Putting the application together."""

from datetime import timedelta

from flask import Flask

from scorekeeper import limits
from scorekeeper.config import TEMPLATES, Settings
from scorekeeper.store.clubs import cookie_secret
from scorekeeper.store.db import connect, db, sqlite_file
from scorekeeper.store.lost_database import refuse_if_lost
from scorekeeper.store.migrate import migrate
from scorekeeper.web import (
    access,
    api,
    archive,
    assets,
    board,
    club,
    club_access,
    club_deletion,
    club_settings,
    errors,
    exports,
    hands,
    headers,
    history,
    home,
    home_screen,
    imports,
    language,
    manage,
    new_game,
    proxy,
    seats,
    share,
    table,
    templating,
)
from scorekeeper.web.league import founding, nights, results, roster, seasons, standings, statistics
from scorekeeper.web.sessions import AgelessSessions

LEAGUE = (founding, nights, results, roster, seasons, standings, statistics)
AREAS = (
    api,
    archive,
    assets,
    board,
    club,
    errors,
    exports,
    hands,
    headers,
    history,
    home,
    home_screen,
    imports,
    language,
    manage,
    new_game,
    seats,
    club_deletion,
    club_settings,
    share,
    table,
)


def build_app(settings: Settings) -> Flask:
    app = Flask("scorekeeper", static_folder=None, template_folder=TEMPLATES)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # The longest that browsers allow.
        SESSION_COOKIE_NAME="scorekeeper",
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow reply would otherwise put back an older cookie over a newer one.
        SESSION_REFRESH_EACH_REQUEST=False,
        SETTINGS=settings,
    )
    app.session_interface = AgelessSessions()
    if database := sqlite_file(settings):
        refuse_if_lost(database)
    connect(app, settings)
    with app.app_context():
        try:
            migrate()
        except Exception:
            db.engine.dispose()  # The caller gets no app whose connections it could close.
            raise
        app.secret_key = cookie_secret()
    templating.prepare(app)
    app.url_defaults(access.stay_in_game)
    app.url_defaults(club_access.stay_in_club)
    for area in AREAS + LEAGUE:
        app.register_blueprint(area.blueprint)
    if settings.base_url:
        proxy.serve_at(app, settings.base_url)
    return app
