"""How games enter the standings: paper results, and casual games."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import Form, IntegerField
from wtforms.form import BaseForm
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store import links, players
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game.records import Record
from scorekeeper.store.league import paper_nights, results, seasons
from scorekeeper.store.league.paper import Doubted, add_result, move_result
from scorekeeper.store.links import Role
from scorekeeper.store.models import Season
from scorekeeper.store.players import lock_club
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
from scorekeeper.web.league.paper_form import PaperForm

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
    return _paper_page(club, season, PaperForm(season, request.args, request.args))


@blueprint.post(PAPER_PATH)
@needs_club(Right.ADMIN)
def add_paper(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    season = seasons.find_season(club.club_id, season_id)
    page = PaperForm(season, request.args, request.form)
    try:
        typist = author(read_key(page.form["key"].data))
        typed = page.read(confirmed(), request.form.get("replace"))
        with transaction():
            saved = add_result(club.club_id, season_id, typist, typed)
    except Refused as refused:
        season = seasons.find_season(club.club_id, season_id)
        return _paper_page(club, season, page, refused.problems, _replaceable(refused)), 422
    except Conflict:
        page.form["key"].data = new_key()
        message = msg("This form has already saved another result. Save again to add this one too.")
        return _paper_page(club, season, page, [error("", message)]), 409
    return _to_result(saved)


def _paper_page(
    club: ClubAccess,
    season: Season,
    page: PaperForm,
    problems: Sequence[Problem] = (),
    tables: Sequence[Record] = (),
) -> str:
    return render_club(
        "league/paper.html",
        club,
        season=season,
        page=page,
        form=page.form,
        nights=paper_form.night_choices(club.club_id, page.form),
        roster=players.recent_names(club.club_id, NAMES_OFFERED),
        problems=problems,
        tables=tables,
    )


@blueprint.get(f"{GAME_PATH}/night")
@needs(Right.ADMIN)
def choose_night(access: Access) -> str:
    when = access.record.night_id or paper_nights.likeliest(access.link.club_id)
    return _move_page(access, paper_form.for_moving(when))


@blueprint.post(f"{GAME_PATH}/night")
@needs(Right.ADMIN, even_deleted=True)
def move(access: Access) -> ResponseReturnValue:
    form = paper_form.for_moving(None, request.form)
    try:
        mover, when = author(read_key(form["key"].data)), paper_form.read_when(form)
        with transaction():
            replaces = request.form.get("replace")
            moved = move_result(access.game_id, mover, when, confirmed(), replaces)
    except Refused as refused:
        return _move_page(access, form, refused.problems, _replaceable(refused)), 422
    flash(say(msg("The result is in the night of %(date)s.", date=moved.played_on)))
    return _to_result(moved)


def _move_page(
    access: Access, form: BaseForm, problems: Sequence[Problem] = (), tables: Sequence[Record] = ()
) -> str:
    nights = paper_form.night_choices(access.link.club_id, form)
    return render_game(
        "game/move.html", access, form=form, nights=nights, problems=problems, tables=tables
    )


def _replaceable(refused: Refused) -> Sequence[Record]:
    return refused.tables if isinstance(refused, Doubted) else ()


def _to_result(record: Record) -> Response:
    """By the club's link, since a game's own does not reach the table that took its result."""
    if record.round:
        message = msg(
            "Saved for table %(table)s in round %(number)s.",
            table=record.table_number,
            number=record.round,
        )
        flash(say(message))
    token = links.tokens(record.club_id)[Role.VIEW]
    return redirect(url_for("table.show", token=token, uid=record.uid), 303)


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
        lock_club(access.link.club_id)
        found = None if chosen is None else seasons.find_season(access.link.club_id, chosen)
        results.set_season(access.game_id, found)
    if found is None:
        flash(say(msg("The game is in no season now.")))
    return to_table()
