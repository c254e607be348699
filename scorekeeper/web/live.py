"""Pages that keep themselves current by asking again each second; see `static/js/table/live.js`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps

from flask import Response, g, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.http import quote_etag

from scorekeeper.store import clock
from scorekeeper.web import assets
from scorekeeper.web.access import Access


@dataclass(frozen=True)
class Live:
    tag: str
    quiet_seconds: int


def unless_unchanged(
    revision: int | str, changed_at: datetime | None, render: Callable[[], ResponseReturnValue]
) -> Response:
    # The time is part of the tag because two phones agreeing does not raise the revision, and the
    # version so that an open page hears of an upgrade.
    tag = f"{assets.version()}-{revision}-{changed_at and changed_at.microsecond}"
    if request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    else:
        quiet_seconds = int(abs(clock.now() - changed_at).total_seconds()) if changed_at else 0
        g.live = Live(quote_etag(tag, weak=True), quiet_seconds)
        response = make_response(render())
    response.set_etag(tag, weak=True)
    return response


def follows_game(view: Callable[[Access], ResponseReturnValue]) -> Callable[[Access], Response]:
    @wraps(view)
    def polled(access: Access) -> Response:
        return unless_unchanged(access.link.revision, access.link.changed_at, lambda: view(access))

    return polled
