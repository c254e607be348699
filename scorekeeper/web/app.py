"""Putting the application together."""

from datetime import timedelta

from flask import Flask

from scorekeeper import limits
from scorekeeper.config import TEMPLATES, Settings
from scorekeeper.store.backups import refuse_if_lost
from scorekeeper.store.clubs import cookie_secret
from scorekeeper.store.db import connect, db, sqlite_file
from scorekeeper.store.migrate import migrate
from scorekeeper.web import (
    access,
    assets,
    errors,
    home,
    home_screen,
    language,
    middleware,
    templating,
)
from scorekeeper.web.api import games
from scorekeeper.web.club import (
    admin,
    deletion,
    entrance,
    head_to_head,
    rights,
    saved_rules,
    uniting,
)
from scorekeeper.web.files import archive, exports, import_names, imports
from scorekeeper.web.game import (
    board,
    details,
    hands,
    history,
    manage,
    new_game,
    offline,
    play_again,
    rule_change,
    seats,
    share,
    table,
)
from scorekeeper.web.league import (
    at_table,
    cards,
    endings,
    founding,
    member,
    nights,
    results,
    roster,
    round_clock,
    schedule,
    seasons,
    seating,
    standings,
    statistics,
)
from scorekeeper.web.middleware import AgelessSessions

AREAS = (
    *(assets, errors, middleware, home, home_screen, language),
    *(new_game, offline, table, board, hands, history, manage, rule_change, seats, share),
    *(details, play_again, head_to_head),
    *(founding, nights, results, roster, seasons, seating, standings, statistics),
    *(endings, member, round_clock, schedule),
    *(at_table, cards),
    *(entrance, admin, deletion, saved_rules, uniting),
    *(exports, archive, imports, import_names),
    games,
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
    app.url_defaults(rights.stay_in_club)
    for area in AREAS:
        app.register_blueprint(area.blueprint)
    if settings.base_url:
        middleware.serve_at(app, settings.base_url)
    return app
