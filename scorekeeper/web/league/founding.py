"""Starting a league from the start page."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.problems import Problem, Refused
from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.league import seasons
from scorekeeper.store.links import Role
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web import phone
from scorekeeper.web.game import chooser
from scorekeeper.web.league import season_form

blueprint = Blueprint("founding", __name__)


@blueprint.get("/league")
def form() -> ResponseReturnValue:
    """A phone's own club becomes the league and keeps its games. Failing that, a new club does."""
    casual = [link for link in links.club_links(phone.clubs()) if not link.is_league]
    if casual:
        return redirect(url_for("seasons.new", token=casual[0].token))
    clubs.check_open_to_visitors()
    return chooser.page(phone.clubs(), url_for(".form")) if chooser.is_asked_for() else _page()


@blueprint.post("/league")
def found() -> ResponseReturnValue:
    choice = chooser.chosen(phone.clubs())
    filled = season_form.form_for(season_form.usual_terms(choice), "")
    # A phone that already runs a league of this name goes on with it.
    own = {link.name: link.club_id for link in links.club_links(phone.clubs()) if link.is_league}
    try:
        with transaction():
            name, key = filled["club"].data, filled["key"].data
            sent = fingerprint_of("league", key, name) if key else None
            club_id = own.get(name.strip()) or clubs.create_club_once(
                sent, request.remote_addr or "", phone.time_zone()
            )
            clubs.rename_club(club_id, name)
            seasons.create_season(club_id, season_form.read_terms(choice.rules, filled))
    except Refused as refused:
        return _page(refused.problems), 422
    tokens = links.tokens(club_id)
    phone.remember_club(tokens[Role.ADMIN])
    return redirect(url_for("nights.tonight", token=tokens[Role.VIEW]), 303)


def _page(problems: Sequence[Problem] = ()) -> str:
    choice = chooser.chosen(phone.clubs())
    shown = season_form.form_for(season_form.usual_terms(choice), "")
    context = season_form.context(choice.rules, shown, problems)
    return render_template("league/season_form.html", choice=choice, **context)
