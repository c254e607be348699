"""Merging two players who are the same person, and undoing that."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import Form, IntegerField

from scorekeeper.i18n import alphabetical
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import merges, roster
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import ClubAccess, needs_club, render_club
from scorekeeper.web.forms import checked
from scorekeeper.web.language import language, say

blueprint = Blueprint("merges", __name__)
blueprint.add_app_template_global(merges.merges_into)


class MergeForm(Form):
    into = IntegerField()


@blueprint.get("/<int:player_id>/merge")
@needs_club(Right.ADMIN)
def preview(club: ClubAccess, player_id: int) -> ResponseReturnValue:
    members = {member.player.id: member for member in roster.members(club.club_id)}
    if player_id not in members and (done := merges.merge_of(club.club_id, player_id)):
        return redirect(url_for(".show", merge_id=done.id), 303)
    duplicate = members.pop(roster.player_by_id(club.club_id, player_id).id)
    kept = members.get(MergeForm(request.args).into.data or 0)
    notes: Sequence[Problem] = ()
    problems: Sequence[Problem] = ()
    try:
        if kept:
            notes = merges.preview(duplicate.player, kept.player)
    except Refused as refused:
        problems = refused.problems
    others = [member.player for member in members.values()]
    page = render_club(
        "league/merge.html",
        club,
        duplicate=duplicate,
        kept=kept,
        others=sorted(others, key=lambda player: alphabetical(player.name, language())),
        notes=notes,
        problems=problems,
    )
    return page, 422 if problems else 200


@blueprint.post("/<int:player_id>/merge")
@needs_club(Right.ADMIN)
def merge(club: ClubAccess, player_id: int) -> Response:
    kept_id = checked(MergeForm(request.form)).into.data
    with transaction():
        done = merges.merge(club.club_id, player_id, kept_id or player_id)
    return redirect(url_for(".show", merge_id=done.id), 303)


@blueprint.get("/merges/<int:merge_id>")
@needs_club(Right.ADMIN)
def show(club: ClubAccess, merge_id: int) -> ResponseReturnValue:
    done = merges.find_merge(club.club_id, merge_id)
    if done is None:
        return redirect(url_for("roster.show"), 303)
    return render_club("league/merged.html", club, merge=done)


@blueprint.post("/merges/<int:merge_id>")
@needs_club(Right.ADMIN)
def undo(club: ClubAccess, merge_id: int) -> ResponseReturnValue:
    try:
        with transaction():
            merges.undo(club.club_id, merge_id)
    except Refused as refused:
        done = merges.find_merge(club.club_id, merge_id)
        return render_club("league/merged.html", club, merge=done, problems=refused.problems), 422
    flash(say(msg("The merge is undone.")))
    return redirect(url_for("roster.show"), 303)
