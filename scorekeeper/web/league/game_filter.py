"""The form that narrows the game history."""

from collections.abc import Collection
from datetime import date

from flask import request
from wtforms import StringField
from wtforms.form import BaseForm

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store.game.search import Search
from scorekeeper.values import excerpt
from scorekeeper.web.forms import build_form


def filter_form() -> BaseForm:
    form = build_form((name, StringField()) for name in ("player", "rules", "from", "to"))
    form.process(data={name: typed.strip() for name, typed in request.args.items()})
    return form


def read_search(form: BaseForm, club_id: int, player_ids: Collection[int]) -> Search:
    problems: list[Problem] = []
    player, rules = form["player"].data, form["rules"].data
    if player and player not in map(str, player_ids):
        problems.append(error("player", msg("That player is not in the club. Choose another.")))
    if rules and rules not in RULE_SETS:
        problems.append(error("rules", msg("There is no such game. Choose another.")))
    days = {}
    for name in ("from", "to"):
        if typed := form[name].data:
            try:
                days[name] = date.fromisoformat(typed)
            except ValueError:
                message = msg(
                    "“%(text)s” is not a date. Write year, month and day, as in 2026-09-30.",
                    text=excerpt(typed),
                )
                problems.append(error(name, message))
    if days.get("from", date.min) > days.get("to", date.max):
        problems.append(error("to", msg("The last date is before the first.")))
    if problems:
        raise Refused(*problems)
    return Search(club_id, int(player) if player else None, rules, days.get("from"), days.get("to"))
