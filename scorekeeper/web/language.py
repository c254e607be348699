"""Which language a request is in, and the switch."""

import re

from babel import negotiate_locale
from flask import Blueprint, current_app, g, redirect, request, url_for
from werkzeug import Response

from scorekeeper import i18n

blueprint = Blueprint("language", __name__)

COOKIE = "language"
_LOCAL_PATH = re.compile(r"/(?!/)[\w./?&=%+-]*", re.ASCII)


def language() -> str:
    if "language" not in g:
        g.language = _chosen() or _preferred()
    return str(g.language)


def _chosen() -> str | None:
    """The API goes by the header alone, so that a script is never surprised by a cookie."""
    chosen = request.cookies.get(COOKIE)
    return chosen if chosen in i18n.LANGUAGES and "api" not in request.blueprints else None


def _preferred() -> str:
    # Werkzeug's `best_match` would rank an exact "en" above a first choice of "sv-SE".
    wanted = [tag.lower().replace("_", "-") for tag, quality in request.accept_languages if quality]
    return negotiate_locale(wanted, i18n.LANGUAGES, sep="-", aliases={}) or "en"


def say(value: object) -> str:
    """For a page. Files use `i18n.say`, and so get no invisible marks."""
    return i18n.say(value, language(), i18n.isolated)


@blueprint.get("/language/<any(en, sv):code>")
def switch(code: str) -> Response:
    back = request.args.get("next", "")
    response = redirect(back if _LOCAL_PATH.fullmatch(back) else url_for("home.start"))
    lifetime = current_app.permanent_session_lifetime
    response.set_cookie(COOKIE, code, max_age=lifetime, httponly=True, samesite="Lax")
    return response
