"""Taking in the games that a phone has begun by itself. These routes are for our own pages."""

from collections.abc import Mapping
from datetime import UTC, datetime

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clock, clubs, links
from scorekeeper.store.db import is_id, transaction
from scorekeeper.store.game import games, rematches
from scorekeeper.store.links import Role
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.values import read_number
from scorekeeper.web import phone
from scorekeeper.web.access import GAME_PATH, Access, Right, needs
from scorekeeper.web.api.json_body import read_body
from scorekeeper.web.errors import Declined
from scorekeeper.web.forms import read_key

blueprint = Blueprint("unsent", __name__)

_YEAR_3000 = 32_503_680_000_000  # In milliseconds, as a browser counts.


@blueprint.post("/phone/games")
def start_game() -> ResponseReturnValue:
    body = read_body(["key", "at", "club", "rules", "options", "players", "first_dealer"])
    given = (body.get(name) for name in ("rules", "players", "options", "first_dealer"))
    setup, uid, began = read_setup(*given), _uid(body), _began(body)
    with transaction():
        club_id = _club(body.get("club"), read_key(body.get("key")))
        game = games.start_game(club_id, setup, uid, began)
    # A game that has waited must not decide where the phone's next ones go.
    if club_id not in phone.clubs():
        phone.remember_club(links.tokens(club_id)[Role.ADMIN])
    return _addresses(links.tokens(club_id, game.series)[Role.SCORE], uid)


@blueprint.post(f"{GAME_PATH}/rematch")
@needs(Right.MANAGE, even_deleted=True)
def start_rematch(access: Access) -> ResponseReturnValue:
    body = read_body(["key", "at", "seats", "first_dealer"])
    seats = _seats(body.get("seats"), len(access.record.player_ids))
    dealer = read_number(body.get("first_dealer"), "first_dealer", msg("Dealer"), 0, len(seats) - 1)
    with transaction():
        uid = rematches.take_in_rematch(access.game_id, _uid(body), seats, dealer, _began(body))
    return _addresses(access.link.token, uid)


def _uid(body: Mapping[str, object]) -> str:
    """A request that is sent again names the same game."""
    return fingerprint_of("uid", read_key(body.get("key")))


def _began(body: Mapping[str, object]) -> datetime:
    """By the phone's clock, unless that puts it in the future."""
    milliseconds = read_number(body.get("at"), "at", msg("Date"), 0, _YEAR_3000)
    return min(datetime.fromtimestamp(milliseconds / 1000, UTC).replace(tzinfo=None), clock.now())


def _club(meant: object, key: str) -> int:
    """A phone that had no club when it began the game may have made one since, or moved it."""
    own = phone.clubs()
    if meant is None:
        sent, address = fingerprint_of("game", key), request.remote_addr or ""
        return own[0] if own else clubs.create_club_once(sent, address, phone.time_zone())
    if type(meant) is int and is_id(meant):
        meant = clubs.moved_to(meant) or meant
    if meant not in own:
        cause = msg(
            "This phone can no longer add to the games that this one belongs with. "
            "They were deleted, or their link was replaced."
        )
        raise Declined(403, cause)
    return own[own.index(meant)]


def _seats(given: object, count: int) -> list[int]:
    listed = given if isinstance(given, list) else []
    seats = [read_number(seat, "seats", msg("Players"), 0, count - 1) for seat in listed]
    if not seats or len(set(seats)) < len(seats):
        raise Refused(error("seats", msg("The request could not be understood.")))
    return seats


def _addresses(token: str, uid: str) -> dict[str, str]:
    return {
        "uid": uid,
        "url": url_for("api.sheet", token=token, uid=uid),
        "page": url_for("table.show", token=token, uid=uid),
    }
