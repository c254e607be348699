"""Handing a game to another phone."""

from flask import Blueprint, request, url_for

from scorekeeper.store import links
from scorekeeper.store.links import Role
from scorekeeper.web import addresses
from scorekeeper.web.access import GAME_PATH, Access, Right, needs, render_game

blueprint = Blueprint("share", __name__, url_prefix=GAME_PATH)


@blueprint.get("/share")
@needs(Right.WATCH)
def show(access: Access) -> str:
    link = access.link
    # A closed night's score link is no link to hand out for watching: the night may reopen.
    if access.may(Right.HANDS) or link.role == Role.SCORE:
        tokens = links.tokens(link.club_id, access.record.series)
        to_score = request.args.get("to") == Role.SCORE and access.may(Right.HANDS)
        role = Role.SCORE if to_score else Role.VIEW
    else:
        # Any other link would still let this watcher in after its own was replaced.
        tokens, role = {Role.VIEW: link.token}, Role.VIEW
    return render_game(
        "game/share.html",
        access,
        role=role,
        address=addresses.for_phones("table.show", token=tokens[role]),
        board=url_for("table.board", token=tokens[Role.VIEW]),
        club_token=links.tokens(link.club_id)[Role.VIEW] if access.may(Right.ADMIN) else None,
    )
