"""Two players' games against each other."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, request
from wtforms import Form, SelectChoice, SelectField, StringField

from scorekeeper.chart import line_chart
from scorekeeper.i18n import alphabetical
from scorekeeper.message import msg
from scorekeeper.problems import Refused
from scorekeeper.store.game import rivalries, wins
from scorekeeper.store.game.kinds import kind_of
from scorekeeper.store.league import statistics
from scorekeeper.store.models import Player
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import Invalid, checked, choice_field
from scorekeeper.web.language import language

blueprint = Blueprint("head_to_head", __name__, url_prefix=CLUB_PATH)

SPANS = {"tonight": msg("Tonight"), "year": msg("This year"), "all": msg("All time")}
_NO_SUCH_PLAYER = msg("There is no such player. Choose another.")


class PairForm(Form):
    one = choice_field(_NO_SUCH_PLAYER, coerce=int)
    other = choice_field(_NO_SUCH_PLAYER, coerce=int)
    span = choice_field(
        msg("Choose tonight, this year or all time."), choices=SPANS.keys(), default="all"
    )
    kind = StringField(default="")

    def validate_other(self, other: SelectField) -> None:
        if other.data is not None and other.data == self.one.data:
            raise Invalid(msg("Choose two different players."))


@blueprint.get("/head-to-head")
@needs_club(Right.WATCH)
def show(club: ClubAccess) -> tuple[str, int]:
    players = statistics.players_by_id(club.club_id)
    form = _form(club, players)
    shown: Mapping[str, Any] = {}
    try:
        if len(players) > 1:
            shown = _figures(club, checked(form))
    except Refused as refused:
        shown = {"problems": refused.problems}
    page = render_club(
        "home/head_to_head.html", club, form=form, players=players, spans=SPANS, **shown
    )
    return page, 422 if "problems" in shown else 200


def _form(club: ClubAccess, players: Mapping[int, Player]) -> PairForm:
    """With no players named, it is about two who play a lot."""
    usual = [] if "one" in request.args else wins.regulars(club.club_id) or players.values()
    named = dict(zip(("one", "other"), (player.id for player in usual), strict=False))
    form = PairForm(request.args, data=named)
    by_name = sorted(players.values(), key=lambda player: alphabetical(player.name, language()))
    form.one.choices = form.other.choices = [SelectChoice(str(p.id), p.name) for p in by_name]
    return form


def _figures(club: ClubAccess, form: PairForm) -> dict[str, Any]:
    pair = form.one.data, form.other.data
    rivalry = rivalries.all_time(club.club_id, pair)
    kinds = {scoring: kind_of(scoring[0], each.variant) for scoring, each in rivalry.most_played}
    if form.span.data != "all":
        span = wins.tonight if form.span.data == "tonight" else wins.this_year
        rivalry = rivalries.rivalry(club.club_id, pair, span(club.club_id))
    chosen = next((kind for kind in kinds.values() if kind.key == form.kind.data), None)
    if form.kind.data:
        rivalry = rivalry.only({scoring for scoring, kind in kinds.items() if kind == chosen})
    # The second line is the level that the lead is measured from.
    chart = line_chart({0: rivalry.lead, 1: [0] * len(rivalry.lead)}, width=280, height=110)
    return {"rivalry": rivalry, "kinds": kinds, "chosen": chosen, "chart": chart}
