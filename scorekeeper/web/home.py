"""The start page, the ways in by link, and the health check."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import inspect
from werkzeug import Response
from werkzeug.exceptions import HTTPException
from wtforms import Form, StringField

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.store import links, players
from scorekeeper.store.db import db
from scorekeeper.store.game import games
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.links import Role
from scorekeeper.web import phone
from scorekeeper.web.forms import Invalid, checked

blueprint = Blueprint("home", __name__)

MOST_LISTED = 30
# Only the path is read: one server has many names, and a chat message has words around its link.
_LINK_PATH = re.compile(r"/(admin|c|g)/[\w/-]+", re.ASCII)


class LinkForm(Form):
    link = StringField(default="")
    # Where the link leads. It is built anew, so it is always on this server.
    address: str

    def validate_link(self, field: StringField) -> None:
        path = _LINK_PATH.search(field.data or "")
        if path is None:
            message = msg(
                "That is not a link to a game or a club. Copy the whole link and paste it."
            )
            raise Invalid(message)
        with suppress(HTTPException):
            endpoint, values = current_app.url_map.bind("").match(path[0].rstrip("/"))
            token, uid = values["token"], values.get("uid")
            if links.find_game_link(token, uid) if uid else links.find_link(token):
                self.address = url_for(endpoint, **values)
                return
        message = msg(
            "That link opens nothing here. It may be cut short, replaced, or from another server."
        )
        raise Invalid(message)


@blueprint.app_template_global()
def rule_set(key: str) -> RuleSet:
    return RULE_SETS[key]


@blueprint.get("/")
def start() -> str:
    return _start_page(LinkForm())


@blueprint.post("/")
def open_link() -> ResponseReturnValue:
    """An app on an iPhone's home screen has no address bar, and may have no cookies from Safari."""
    form = LinkForm(request.form)
    try:
        return redirect(checked(form).address, 303)
    except Refused as refused:
        return _start_page(form, refused.problems), 422


def _start_page(form: LinkForm, problems: Sequence[Problem] = ()) -> str:
    # Of two links to one game, the one that can keep score comes last, and so wins.
    opened = sorted(phone.opened_games(), key=lambda link: link.role == Role.SCORE)
    tokens = {link.game_id: link.token for link in opened}
    recent = games.recent_games(phone.clubs(), list(tokens), MOST_LISTED)
    deleted = games.deleted_games(phone.clubs(), MOST_LISTED)
    own = [found.game for found in recent + deleted if found.game.club_id in phone.clubs()]
    tokens |= links.score_tokens(own)
    own_clubs = links.club_links(phone.clubs())
    casual = [link for link in own_clubs if not link.is_league]
    return render_template(
        "home.html",
        form=form,
        may_start=phone.may_start_games(),
        problems=problems,
        recent=_with_addresses(recent, tokens),
        deleted=_with_addresses(deleted, tokens),
        clubs=[(link, players.recent_names(link.club_id)) for link in casual],
        leagues=[link for link in own_clubs if link.is_league],
    )


def _with_addresses(
    summaries: Sequence[GameSummary], tokens: Mapping[int, str]
) -> list[tuple[GameSummary, str]]:
    return [
        (summary, url_for("table.show", token=tokens[summary.game.id], uid=summary.game.uid))
        for summary in summaries
    ]


@blueprint.get("/admin/<token>")
def open_admin(token: str) -> Response:
    """The token goes into the cookie, so that the address bar is always safe to share."""
    link = links.find_link(token)
    if link is None or link.role != Role.ADMIN:
        abort(404)
    phone.remember_club(token)
    return redirect(url_for(".start"))


@blueprint.get("/g/<token>")
def latest_game(token: str) -> Response:
    link = links.find_game_link(token) or abort(404)
    return redirect(url_for("table.show", token=token, uid=link.uid))


@blueprint.get("/healthz")
def health() -> Response:
    """Read by a monitor, so not translated."""
    found = inspect(db.session.connection()).get_table_names()
    if missing := sorted(db.metadata.tables.keys() - found):
        return Response(f"missing tables: {', '.join(missing)}\n", 503)
    return Response("ok\n")
