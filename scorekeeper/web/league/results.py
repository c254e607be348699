"""How games enter the standings: paper results, and casual games."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, IntegerField
from wtforms.form import BaseForm
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store import links, players
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.league import nights, results, seasons
from scorekeeper.store.links import Role
from scorekeeper.store.models import Night, Season
from scorekeeper.web.access import (
    GAME_PATH,
    Access,
    Right,
    ask_first,
    author,
    confirmed,
    needs,
    render_game,
    to_table,
)
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import checked, new_key, read_key
from scorekeeper.web.language import say
from scorekeeper.web.league import paper_form

blueprint = Blueprint("results", __name__)

PAPER_PATH = f"{CLUB_PATH}/seasons/<int:season_id>/paper"
NAMES_OFFERED = 200


@dataclass(frozen=True)
class League:
    """What a game's pages show of its league, to those who may see that."""

    token: str
    seasons: dict[int, str]


@blueprint.app_template_global()
def league_of(access: Access) -> League | None:
    """None for a club with no season, and for a link that must not lead beyond its own game."""
    link = access.link
    if not link.club_wide and not access.may(Right.ADMIN):
        return None
    names = {season.id: season.name for season in seasons.all_seasons(link.club_id)}
    return League(links.tokens(link.club_id)[Role.VIEW], names) if names else None


@blueprint.get(PAPER_PATH)
@needs_club(Right.ADMIN)
def paper(club: ClubAccess, season_id: int) -> str:
    season = seasons.find_season(club.club_id, season_id)
    return _paper_page(club, season, paper_form.for_new_game(season, request.args))


@blueprint.post(PAPER_PATH)
@needs_club(Right.ADMIN)
def add_paper(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    season = seasons.find_season(club.club_id, season_id)
    form = paper_form.for_new_game(season, request.form)
    try:
        with transaction():
            night = _night(season, lock=True)
            typed = paper_form.read_paper(form, night.held_on if night else None)
            uid = results.add_paper_game(season, night, author(read_key(form["key"].data)), typed)
    except Refused as refused:
        return _paper_page(club, season, form, refused.problems), 422
    except Conflict:
        form["key"].data = new_key()
        message = msg("This form has already saved another result. Save again to add this one too.")
        return _paper_page(club, season, form, [error("", message)]), 409
    return redirect(url_for("table.show", uid=uid), 303)


def _night(season: Season, lock: bool = False) -> Night | None:
    if "night" not in request.args:
        return None
    find = nights.lock_night if lock else nights.find_night
    night = find(season.club_id, request.args.get("night", 0, type=int))
    return night if night.season_id == season.id else abort(404)


def _paper_page(
    club: ClubAccess, season: Season, form: BaseForm, problems: Sequence[Problem] = ()
) -> str:
    return render_club(
        "league/paper.html",
        club,
        season=season,
        night=_night(season),
        form=form,
        rows=paper_form.rows(form),
        roster=players.recent_names(club.club_id, NAMES_OFFERED),
        problems=problems,
    )


@blueprint.get(f"{GAME_PATH}/totals")
@needs(Right.ADMIN)
def totals(access: Access) -> str:
    return _totals_page(access, paper_form.for_totals(access.record))


@blueprint.post(f"{GAME_PATH}/totals")
@needs(Right.ADMIN)
def set_totals(access: Access) -> ResponseReturnValue:
    form = paper_form.for_totals(access.record, request.form)
    typed = None if "remove" in request.form else paper_form.read_totals(form)
    try:
        with transaction():
            typist = author(read_key(form["key"].data))
            places = paper_form.read_places(form)
            results.set_totals(access.game_id, typist, typed, places, confirmed())
    except Refused as refused:
        if typed is None:
            return ask_first(access, refused, msg("Remove the totals"))
        return _totals_page(access, form, refused.problems), 422
    except Conflict as conflict:
        access = access.afresh()
        form["key"].data, form["seen"].data = new_key(), access.record.revision
        return _totals_page(access, form, [error("", conflict.message)]), 409
    return to_table()


def _totals_page(access: Access, form: BaseForm, problems: Sequence[Problem] = ()) -> str:
    return render_game("game/totals.html", access, form=form, problems=problems)


class SeasonChoice(Form):
    season = IntegerField(validators=[Optional()])


@blueprint.get(f"{GAME_PATH}/season")
@needs(Right.ADMIN)
def season(access: Access) -> str:
    return render_game("game/season.html", access, league=league_of(access) or abort(404))


@blueprint.post(f"{GAME_PATH}/season")
@needs(Right.ADMIN)
def set_season(access: Access) -> ResponseReturnValue:
    """With no season chosen, the game is taken out of the one it is in."""
    chosen = checked(SeasonChoice(request.form)).season.data
    with transaction():
        found = None if chosen is None else seasons.find_season(access.link.club_id, chosen)
        results.set_season(access.game_id, found)
    if found is None:
        flash(say(msg("The game is in no season now.")))
    return to_table()
