"""Where a table's card leads, and where its phones wait while it has no game."""

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.message import msg
from scorekeeper.problems import error
from scorekeeper.store.league import cards, drafts, schedule
from scorekeeper.store.league.cards import Table
from scorekeeper.web.access import TakenBack
from scorekeeper.web.errors import problems_json
from scorekeeper.web.live import unless_unchanged

blueprint = Blueprint("at_table", __name__)


@blueprint.get("/t/<token>")
def show(token: str) -> Response:
    table = cards.find_table(token) or abort(404)
    night = table.open_night
    version = f"{table.evening}-{night.id}-{night.revision}" if night else str(table.evening)
    if not table.tonight() and (planned := schedule.next_night(table.club_id)):
        version += f"-{planned.uid}-{planned.revision}"
    return unless_unchanged(version, None, lambda: _page(table))


def _page(table: Table) -> ResponseReturnValue:
    night = table.tonight()
    draft = drafts.draft_of(night) if night else None
    played = cards.games_at(table, night)
    last = played[-1].game if played else None
    token = last and cards.token_for(table, last, night)
    to_game = None
    # A finished game gives way to the next round once that is seated.
    if night and last and last.round == night.rounds and not (draft and last.finished):
        endpoint = "board.show" if "board" in request.args else "table.show"
        to_game = url_for(endpoint, token=token, uid=last.uid)
        # A page that polls must be sent on by its script, or it would keep this address.
        if not request.if_none_match and "rounds" not in request.args:
            return redirect(to_game)
    return render_template(
        "league/cards/table.html",
        table=table,
        night=night,
        draft=draft,
        played=played,
        token=token,
        to_game=to_game,
    )


@blueprint.app_errorhandler(TakenBack)
def taken_back(failure: TakenBack) -> Response:
    """Not a redirect, which a poll would follow: the next game would take the old one's hands."""
    if request.path.startswith("/api/"):
        cause = msg(
            "The round was taken back. This game returns if the table starts with the same seats."
        )
        return make_response({"problems": problems_json([error("", cause)])}, 404)
    if failure.club_wide:
        onward = url_for("nights.tonight", token=failure.token)
    else:
        board = "" if request.endpoint == "board.show" else None
        onward = url_for("at_table.show", token=failure.token, board=board)
    page = render_template("league/cards/taken_back.html", onward=onward)
    return make_response(page, 404, {"Refresh": f"0; url={onward}"})
