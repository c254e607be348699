"""What every request passes through: the Origin check, headers, the proxy and the cookie."""

import gzip
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Blueprint, Flask, Request, Response, current_app, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

from scorekeeper.config import SetupError
from scorekeeper.message import msg
from scorekeeper.web.errors import Declined

blueprint = Blueprint("headers", __name__)

_PROTECTION = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}
_WORTH_COMPRESSING = 1024

# Browsers cut this down to the longest that they allow, 400 days by their own clock.
_NEVER = datetime(9999, 1, 1, tzinfo=UTC)


@blueprint.before_app_request
def refuse_foreign_writes() -> None:
    """The guard against CSRF. Unlike a form token, it cannot expire in mid-game."""
    if request.method in {"GET", "HEAD"} or not request.origin:
        return
    if base_url := current_app.config["SETTINGS"].base_url:
        if request.origin.lower() != f"{request.scheme}://{request.host}":
            cause = msg(
                "Only pages at %(address)s can save, so this was not saved.", address=base_url
            )
            raise Declined(403, cause)
    elif not _is_ours(request.origin):
        raise Declined(403, msg("This was sent from another website, so it was not saved."))


def _is_ours(origin: str) -> bool:
    """Compares hosts only: with no public address set, a proxy's https arrives here as http."""
    try:
        return urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False


@blueprint.after_app_request
def finish(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # These mean nothing on a page's styles and scripts, and would be a sixth of a first load.
    if request.blueprint != "assets" or response.mimetype in {"image/svg+xml", "text/html"}:
        response.headers.extend(_PROTECTION)
    # A result's picture is drawn in the page, and only an <img> can be pressed and held to save it.
    if request.endpoint == "table.show":
        response.headers["Content-Security-Policy"] += "; img-src 'self' data:"
    # The Back button must never bring back an old score, or a form whose key is spent.
    response.headers.setdefault("Cache-Control", "no-store")
    if (
        (response.content_length or 0) > _WORTH_COMPRESSING
        and response.mimetype in {"text/html", "application/json"}
        and not response.direct_passthrough
        and request.accept_encodings["gzip"]
    ):
        response.data, response.content_encoding = gzip.compress(response.data, 6), "gzip"
        response.vary.add("Accept-Encoding")
    return response


def serve_at(app: Flask, base_url: str) -> None:
    """Call this once the app has all its routes."""
    public = urlsplit(base_url)
    if public.path and any(_top(r.rule) == _top(public.path) for r in app.url_map.iter_rules()):
        # There would be no telling whether the proxy had taken the prefix off.
        raise SetupError(
            f"The path in SCOREKEEPER_BASE_URL cannot begin with /{_top(public.path)}, "
            "which Scorekeeper uses itself."
        )
    app.config.update(
        SESSION_COOKIE_PATH=public.path or "/", SESSION_COOKIE_SECURE=public.scheme == "https"
    )
    app.wsgi_app = _PublicAddress(app.wsgi_app, base_url)  # type: ignore[method-assign]


def _top(path: str) -> str:
    return path.split("/")[1]


class _PublicAddress:
    """Unlike Werkzeug's ProxyFix, this needs no header from the proxy to get addresses right."""

    def __init__(self, app: WSGIApplication, base_url: str) -> None:
        self.app = app
        self.public = urlsplit(base_url)
        self.prefix = self.public.path

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{self.prefix}/"):
            path = path.removeprefix(self.prefix)
        environ.update(HTTP_HOST=self.public.netloc, SCRIPT_NAME=self.prefix, PATH_INFO=path)
        environ["wsgi.url_scheme"] = self.public.scheme
        # The proxy adds the last address. Any before it are the visitor's own claim.
        forwarded = environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
        with suppress(ValueError):
            environ["REMOTE_ADDR"] = str(ip_address(forwarded))
        return self.app(environ, start_response)


class AgelessSessions(SecureCookieSessionInterface):
    """Flask's signed cookie, made independent of the server's clock.

    A Raspberry Pi has the wrong time after a power cut, and the cookie may be an admin's only key.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Any age will do: the cookie holds links, and those work until they are replaced."""
        serializer = self.get_signing_serializer(app)
        if serializer is None:
            return None
        try:
            cookie = request.cookies.get(self.get_cookie_name(app), "")
            return self.session_class(serializer.loads(cookie))
        except BadSignature:
            return self.session_class()

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime | None:
        return _NEVER if session.permanent else None
