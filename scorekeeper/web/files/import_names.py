"""Saying what an earlier import's games are called."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.rules.options import NAME
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import Missing
from scorekeeper.store.game import kinds
from scorekeeper.store.imports import naming, undoing
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.language import say

blueprint = Blueprint("import_names", __name__, url_prefix=f"{CLUB_PATH}/import/<batch>/name")
blueprint.add_app_template_global(kinds.known_names, "known_game_names")


@blueprint.get("")
@needs_club(Right.ADMIN)
def form(club: ClubAccess, batch: str) -> str:
    return _page(club, batch)


@blueprint.post("")
@needs_club(Right.ADMIN)
def save(club: ClubAccess, batch: str) -> ResponseReturnValue:
    try:
        with transaction():
            name = naming.name_import(club.club_id, batch, request.form.get(NAME.path))
    except Refused as refused:
        return _page(club, batch, refused.problems), 422
    named = msg("The games now count as %(name)s.", name=name)
    flash(say(named if name else msg("The games have no name now.")))
    return redirect(url_for("imports.start"), 303)


def _page(club: ClubAccess, uid: str, problems: Sequence[Problem] = ()) -> str:
    batch = next((each for each in undoing.earlier_imports(club.club_id) if each.uid == uid), None)
    if batch is None:
        raise Missing
    return render_club("files/imports/name.html", club, batch=batch, problems=problems)
