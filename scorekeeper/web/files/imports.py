"""Importing files of scores: choosing, previewing, storing and undoing."""

from collections import Counter
from collections.abc import Sequence
from functools import wraps
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.exchange.incoming import Delivery, deliver
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.problems import Problem, Refused, error, warning
from scorekeeper.rules.options import NAME
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db
from scorekeeper.store.errors import Missing, TooMany
from scorekeeper.store.game import games
from scorekeeper.store.imports import planning, storing, undoing
from scorekeeper.store.imports.planning import ImportOutcome, ImportPlan
from scorekeeper.store.league import seasons
from scorekeeper.store.links import Role
from scorekeeper.store.models import Game
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web import phone
from scorekeeper.web.access import Right, View
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.files import import_form
from scorekeeper.web.files.heavy_work import giving_way
from scorekeeper.web.files.import_form import Source
from scorekeeper.web.forms import new_key, read_key
from scorekeeper.web.language import say
from scorekeeper.web.paging import paged

blueprint = Blueprint("imports", __name__)

GAMES_ON_A_PAGE = 5
TABLES_ON_A_PAGE = 3
MOST_LISTED = 20


def _for_own_club(view: View) -> View:
    """With no club in the address, the view gets the phone's own, or None if it has none yet."""
    in_club = needs_club(Right.ADMIN)(view)

    @wraps(view)
    def chosen(token: str | None = None) -> ResponseReturnValue:
        if token := token or next((link.token for link in links.club_links(phone.clubs())), None):
            return in_club(token)
        clubs.check_open_to_visitors()
        return view(None)

    return chosen


@blueprint.get("/import")
@blueprint.get(f"{CLUB_PATH}/import")
@_for_own_club
def start(club: ClubAccess | None) -> str:
    return _start_page(club)


@blueprint.post("/import")
@blueprint.post(f"{CLUB_PATH}/import")
@_for_own_club
@giving_way()
def send(club: ClubAccess | None) -> ResponseReturnValue:
    """Every step sends the whole form here. It is stored only as it was last previewed."""
    import_form.allow_uploads()
    try:
        sources = import_form.sources()
    except Refused as refused:
        return _start_page(club, refused.problems), 422
    files = [(source.name, source.found) for source in sources if source.found]
    if len(files) < len(sources):
        problems = [problem for source in sources for problem in source.problems]
        return _review(club, sources, problems), 422 if problems else 200
    club_id = club.club_id if club else None
    try:
        renamed = import_form.renamed(import_form.name_fields(sources))
        delivery = deliver(files, planning.roster(club_id), renamed)
        _game_name()  # A bad one is refused at the preview already.
        if "store" not in request.form:
            return _review(club, sources, (), delivery)
        if request.form["store"] == _digest(delivery):
            return _store(club_id, delivery)
    except Refused as refused:
        return _review(club, sources, refused.problems), 422
    except TooMany as too_many:
        return _review(club, sources, [error("", too_many.message)]), 429
    changed = msg("Your changes gave another result, so nothing is stored yet. Check it first.")
    return _review(club, sources, [warning("", changed)], delivery)


@blueprint.get(f"{CLUB_PATH}/import/<batch>/undo")
@needs_club(Right.ADMIN)
@giving_way()
def undo_form(club: ClubAccess, batch: str) -> str:
    found = undoing.find_import(club.club_id, batch)
    if found is None:
        raise Missing
    plan = undoing.plan_undo(found)
    kept = games.summarise(db.session.get_one(Game, each) for each in plan.kept[:MOST_LISTED])
    return render_club("files/imports/undo.html", club, batch=found, undoing=plan, kept=kept)


@blueprint.post(f"{CLUB_PATH}/import/<batch>/undo")
@needs_club(Right.ADMIN)
@giving_way()
def undo(club: ClubAccess, batch: str) -> Response:
    plan = undoing.undo_import(club.club_id, batch)
    message = msg("The import is undone.")
    if plan and plan.kept:
        message = nmsg(
            "The import is undone, except for %(num)s game that has been changed since.",
            "The import is undone, except for %(num)s games that have been changed since.",
            len(plan.kept),
        )
    flash(say(message))
    return redirect(url_for(".start"), 303)


def _start_page(club: ClubAccess | None, problems: Sequence[Problem] = ()) -> str:
    earlier = undoing.earlier_imports(club.club_id) if club else []
    page = paged(earlier, MOST_LISTED)
    return render_template("files/imports/start.html", club=club, problems=problems, earlier=page)


def _review(
    club: ClubAccess | None,
    sources: Sequence[Source],
    problems: Sequence[Problem],
    delivery: Delivery | None = None,
) -> str:
    club_id = club.club_id if club else None
    share = max(1, TABLES_ON_A_PAGE // len(sources))
    return render_template(
        "files/imports/review.html",
        club=club,
        sources=sources,
        tables={
            each.prefix: paged(each.tables, share, f"tables.{each.prefix}") for each in sources
        },
        problems=problems,
        key=request.form.get("key") or new_key(),
        names=import_form.name_fields(sources),
        roster=list(planning.roster(club_id).values()),
        seasons=seasons.all_seasons(club_id) if club_id else [],
        **(_preview(club_id, delivery) if delivery else {}),
    )


def _preview(club_id: int | None, delivery: Delivery) -> dict[str, Any]:
    plan = planning.make_plan(club_id, delivery.games, _game_name())
    totals: Counter[str] = Counter()
    for step in plan.steps:
        totals.update(step.game.totals)
    return {
        "plan": plan,
        "page": paged(plan.steps, GAMES_ON_A_PAGE),
        "hands": sum(len(step.game.hands) for step in plan.steps),
        "totals": totals,
        "warnings": [*plan.warnings, *delivery.warnings],
        "digest": _digest(delivery),
    }


def _digest(delivery: Delivery) -> str:
    found = (game for file in delivery.games for game in file)
    return fingerprint_of([(str(game.day), game.names, game.sides, game.hands) for game in found])


def _store(club_id: int | None, delivery: Delivery) -> Response:
    form = request.form
    filing = storing.Filing(
        form.get("wins") == "lowest", form.get("season", type=int), _game_name()
    )
    club_id, plan = storing.store_import(club_id or _founding(), delivery.files, filing)
    tokens = links.tokens(club_id)
    phone.remember_club(tokens[Role.ADMIN])
    flash(say(_outcome(plan)))
    if seasons.all_seasons(club_id):
        return redirect(url_for("statistics.games", token=tokens[Role.VIEW]), 303)
    return redirect(url_for("home.start"), 303)  # A household's tally is at its top.


def _game_name() -> str | None:
    return NAME.read(request.form.get(NAME.path))


def _founding() -> storing.Founding:
    sent, zone = fingerprint_of("import", read_key(request.form.get("key"))), phone.time_zone()
    return storing.Founding(
        find=lambda: clubs.club_founded_by(sent),
        make=lambda: clubs.create_club_once(sent, request.remote_addr or "", zone),
        time_zone=zone,
    )


def _outcome(plan: ImportPlan) -> Message:
    if not plan.changes:
        return msg("All these games are here now.")
    new, extended, skipped = map(plan.count, ImportOutcome)
    counts = [
        (new, nmsg("%(num)s new game", "%(num)s new games", new)),
        (extended, nmsg("%(num)s game extended", "%(num)s games extended", extended)),
        (skipped, nmsg("%(num)s game skipped", "%(num)s games skipped", skipped)),
    ]
    return msg("Imported: %(counts)s.", counts=[words for count, words in counts if count])
