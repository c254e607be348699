"""A season's end: its final, its champion, and telling when a change makes another champion."""

import logging
from collections.abc import Sequence

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import SQLAlchemyError
from werkzeug import Response

from scorekeeper.league.final import Contender, Cut, cut
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused, error, warning
from scorekeeper.store import links
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Missing
from scorekeeper.store.league import champions, endings, seasons
from scorekeeper.store.models import Game, Season
from scorekeeper.store.players import lock_club
from scorekeeper.web import phone
from scorekeeper.web.access import Right, author
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import language, say
from scorekeeper.web.league.night_page import ticked_players

blueprint = Blueprint("endings", __name__, url_prefix=CLUB_PATH)

_END = "/season/<int:season_id>/end"


@blueprint.get("/champions")
@needs_club(Right.WATCH)
def past(club: ClubAccess) -> str:
    return render_club("league/ending/champions.html", club, titles=champions.titles(club.club_id))


@blueprint.get(_END)
@needs_club(Right.ADMIN)
def ask(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    season = seasons.find_season(club.club_id, season_id)
    if title := champions.title_of(season.id):
        return render_club("league/ending/take_back.html", club, season=season, title=title)
    return _page(club, season)


@blueprint.post(_END)
@needs_club(Right.ADMIN)
def end(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    try:
        with transaction():
            lock_club(club.club_id)
            season = seasons.find_season(club.club_id, season_id)
            if endings.ending_of(season.id):  # A second tap, or another organiser was first.
                return _to_season(season)
            field = endings.contenders(season)
            endings.check_can_end(season, field)
            final = _final(season, field)
            endings.end_season(season, final)
    except Refused as refused:
        return _page(club, seasons.find_season(club.club_id, season_id), refused.problems), 422
    if final is None or final.finished:
        return _to_season(season)
    token = links.score_tokens([final])[final.id]
    return redirect(url_for("table.show", token=token, uid=final.uid), 303)


@blueprint.post(f"{_END}/take-back")
@needs_club(Right.ADMIN)
def take_back(club: ClubAccess, season_id: int) -> Response:
    with transaction():
        lock_club(club.club_id)
        season = seasons.find_season(club.club_id, season_id)
        endings.take_back(season, author())
    return _to_season(season)


def _to_season(season: Season) -> Response:
    return redirect(url_for("standings.season", season_id=season.id), 303)


def _top() -> int:
    """How many play the final. It is in the address, which the form is sent to as well."""
    return max(0, request.args.get("top", 0, type=int))


def _final(season: Season, field: Sequence[Contender]) -> Game | None:
    if "earlier" in request.form:
        if final := endings.earlier_final(season):
            return final
        raise Refused(error("", msg("That final has been deleted or left out. Choose again.")))
    if not _top():
        return None
    ticked = ticked_players()
    finalists = [each for each in field if each.player_ids[0] in ticked]
    if len(finalists) != _top():
        message = msg(
            "This final is for %(top)s. Ticked: %(count)s.", top=_top(), count=len(finalists)
        )
        raise Refused(error("players", message))
    note = say(msg("The final of %(season)s", season=season.name))
    return endings.start_final(season, finalists, note)


def _page(club: ClubAccess, season: Season, problems: Sequence[Problem] = ()) -> str:
    field = endings.contenders(season, language())
    top = min(_top(), len(field))
    chosen, sides = cut(field, top), None
    try:
        endings.check_can_end(season, field)
    except Refused as refused:
        field, problems = [], refused.problems
    try:
        sides = endings.final_sides(season, field[:top]) if top and field else None
    except Refused as refused:
        problems = refused.problems
    return render_club(
        "league/ending/end.html",
        club,
        season=season,
        field=field,
        top=top,
        sizes=endings.final_sizes(season, field),
        has_partners=sides and len(sides) < top,
        ticked=ticked_players() or {each.player_ids[0] for each in chosen.through},
        earlier=endings.earlier_final(season),
        problems=problems or _tie_at(chosen),
    )


def _tie_at(chosen: Cut) -> list[Problem]:
    if not chosen.tied:
        return []
    message = msg(
        "%(names)s share place %(place)s, and there is not room for all. "
        "Cut the cards, and tick who plays.",
        names=[each.name for each in chosen.tied],
        place=chosen.tied[0].rank,
    )
    return [warning("", message)]


@blueprint.after_app_request
def tell_of_new_champions(response: Response) -> Response:
    """Nearly any change can make another champion, so this follows them all."""
    if request.method in {"GET", "HEAD", "OPTIONS"} or response.status_code >= 400:
        return response
    try:
        news = _review()
    except (SQLAlchemyError, Missing):
        # The change itself is stored and must not seem to fail. Pages work the champion out anew.
        logging.getLogger(__name__).warning("Could not review the champions.", exc_info=True)
        return response
    if phone.identity():  # A script reads no pages.
        for message in news:
            flash(say(message))
    return response


def _review() -> list[Message]:
    if "club" in g:
        return champions.review(g.club.club_id) if g.club.may(Right.ADMIN) else []
    if "access" not in g:
        return []
    link = g.access.link
    if request.blueprint == "results":  # These can take a game out of its season.
        return champions.review(link.club_id)
    season_id = champions.season_decided_by(link.game_id)
    return champions.review(link.club_id, season_id) if season_id else []
