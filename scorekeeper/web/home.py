"""The start page, the ways in by link, and the health check."""

import re
from collections.abc import Sequence
from contextlib import suppress

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import inspect
from werkzeug import Response
from werkzeug.exceptions import HTTPException
from wtforms import Form, StringField

from scorekeeper import labels
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.store import clock, links, players, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.game import games
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.game.reach import Reach
from scorekeeper.store.league import cards
from scorekeeper.store.links import ClubLink, Role
from scorekeeper.web import phone, tallies
from scorekeeper.web.club import uniting
from scorekeeper.web.forms import Invalid, checked
from scorekeeper.web.game import play_again
from scorekeeper.web.language import say
from scorekeeper.web.tallies import Tally

blueprint = Blueprint("home", __name__)

MOST_LISTED = 30
LATEST_RESULTS = 4
# Only the path is read: one server has many names, and a chat message has words around its link.
_LINK_PATH = re.compile(r"/(admin|c|g|t)/[\w/-]+", re.ASCII)


class LinkForm(Form):
    link = StringField(default="")
    # Where the link leads. It is built anew, so it is always on this server.
    address: str

    def validate_link(self, field: StringField) -> None:
        path = _LINK_PATH.search(field.data or "")
        if path is None:
            message = msg("That is not a link to any games. Copy the whole link and paste it.")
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
    clubs = links.club_links(phone.clubs())
    reach = Reach(phone.clubs(), phone.opened_games())
    playing, results = reach.in_progress(MOST_LISTED), reach.finished(MOST_LISTED)
    tokens = reach.tokens([summary.game for summary in playing + results])
    households = [club for club in clubs if not club.is_league]
    tally = _tally(households, results)
    latest, older = results[:LATEST_RESULTS], results[LATEST_RESULTS:]
    # All games has the rest of the phone's own, but not those that were shared with it.
    shared = [summary for summary in older if summary.game.club_id not in phone.clubs()]
    return render_template(
        "home/start.html",
        may_start=phone.may_start_games(),
        leagues=[club for club in clubs if club.is_league],
        followed=phone.followed_leagues(),
        news=tallies.league_news(clubs[0]) if clubs and clubs[0].is_league else None,
        household=households[0] if households else None,
        others=[(club, players.recent_names(club.club_id)) for club in households[1:]],
        tally=tally,
        looks=_looks(tally, playing + latest + shared),
        playing=playing,
        results=latest,
        shared=shared,
        tokens=tokens,
        again=play_again.on_offer(reach, playing, results, tokens),
        today=clock.today(time_zones.zone_of(clubs[0].club_id) if clubs else phone.time_zone()),
    )


def _tally(households: Sequence[ClubLink], results: Sequence[GameSummary]) -> Tally | None:
    """Of the phone's own games, or failing that, of the last that somebody shared with it."""
    if households and (tally := tallies.club_tally(households[0])):
        return tally
    casual = (summary.game for summary in results if not summary.game.night_id)
    shared = next((game for game in casual if game.club_id not in phone.clubs()), None)
    return tallies.series_tally(shared) if shared else None


def _looks(tally: Tally | None, listed: Sequence[GameSummary]) -> dict[str, tuple[int, str]]:
    """Each name's colour and initials, which are the same all over the page."""
    joined = sorted((player.id, player.name) for player, _ in tally.rows) if tally else []
    regulars = [name for _, name in joined]
    seated = (name for summary in listed for name, _ in summary.seats)
    names = list(dict.fromkeys([*regulars, *seated]))
    # One visit from an Anne must not cost Ann her A.
    initials = labels.initials(regulars) + labels.initials(names)[len(regulars) :]
    return dict(zip(names, enumerate(initials), strict=True))


@blueprint.get("/earlier-games")
def earlier_games() -> str:
    return _earlier_games_page(LinkForm())


@blueprint.post("/earlier-games")
def open_link() -> ResponseReturnValue:
    """An app on an iPhone's home screen has no address bar, and may have no cookies from Safari."""
    form = LinkForm(request.form)
    try:
        return redirect(checked(form).address, 303)
    except Refused as refused:
        return _earlier_games_page(form, refused.problems), 422


def _earlier_games_page(form: LinkForm, problems: Sequence[Problem] = ()) -> str:
    deleted = games.deleted_games(phone.clubs(), MOST_LISTED)
    tokens = links.score_tokens([summary.game for summary in deleted])
    return render_template(
        "home/earlier_games.html", form=form, problems=problems, deleted=deleted, tokens=tokens
    )


@blueprint.get("/admin/<token>")
def open_admin(token: str) -> Response:
    """The token goes into the cookie, so that the address bar is always safe to share."""
    link = links.find_link(token)
    if link is None or link.role != Role.ADMIN:
        abort(404)
    phone.remember_club(token)
    flash(say(msg("This phone is added. It has the same games now, and its new ones land here.")))
    return redirect(uniting.offer_or_start(link.club_id))


@blueprint.get("/g/<token>")
def latest_game(token: str) -> Response:
    if link := links.find_game_link(token):
        return redirect(url_for("table.show", token=token, uid=link.uid))
    # A league table has no game once its first round is taken back.
    table = cards.find_table(token) or abort(404)
    return redirect(url_for("at_table.show", token=table.token))


@blueprint.get("/healthz")
def health() -> Response:
    """Read by a monitor, so not translated."""
    found = inspect(db.session.connection()).get_table_names()
    if missing := sorted(db.metadata.tables.keys() - found):
        return Response(f"missing tables: {', '.join(missing)}\n", 503)
    return Response("ok\n")
