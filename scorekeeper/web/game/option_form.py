"""A game's options as form fields. The fields are named as the API's problems name them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import request
from wtforms import Field, StringField
from wtforms.form import BaseForm

from scorekeeper.rules.games import registry
from scorekeeper.rules.options import DEFAULT_HAND_LIMIT, AnyOption, Options, OptionValue
from scorekeeper.rules.rematch import chosen_for_table
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import default_options, read_rules
from scorekeeper.web.forms import number_field, whole_number

# What each option's field shows.
Shown = Mapping[str, Any]


class ForPlayers(NamedTuple):
    """Last time's choice, such as two decks, which holds only if as many play again."""

    value: OptionValue
    players: int

    def __str__(self) -> str:
        return f"{self.value} for {self.players}"


def chosen_rules(usual: RuleSet = registry.DEFAULT) -> RuleSet:
    """The game that the chooser put in the address."""
    return read_rules(request.args.get("rules", usual.key))


def chosen_preset(rules: RuleSet) -> Options:
    """The preset, if the chooser offered it as a game of its own."""
    preset = request.args.get("preset")
    return {"preset": preset} if preset in rules.known_presets else {}


def house_options(rules: RuleSet) -> list[AnyOption]:
    """All but the end and its limit, which have fields of their own."""
    return [option for option in rules.options if option.name not in {"end", "limit"}]


def automatic_options(rules: RuleSet) -> set[str]:
    """Those that follow the preset or the number of players. Their fields may be left blank."""
    followed = [*map(rules.needs, rules.players), *rules.presets.values()]
    return {name for options in followed for name in options}


def as_chosen(rules: RuleSet, options: Options, players: int) -> Shown:
    """Every option, with a blank for each that merely follows from something else."""
    usual = {**default_options(rules, options.get("preset")), **rules.needs(players)}
    options = {**usual, **options}
    blanks = {name: None for name in automatic_options(rules) if options[name] == usual[name]}
    chosen = chosen_for_table(rules, options, players)
    return {**options, **blanks, **{name: ForPlayers(chosen[name], players) for name in chosen}}


def option_fields(rules: RuleSet, options: Shown) -> Iterator[tuple[str, Field]]:
    for option in house_options(rules):
        filters = [whole_number, _for_players]
        yield f"options.{option.name}", StringField(default=options[option.name], filters=filters)


def _for_players(typed: object) -> object:
    found = isinstance(typed, str) and re.fullmatch(r"([0-9]) for ([0-9]{1,2})", typed)
    return ForPlayers(*map(int, found.groups())) if found else typed


def read_options(rules: RuleSet, form: BaseForm, players: int | None = None) -> Options:
    typed = {option.name: form[f"options.{option.name}"].data for option in house_options(rules)}
    for name, choice in typed.items():
        if isinstance(choice, ForPlayers):
            typed[name] = choice.value if choice.players == players else None
    open_ended = automatic_options(rules)
    given = {
        name: value for name, value in typed.items() if value is not None or name not in open_ended
    }
    end = read_end_fields(rules, form)
    if end == {"end": "target", "limit": None} and "limit" in open_ended:
        end = {**end, "limit": default_options(rules, given["preset"])["limit"]}
    return {**end, **given}


def context(rules: RuleSet, form: BaseForm) -> dict[str, Any]:
    """What `options.html` needs besides the form and its problems."""
    options, automatic = house_options(rules), automatic_options(rules)
    # House rules stay folded away only while they hold no surprise.
    unusual = any(
        form[f"options.{option.name}"].data
        != (None if option.name in automatic else option.default)
        for option in options
        if not option.prominent
    )
    return {
        "games": registry.RULE_SETS.values(),
        "rules": rules,
        "options": options,
        "automatic": automatic,
        "unusual": unusual,
        "presets": rules.presets,
    }


def end_fields(rules: RuleSet, options: Shown) -> Iterator[tuple[str, Field]]:
    """Each kind of end has its own limit, so that 500 points never turns into 500 hands."""
    limits = {"target": rules.option["limit"].default, "hands": DEFAULT_HAND_LIMIT}
    if options["end"] in limits and (options["limit"] or options["end"] == "target"):
        limits[options["end"]] = options["limit"]
    yield "options.end", StringField(default=options["end"])
    for end, limit in limits.items():
        yield f"limit.{end}", number_field(default=limit)


def read_end_fields(rules: RuleSet, form: BaseForm) -> Options:
    end = form["options.end"].data
    field = f"limit.{end}"
    return {
        "end": end,
        "limit": form[field].data if field in form else rules.option["limit"].default,
    }
