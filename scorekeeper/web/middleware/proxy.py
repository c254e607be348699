"""Behind a reverse proxy: treat every request as made to the public address."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from scorekeeper.config import SetupError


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
