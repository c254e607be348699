"""Every failure as a friendly page, or under /api as a list of problems."""

import logging
from collections.abc import Sequence
from urllib.parse import unquote_to_bytes, urlsplit

from flask import Blueprint, Response, g, jsonify, make_response, render_template, request
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug.exceptions import BadRequest, HTTPException, MethodNotAllowed, NotFound

from scorekeeper import limits
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store.clubs import ClubsClosed
from scorekeeper.store.errors import Conflict, Missing, TooMany, outage
from scorekeeper.web.files.heavy_work import QueueFull
from scorekeeper.web.language import say

blueprint = Blueprint("errors", __name__)

RETRY_SECONDS = 5

ONLY_ADMINS_START = msg(
    "On this server, a phone must be added before it can start a game. "
    "Choose Add another phone on one that has your games, or ask whoever runs the server."
)
_CAUSES = {
    403: msg("This link does not allow that. Ask whoever started the game."),
    404: msg("There is nothing here. The link may be incomplete, or may have been replaced."),
    405: msg("This address cannot be used in that way."),
    500: msg("Something went wrong on the server. Every hand that was saved is still there."),
}


class Declined(Exception):
    """A request that is turned away with this status, for this reason."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message


class GameDeleted(Exception):
    """The link is good, and works again if the game is restored."""


def problems_json(problems: Sequence[Problem]) -> list[dict[str, str]]:
    return [{"level": p.level, "field": p.field, "message": say(p.message)} for p in problems]


def _is_api() -> bool:
    return request.path.startswith("/api/")


def _answer(status: int, problems: Sequence[Problem], **context: object) -> Response:
    # A request with a broken Host header has no addresses to build a page with.
    if _is_api() or isinstance(request.routing_exception, BadRequest):
        return make_response(jsonify(problems=problems_json(problems)), status)
    page = render_template(
        "error.html", status=status, problems=problems, in_game="access" in g, **context
    )
    return make_response(page, status)


def too_large() -> Message:
    """A view that takes files has raised its own request's limit."""
    most = request.max_content_length or 0
    if most < limits.UPLOAD_BYTES:
        return msg("That is too much to send at once: at most %(limit)s KB.", limit=most // 2**10)
    megabytes = limits.UPLOAD_BYTES // 2**20
    return msg("That is too much to send at once: at most %(limit)s MB.", limit=megabytes)


@blueprint.before_app_request
def refuse_broken_text() -> None:
    """Werkzeug would fail on a query that is not UTF-8, and empty or garble such a form."""
    sent = request.query_string
    is_form = request.method == "POST" and request.mimetype == "application/x-www-form-urlencoded"
    # The API ignores the type, and only the view knows whether a larger body is allowed.
    if is_form and not _is_api() and 0 < (request.content_length or 0) <= limits.REQUEST_BYTES:
        sent += b"&" + request.get_data()
    try:
        sent.decode()
        unquote_to_bytes(sent).decode()
    except UnicodeDecodeError:
        request.query_string = b""  # The error page links back to its own address.
        raise Declined(400, msg("The text that was sent is not valid UTF-8.")) from None


@blueprint.app_errorhandler(HTTPException)
def http_error(failure: HTTPException) -> Response:
    status = failure.code or 500
    if status == 413:
        cause = too_large()
    else:
        cause = _CAUSES.get(status, msg("The request could not be understood."))
    response = _answer(status, [error("", cause)])
    if isinstance(failure, MethodNotAllowed):
        response.allow.update(failure.valid_methods or ())
    return response


@blueprint.app_errorhandler(Declined)
def declined(failure: Declined) -> Response:
    return _answer(failure.status, [error("", failure.message)])


@blueprint.app_errorhandler(GameDeleted)
def game_deleted(_failure: GameDeleted) -> Response:
    cause = msg("This game was deleted. Whoever started it can restore it.")
    return _answer(404, [error("", cause)], may_return=True)


@blueprint.app_errorhandler(Missing)
@blueprint.app_errorhandler(ObjectDeletedError)  # A row went while the request waited for a lock.
def missing(_failure: Exception) -> Response:
    return http_error(NotFound())


@blueprint.app_errorhandler(Conflict)
def conflict(failure: Conflict) -> Response:
    return _answer(409, [error("", failure.message)])


@blueprint.app_errorhandler(Refused)
def refused(failure: Refused) -> Response:
    return _answer(422, failure.problems)


@blueprint.app_errorhandler(TooMany)
def too_many(failure: TooMany) -> Response:
    return _answer(429, [error("", failure.message)])


@blueprint.app_errorhandler(ClubsClosed)
def clubs_closed(_failure: ClubsClosed) -> Response:
    return _answer(403, [error("", ONLY_ADMINS_START)])


@blueprint.app_errorhandler(QueueFull)
def queue_full(_failure: QueueFull) -> Response:
    page = render_template("files/exports/busy.html", seconds=RETRY_SECONDS)
    return make_response(page, 503, {"Retry-After": str(RETRY_SECONDS)})


@blueprint.app_errorhandler(SQLAlchemyError)
def unavailable(failure: SQLAlchemyError) -> Response:
    """The page must be made without the database, and carries the form that could not be saved."""
    cause = outage(failure)
    if cause is None:
        raise failure  # A fault: Flask logs it and answers 500.
    logging.getLogger(__name__).warning("Answered 503: %s", str(failure).partition("\n")[0])
    try:
        fields = list(request.form.items(multi=True))
    except HTTPException as unreadable:
        return http_error(unreadable)
    address = urlsplit(request.url)._replace(scheme="", netloc="").geturl()
    response = _answer(503, [error("", cause)], retry={"address": address, "fields": fields})
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response
