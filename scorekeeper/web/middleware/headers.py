"""What every request must pass, and what every response carries."""

import gzip
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, request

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


@blueprint.before_app_request
def refuse_foreign_writes() -> None:
    """This does a form token's job, and cannot expire in mid-game."""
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
    """By host alone: with no public address set, a proxy's https looks like http from here."""
    try:
        return urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False


@blueprint.after_app_request
def finish(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # These mean nothing on a page's styles and scripts, and would be a sixth of a first load.
    if request.blueprint != "assets" or response.mimetype == "image/svg+xml":
        response.headers.extend(_PROTECTION)
    # The Back button must never bring back an old score, or a form whose key is spent.
    response.headers.setdefault("Cache-Control", "no-store")
    if (
        (response.content_length or 0) > _WORTH_COMPRESSING
        and response.mimetype in {"text/html", "application/json"}
        and not response.direct_passthrough
        and request.accept_encodings["gzip"]
    ):
        response.data, response.content_encoding = gzip.compress(response.data, 4), "gzip"
        response.vary.add("Accept-Encoding")
    return response
