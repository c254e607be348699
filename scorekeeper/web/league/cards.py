"""Making, printing and replacing the table cards."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import Form

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import cards
from scorekeeper.web import addresses
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import NumberField, checked
from scorekeeper.web.language import say
from scorekeeper.web.paging import paged

blueprint = Blueprint("cards", __name__, url_prefix=f"{CLUB_PATH}/cards")

USUAL_TABLES = 4
CARDS_A_PAGE = 40  # Ten sheets of paper. A code takes a while to draw.


class CardsForm(Form):
    tables = NumberField(msg("Number of tables"), 1, limits.PLAYERS_IN_CLUB // 2)


@blueprint.get("")
@needs_club(Right.ADMIN)
def show(club: ClubAccess) -> str:
    return _page(club, CardsForm())


@blueprint.post("")
@needs_club(Right.ADMIN)
def make(club: ClubAccess) -> ResponseReturnValue:
    form = CardsForm(request.form)
    try:
        count = checked(form).tables.data
    except Refused as refused:
        return _page(club, form, refused.problems), 422
    if count is None:
        return redirect(url_for(".show"), 303)
    with transaction():
        cards.make_cards(club.club_id, range(1, count + 1))
    return redirect(url_for(".show", tables=count), 303)


def _page(club: ClubAccess, form: CardsForm, problems: Sequence[Problem] = ()) -> str:
    made = list(cards.card_tokens(club.club_id).items())
    wanted = made[: max(1, request.args.get("tables", len(made), type=int))]
    page = paged(wanted, CARDS_A_PAGE)
    if not problems:
        form.tables.data = len(wanted) or USUAL_TABLES
    shown = {n: addresses.for_phones("at_table.show", token=token) for n, token in page.items}
    return render_club(
        "league/cards/sheet.html", club, form=form, page=page, cards=shown, problems=problems
    )


@blueprint.get("/replace")
@needs_club(Right.ADMIN)
def ask(club: ClubAccess) -> str:
    return render_club("league/cards/replace.html", club, edition=cards.edition(club.club_id))


@blueprint.post("/replace")
@needs_club(Right.ADMIN)
def replace(club: ClubAccess) -> Response:
    with transaction():
        replaced = cards.replace_cards(club.club_id, request.form.get("edition", ""))
    if replaced:
        flash(say(msg("These are the new cards. The old ones no longer work.")))
    else:
        flash(say(msg("The cards were replaced already. These are the ones that work.")))
    return redirect(url_for(".show"), 303)
