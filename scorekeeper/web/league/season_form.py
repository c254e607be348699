"""A season's terms as a form."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wtforms import BooleanField, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.league.terms import (
    Ranking,
    can_have_partners,
    read_fixed_pairs,
    read_left_over,
    read_ranking,
    read_table_size,
)
from scorekeeper.message import msg
from scorekeeper.problems import Problem
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.options import DEFAULT_HAND_LIMIT, END, LIMIT, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.store import clock
from scorekeeper.store.league.seasons import Terms
from scorekeeper.values import new_name, read_name
from scorekeeper.web import phone
from scorekeeper.web.forms import build_form, checked, new_key, number_field, refusal_as_invalid
from scorekeeper.web.game import chooser, option_form
from scorekeeper.web.game.chooser import Choice
from scorekeeper.web.game.option_page import OptionPage
from scorekeeper.web.language import say

USUAL_TABLE = 4
USUAL_PLACES = (10, 6, 3, 1)
USUAL_NIGHTS = 5


def usual_terms(choice: Choice) -> Terms:
    """A hand limit where the game leaves it open, so that the tables finish together."""
    rules = choice.rules
    name = say(msg("Season %(year)s", year=str(clock.today(phone.time_zone()).year)))
    size = min(rules.players, key=lambda players: abs(players - USUAL_TABLE))
    is_open = END.name in rules.option and not rules.has_rounds
    end: Options = {END.name: "hands", LIMIT.name: DEFAULT_HAND_LIMIT} if is_open else {}
    return Terms(name, rules.key, {**end, **choice.options}, size, Ranking())


def form_for(terms: Terms, club_name: str) -> BaseForm:
    """Filled in from the request if it sent the form, and otherwise from the terms."""
    rules, ranking = RULE_SETS[terms.rules], terms.ranking
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            ("name", StringField(validators=[_is_name])),
            # The store judges the club's name. The rest is judged as an archive's seasons are.
            *((name, StringField()) for name in ("club", "points", "places", "rank_by")),
            *((name, number_field()) for name in ("table_size", "turning_up", "nights")),
            ("left_over", StringField()),
            ("fixed_pairs", BooleanField()),
            *option_form.fields(rules, option_form.as_shown(rules, terms.options)),
        ]
    )
    known = {
        **asdict(ranking),
        "club": club_name,
        "name": terms.name,
        "table_size": terms.table_size,
        "left_over": terms.left_over,
        "fixed_pairs": terms.fixed_pairs,
        "places": " ".join(map(str, ranking.places or USUAL_PLACES)),
        "nights": USUAL_NIGHTS if ranking.rank_by == "sum" else ranking.nights,
    }
    form.process(option_form.sent(), data=known | chooser.carried())
    return form


def _is_name(_form: BaseForm, field: StringField) -> None:
    """Tidies the name too. The one that the season already has is never refused."""
    with refusal_as_invalid():
        field.data = new_name(read_name(field.data, field.name), field.name, field.object_data)


def read_terms(rules: RuleSet, form: BaseForm) -> Terms:
    options = option_form.read_options(rules, form)
    ranking = ("points", "places", "turning_up", "rank_by", "nights")
    name = checked(form)["name"].data
    table_size = read_table_size(rules, options, form["table_size"].data)
    return Terms(
        name=name,
        rules=rules.key,
        options=options,
        table_size=table_size,
        ranking=read_ranking(*(form[name].data for name in ranking)),
        left_over=read_left_over(form["left_over"].data or "alone"),
        fixed_pairs=read_fixed_pairs(rules, options, table_size, form["fixed_pairs"].data),
    )


def context(rules: RuleSet, form: BaseForm, problems: Sequence[Problem]) -> dict[str, Any]:
    return {
        "form": form,
        "problems": problems,
        "page": OptionPage(rules, form),
        "can_have_partners": can_have_partners(rules),
    }
