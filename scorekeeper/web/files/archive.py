"""Saving a whole club as a file, and restoring one."""

from collections.abc import Sequence
from os import SEEK_END
from tempfile import TemporaryFile

from flask import Blueprint, Response, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from wtforms import FileField, Form

from scorekeeper import limits
from scorekeeper.exchange.archive import RestoredBefore, restore_archive, write_archive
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
from scorekeeper.web.files.packing import allow_packed_files, pack, unpack
from scorekeeper.web.forms import Invalid, checked, new_key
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
    return render_template("club/restore.html", key=new_key(), problems=())


@blueprint.post("/restore")
@giving_way()
def restore() -> ResponseReturnValue:
    clubs.check_open_to_visitors()
    allow_packed_files()
    again, key = request.form.get("again"), request.form.get("key")
    try:
        data = unpack(again) if again else checked(RestoreForm(request.files)).file.data.read()
        club_id = restore_archive(data, request.remote_addr or "", key, only_once=not again)
    except Refused as refused:
        return render_template("club/restore.html", key=new_key(), problems=refused.problems), 422
    except RestoredBefore as before:
        return _ask(data, before.club_ids)
    tokens = links.tokens(club_id)
    phone.remember_club(tokens[Role.ADMIN])
    flash(say(msg("Everything is restored, with new links.")))
    return redirect(url_for("club.show", token=tokens[Role.VIEW]), 303)


def _ask(data: bytes, copies: Sequence[int]) -> str:
    """Having the archive gives no right to a club that somebody else restored from it."""
    owned = links.club_links([club_id for club_id in phone.clubs() if club_id in copies])
    own = next(iter(owned), None)
    return render_template("club/restore_again.html", key=new_key(), packed=pack(data), own=own)
