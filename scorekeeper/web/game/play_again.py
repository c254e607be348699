"""The start page's main button. It is the last game's rematch, so any number of taps make one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from scorekeeper.problems import Refused
from scorekeeper.rules.rematch import rematch_setup
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import records, rematches
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.game.reach import Reach
from scorekeeper.store.models import Game
from scorekeeper.web.access import GAME_PATH, Access, Right, needs
from scorekeeper.web.game.description import Json, rules_json

blueprint = Blueprint("play_again", __name__, url_prefix=GAME_PATH)


@dataclass(frozen=True)
class Offer:
    game: Game
    token: str
    names: Sequence[str]
    # What `offline/play-again.js` needs. None for a game that is under way, and is only opened.
    described: Json | None = None


@blueprint.post("/again")
@needs(Right.MANAGE)
def start(access: Access) -> Response:
    with transaction():
        uid = rematches.play_again(access.game_id)
    return redirect(url_for("table.show", uid=uid), 303)


def on_offer(
    reach: Reach,
    playing: Sequence[GameSummary],
    results: Sequence[GameSummary],
    tokens: Mapping[int, str],
) -> Offer | None:
    """The last result's rematch. If that has begun, or nothing has ended, the game in progress."""
    last = next((summary for summary in results if reach.may_rematch(summary.game)), None)
    for summary in playing:
        game = summary.game
        if reach.may_rematch(game) and (last is None or last.game.series == game.series):
            return Offer(game, tokens[game.id], [name for name, _ in summary.seats])
    return _rematch(last.game, tokens[last.game.id]) if last else None


def _rematch(last: Game, token: str) -> Offer | None:
    # The latest result may have a rematch that is over too, and was given an earlier date.
    record = rematches.last_of_run(records.load(last.id))
    sheet, uid = record.sheet, record.uid
    seats = sheet.seating.staying
    try:
        setup = rematch_setup(sheet, seats)
    except Refused:  # An old game may have rules that a new one cannot.
        return None
    described = {
        "link": {
            "uid": uid,
            "url": url_for("api.sheet", token=token, uid=uid),
            "page": url_for("table.show", token=token, uid=uid),
        },
        "table": url_for("offline.table"),
        "game": {
            "parent": uid,
            "rules": rules_json(setup.rules, setup.options),
            "names": setup.names,
            "sides": setup.rules.sides(setup.options, len(seats)),
            "request": {"seats": seats, "first_dealer": setup.first_dealer},
        },
    }
    return Offer(db.session.get_one(Game, record.id), token, setup.names, described)
