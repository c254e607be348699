"""The JSON API for games and hands. It calls the same functions as the forms do."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, abort, g, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.cards.card import print_card
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules import describe
from scorekeeper.rules.fold import Row
from scorekeeper.rules.games import registry
from scorekeeper.rules.reading import read_hand, readable_piles
from scorekeeper.rules.setup import read_setup
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import clubs, links, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import games, hands, records
from scorekeeper.store.game.hands import Saved, Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.links import Role
from scorekeeper.values import read_flag, read_number
from scorekeeper.web.access import GAME_PATH, Access, Right, author, needs
from scorekeeper.web.api import standings, unsent
from scorekeeper.web.api.json_body import read_body
from scorekeeper.web.api.sheet_json import sheet_json
from scorekeeper.web.errors import problems_json
from scorekeeper.web.forms import read_key, whole_number
from scorekeeper.web.game.hand_summary import version_in_words
from scorekeeper.web.language import language, say

blueprint = Blueprint("api", __name__, url_prefix="/api")
blueprint.register_blueprint(standings.blueprint)
blueprint.register_blueprint(unsent.blueprint)


@blueprint.post("/games")
def create_game() -> ResponseReturnValue:
    body = read_body(["rules", "players", "options", "first_dealer", "time_zone"])
    rules = body.get("rules", registry.DEFAULT.key)
    setup = read_setup(rules, body.get("players"), body.get("options"), body.get("first_dealer"))
    zone = time_zones.read_zone(body.get("time_zone"))
    with transaction():
        club_id = clubs.create_club(address=request.remote_addr or "", time_zone=zone)
        game = games.start_game(club_id, setup)
    tokens = links.tokens(game.club_id, game.series)
    created = sheet_json(records.load(game.id), tokens[Role.SCORE])
    # The club's link is given only here. A game's link must not lead to the club's other games.
    club_token = links.tokens(game.club_id)[Role.VIEW]
    read_only = {
        "view_url": url_for(".sheet", token=tokens[Role.VIEW], uid=game.uid, _external=True),
        "standings_url": url_for(".club.all_time", token=club_token, _external=True),
    }
    return {**created, **read_only}, 201, {"Location": created["url"]}


@blueprint.get(GAME_PATH)
@needs(Right.WATCH)
def sheet(access: Access) -> Response:
    before = _optional_id(whole_number(request.args.get("before")), "before")
    if request.if_none_match.contains_weak(_etag(access.link.revision, before)):
        response, revision = Response(status=304), access.link.revision
    else:
        response = jsonify(sheet_json(access.record, access.link.token, before))
        revision = access.record.revision
    response.set_etag(_etag(revision, before), weak=True)
    return response


@blueprint.post(f"{GAME_PATH}/hands")
@needs(Right.HANDS)
def add_hand(access: Access) -> ResponseReturnValue:
    body = read_body(["key", "after", "hand", "confirm"])
    sender, after = _sender(body), _optional_id(body.get("after"), "after")
    with transaction():
        saved = hands.add_hand(access.game_id, sender, after, _submission(body))
    return {**_saved_json(access, sender, saved), "agreed": saved.agreed}


@blueprint.put(f"{GAME_PATH}/hands/<int:hand_id>")
@needs(Right.HANDS)
def correct_hand(access: Access, hand_id: int) -> ResponseReturnValue:
    body = read_body(["key", "seen", "hand", "confirm"])
    sender = _sender(body)
    with transaction():
        saved = hands.correct_hand(access.game_id, sender, hand_id, _submission(body))
    return _saved_json(access, sender, saved)


@blueprint.delete(f"{GAME_PATH}/hands/<int:hand_id>")
@needs(Right.HANDS)
def delete_hand(access: Access, hand_id: int) -> ResponseReturnValue:
    body = read_body(["key", "seen"])
    sender = _sender(body)
    with transaction():
        saved = hands.delete_hand(access.game_id, sender, hand_id)
    return _saved_json(access, sender, saved)


@blueprint.post(f"{GAME_PATH}/preview")
@needs(Right.HANDS)
def preview(access: Access) -> ResponseReturnValue:
    body = read_body(["hand", "id"])
    current = access.record.sheet
    hand_id = _optional_id(body.get("id"), "id")
    replaces = None if hand_id is None else current.row(hand_id) or abort(404)
    read = _piles_json(current, body.get("hand"), replaces)
    try:
        if replaces is None:
            hands.check_room(access.record)
        reading = read_hand(current, body.get("hand"), language(), replaces, ask=_is_from_page())
    except Refused as refused:
        return {"problems": problems_json(refused.problems), "read": read}, 422
    return {
        "points": reading.points,
        "problems": problems_json(reading.warnings),
        "summary": say(describe.hand_result(current, reading.hand, reading.points)),
        "name": reading.row.score.name and say(reading.row.score.name),
        "explanation": [say(line) for line in describe.explanation(current, reading.row.score)],
        "read": read,
    }


@blueprint.errorhandler(Conflict)
def conflict(failure: Conflict) -> ResponseReturnValue:
    record = records.load(g.access.game_id)
    rival = record.sheet.row(failure.hand_id or 0)
    theirs = rival and version_in_words(record.sheet, rival.hand, rival.points)
    return {
        "problems": problems_json([error("", failure.message)]),
        "hand_id": failure.hand_id,
        "theirs": rival and theirs and {**theirs, "title": say(describe.hand_title(rival))},
        "sheet": sheet_json(record, g.access.link.token),
    }, 409


def _etag(revision: int, before: int | None) -> str:
    return str(revision) if before is None else f"{revision}-{before}"


def _optional_id(given: object, field: str) -> int | None:
    return None if given is None else read_number(given, field, msg("Hand id"), low=0)


def _sender(body: Mapping[str, object]) -> Author:
    return author(read_key(body.get("key")), body)


def _submission(body: Mapping[str, object]) -> Submission:
    confirm = body.get("confirm") is not None and read_flag(body["confirm"], "confirm")
    return Submission(body.get("hand"), language(), confirm, ask=_is_from_page())


def _is_from_page() -> bool:
    """Our own pages use the API too. They can put a question, where a script cannot."""
    return "Scorekeeper-Page" in request.headers


def _saved_json(access: Access, sender: Author, saved: Saved) -> dict[str, Any]:
    answer = {**sheet_json(saved.record, access.link.token), "hand_id": saved.hand_id}
    if _is_from_page() and (entry := saved.record.log.with_key(sender.key)):
        # The answer to a resend can be much later, and its sender has not seen what came between.
        answer["saved_in"] = entry.revision
    return answer


def _piles_json(current: Sheet, hand: object, replaces: Row | None) -> dict[str, Any]:
    """What each text was read as, which the entry screen shows before the hand is whole."""
    return {
        field: {
            "cards": [] if isinstance(pile, int) else [print_card(c, language()) for c in pile],
            "worth": worth,
        }
        for (field, _, _, pile), worth in readable_piles(current, hand, language(), replaces)
    }
