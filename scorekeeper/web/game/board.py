"""The big scoreboard, which is left on a TV: it only watches, and shows a series' latest game."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.store import links
from scorekeeper.store.links import Role
from scorekeeper.web import phone
from scorekeeper.web.access import GAME_PATH, Access, Right, needs, render_game
from scorekeeper.web.game.score_rows import side_scores
from scorekeeper.web.game.share import watching_token
from scorekeeper.web.live import follows_game

blueprint = Blueprint("board", __name__, url_prefix=GAME_PATH)


@blueprint.before_request
def pass_over_deleted_game() -> Response | None:
    """The TV keeps its address, though the game in it may have been deleted since."""
    token, uid = ((request.view_args or {})[name] for name in ("token", "uid"))
    link = links.find_game_link(token, uid)
    if link and link.deleted and (latest := _latest_uid(Access(link))) != uid:
        return redirect(url_for(".show", token=token, uid=latest))
    return None


@blueprint.get("/board")
@needs(Right.WATCH)
@follows_game
def show(access: Access) -> ResponseReturnValue:
    token, uid = watching_token(access), _latest_uid(access)
    if (token, uid) != (access.link.token, access.link.uid):
        return redirect(url_for(".show", token=token, uid=uid))
    rows = side_scores(access.record.sheet)
    return render_game("game/board.html", access, standings=rows, keeps_score=_keeps_score(access))


def _keeps_score(access: Access) -> bool:
    """Whether this phone has another link that can do more than the board's."""
    scored = [link.club_id for link in phone.opened_games() if link.role == Role.SCORE]
    return access.link.club_id in [*phone.clubs(), *scored]


def _latest_uid(access: Access) -> str:
    # The visitor's own link may be the whole club's, which names no series.
    of_series = links.tokens(access.link.club_id, access.record.series)[Role.VIEW]
    return (links.find_game_link(of_series) or access.link).uid
