"""Handing a game to another phone."""

from flask import Blueprint, request

from scorekeeper.store import links
from scorekeeper.store.links import Role
from scorekeeper.web import addresses
from scorekeeper.web.access import GAME_PATH, Access, Right, needs, render_game

blueprint = Blueprint("share", __name__, url_prefix=GAME_PATH)


@blueprint.app_template_global()
def watching_token(access: Access) -> str:
    """The link that this visitor may hand to someone who is only to watch."""
    link = access.link
    # A closed night's score link only watches, but is not handed out, as the night may reopen.
    if access.may(Right.HANDS) or link.role == Role.SCORE:
        return links.tokens(link.club_id, access.record.series)[Role.VIEW]
    # A watcher is shown only its own link. Another would let it back in once its own is replaced.
    return link.token


@blueprint.get("/share")
@needs(Right.WATCH)
def show(access: Access) -> str:
    link = access.link
    if request.args.get("to") == Role.SCORE and access.may(Right.HANDS):
        role, token = Role.SCORE, links.tokens(link.club_id, access.record.series)[Role.SCORE]
    else:
        role, token = Role.VIEW, watching_token(access)
    return render_game(
        "game/share.html",
        access,
        role=role,
        address=addresses.for_phones("table.show", token=token),
        club_token=links.tokens(link.club_id)[Role.VIEW] if access.may(Right.ADMIN) else None,
    )
