"""Saving a whole club as a file, and restoring one."""

from os import SEEK_END
from tempfile import TemporaryFile

from flask import Blueprint, Response, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from wtforms import FileField, Form

from scorekeeper import limits
from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.exchange.reports.files import stem
from scorekeeper.message import msg
from scorekeeper.problems import Refused
from scorekeeper.store import clubs, links, time_zones
from scorekeeper.store.links import Role
from scorekeeper.web import phone
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club
from scorekeeper.web.errors import too_large
from scorekeeper.web.files.heavy_work import giving_way, large_export
from scorekeeper.web.forms import Invalid, checked
from scorekeeper.web.language import say

blueprint = Blueprint("archive", __name__)


class RestoreForm(Form):
    file = FileField()

    def validate_file(self, field: FileField) -> None:
        if not field.data:
            raise Invalid(msg("Choose an archive file."))
        if field.data.seek(0, SEEK_END) > limits.UPLOAD_BYTES:
            raise Invalid(too_large())
        field.data.seek(0)


@blueprint.get(f"{CLUB_PATH}/archive.json")
@needs_club(Right.ADMIN)
@large_export()
def download(club: ClubAccess) -> Response:
    """For the admin alone, as it also holds deleted games."""
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_archive(club.club_id, file)
    file.seek(0)
    today = time_zones.today_in(club.club_id)
    name = f"{stem(club.link.name or '') or 'scorekeeper'}-{today}.json"
    return send_file(file, "application/json", as_attachment=True, download_name=name)


@blueprint.get("/restore")
def restore_form() -> str:
    clubs.check_open_to_visitors()
    return render_template("club/restore.html", problems=())


@blueprint.post("/restore")
@giving_way()
def restore() -> ResponseReturnValue:
    clubs.check_open_to_visitors()
    request.max_content_length = limits.UPLOAD_BYTES + limits.REQUEST_BYTES
    try:
        form = checked(RestoreForm(request.files))
        club_id = restore_archive(form.file.data.read(), address=request.remote_addr or "")
    except Refused as refused:
        return render_template("club/restore.html", problems=refused.problems), 422
    tokens = links.tokens(club_id)
    phone.remember_club(tokens[Role.ADMIN])
    flash(say(msg("Everything is restored, with new links.")))
    return redirect(url_for("club.show", token=tokens[Role.VIEW]), 303)
