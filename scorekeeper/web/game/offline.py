"""The two pages that a phone keeps for games which the server has not yet heard of."""

from contextlib import suppress

from flask import Blueprint, Response, render_template, url_for

from scorekeeper import limits
from scorekeeper.problems import Refused
from scorekeeper.rules.options import Options
from scorekeeper.rules.rematch import agreed_options
from scorekeeper.rules.setup import following_players, read_options
from scorekeeper.store import players, saved_rules
from scorekeeper.web import phone
from scorekeeper.web.errors import ONLY_ADMINS_START
from scorekeeper.web.game import chooser, script_texts
from scorekeeper.web.game.chooser import Choice
from scorekeeper.web.game.description import Json, rules_json, unfilled
from scorekeeper.web.language import say
from scorekeeper.web.live import unless_unchanged

blueprint = Blueprint("offline", __name__, url_prefix="/offline")


@blueprint.get("/game")
def table() -> Response:
    """An empty table. It polls like any other, and so knows whether the server is there."""
    described = {"texts": unfilled(script_texts.ENTRY | script_texts.TABLE)}
    return unless_unchanged(
        0, None, lambda: render_template("offline/table.html", described=described)
    )


@blueprint.get("/new")
def new_game() -> str:
    if not phone.may_start_games():
        return render_template("offline/new.html", refusal=ONLY_ADMINS_START)
    club_id = next(iter(phone.clubs()), None)
    groups = chooser.grouped(phone.clubs())
    kinds = (_kind(choice, _options(club_id, choice)) for _, each in groups for choice in each)
    described = {
        "club": club_id,
        "kinds": [kind for kind in kinds if kind],
        "table": url_for(".table"),
        "name_length": limits.NAME_LENGTH,
        "texts": unfilled(script_texts.NEW_GAME),
    }
    earlier = players.recent_names(club_id) if club_id else []
    return render_template("offline/new.html", described=described, earlier=earlier)


def _options(club_id: int | None, choice: Choice) -> Options:
    """As last time, but for those that follow from how many play."""
    if not club_id or not (sheet := chooser.last_played(club_id, choice)):
        return choice.options
    agreed, following = agreed_options(sheet), following_players(sheet.rules)
    # Saved rules have a line of their own.
    if saved_rules.are_saved(club_id, sheet.rules, agreed, sheet.seating.founders):
        return choice.options
    return {name: value for name, value in agreed.items() if name not in following}


def _kind(choice: Choice, chosen: Options) -> Json | None:
    """A game that can be started, with what differs for each number of players that it takes."""
    rules, settled = choice.rules, {}
    for count in rules.players:
        with suppress(Refused):
            settled[count] = read_options(rules, chosen, count)
    if not settled:
        return None
    tables = {
        count: {
            "sides": rules.sides(options, count),
            "fixed_seats": rules.has_fixed_seats(options),
            "cards_each": rules.cards_each(options, count),
        }
        for count, options in settled.items()
    }
    described = rules_json(rules, settled[min(settled)])
    return {"name": say(choice.name), "chosen": chosen, "rules": described, "tables": tables}
