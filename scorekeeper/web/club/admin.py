"""The admin's pages: the club's links and time zone, and replacing any link."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from werkzeug import Response
from wtforms import BooleanField, Form, HiddenField, StringField
from wtforms.validators import Optional

from scorekeeper.message import msg
from scorekeeper.store import clubs, links, players, time_zones
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games, records
from scorekeeper.store.links import Role
from scorekeeper.store.models import Game
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web import addresses, phone
from scorekeeper.web.access import Right
from scorekeeper.web.club import uniting
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import checked, refusal_as_invalid
from scorekeeper.web.home import MOST_LISTED
from scorekeeper.web.language import say

blueprint = Blueprint("settings", __name__, url_prefix=f"{CLUB_PATH}/settings")

_CLUB_LINK = "/links/<any(admin, view):role>"
_GAME_LINK = "/games/<uid>/links/<any(score, view):role>"


class ZoneForm(Form):
    time_zone = StringField(validators=[Optional(strip_whitespace=False)])

    def validate_time_zone(self, field: StringField) -> None:
        with refusal_as_invalid():
            time_zones.read_zone(field.data)


class ReplaceForm(Form):
    fingerprint = HiddenField()  # Of the link that was asked about.
    everything = BooleanField()


@blueprint.get("")
@needs_club(Right.ADMIN)
def show(club: ClubAccess) -> str:
    recent = games.recent_games(club.club_id, MOST_LISTED)
    zone = time_zones.zone_of(club.club_id)
    offers = [clubs.club_summary(each) for each in uniting.on_offer(club.club_id)]
    return render_club("club/settings.html", club, recent=recent, zone=zone, offers=offers)


@blueprint.get("/time-zone")
@needs_club(Right.ADMIN)
def time_zone(club: ClubAccess) -> str:
    return render_club(
        "club/time_zone.html",
        club,
        zone=time_zones.zone_of(club.club_id),
        phones_zone=phone.time_zone(),
        zones=sorted(time_zones.known_zones()),
    )


@blueprint.post("/time-zone")
@needs_club(Right.ADMIN)
def set_time_zone(club: ClubAccess) -> Response:
    form = checked(ZoneForm(request.form))
    with transaction():
        players.lock_club(club.club_id)
        time_zones.set_zone(club.club_id, form.time_zone.data or None)
    flash(say(msg("The time zone is saved.")))
    return redirect(url_for(".show"), 303)


@blueprint.get(_CLUB_LINK)
@needs_club(Right.ADMIN)
def club_link(club: ClubAccess, role: str) -> str:
    if role == Role.VIEW:
        return render_club("club/link.html", club, address=addresses.for_phones("club.show"))
    address = addresses.for_phones("home.open_admin", token=links.tokens(club.club_id)[Role.ADMIN])
    return render_club("club/add_phone.html", club, address=address)


@blueprint.get(f"{_CLUB_LINK}/replace")
@needs_club(Right.ADMIN)
def ask_club_link(club: ClubAccess, role: str) -> str:
    if role == Role.ADMIN:
        phone.reserve_admin_token(club.club_id)
    fingerprint = fingerprint_of(links.tokens(club.club_id)[Role(role)])
    return render_club("club/replace.html", club, role=role, fingerprint=fingerprint)


@blueprint.post(f"{_CLUB_LINK}/replace")
@needs_club(Right.ADMIN)
def replace_club_link(club: ClubAccess, role: str) -> Response:
    with transaction():
        replaced = _replace(club, Role(role))
        if replaced and role == Role.ADMIN and ReplaceForm(request.form).everything.data:
            links.replace_shared_links(club.club_id)
    token = links.tokens(club.club_id)[Role.VIEW]
    return _to_new_link(url_for(".club_link", token=token, role=role), replaced)


@blueprint.get(f"{_GAME_LINK}/replace")
@needs_club(Right.ADMIN)
def ask_game_link(club: ClubAccess, uid: str, role: str) -> str:
    game = _game(club, uid)
    return render_club(
        "club/replace.html",
        club,
        role=role,
        fingerprint=fingerprint_of(links.tokens(club.club_id, game.series)[Role(role)]),
        record=records.load(game.id),
        share=_share_page(game, role) if "share" in request.args else None,
    )


@blueprint.post(f"{_GAME_LINK}/replace")
@needs_club(Right.ADMIN)
def replace_game_link(club: ClubAccess, uid: str, role: str) -> Response:
    game = _game(club, uid)
    with transaction():
        replaced = _replace(club, Role(role), game.series)
    return _to_new_link(_share_page(game, role), replaced)


def _game(club: ClubAccess, uid: str) -> Game:
    link = links.find_game_link(club.link.token, uid)
    game = games.find_game(club.club_id, uid) if link and not link.deleted else None
    return game or abort(404)


def _share_page(game: Game, role: str) -> str:
    token = links.tokens(game.club_id, game.series)[Role.SCORE]
    return url_for("share.show", token=token, uid=game.uid, to=role)


def _replace(club: ClubAccess, role: Role, series: str | None = None) -> bool:
    """Replace only the link that the page asked about, or a resend would replace the new one."""
    players.lock_club(club.club_id)
    old = links.tokens(club.club_id, series)[role]
    if ReplaceForm(request.form).fingerprint.data != fingerprint_of(old):
        return False
    new = phone.next_admin_token() if role == Role.ADMIN else links.new_token()
    if not links.replace_link(old, new):
        return False
    links.drop_equals(new)
    return True


def _to_new_link(page: str, replaced: bool) -> Response:
    if replaced:
        flash(say(msg("This is the new link. The old one no longer works.")))
    else:
        flash(say(msg("That link had already been replaced. This is the new one.")))
    return redirect(page, 303)
