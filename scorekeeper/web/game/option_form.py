"""A game's options as form fields. The fields are named as the API's problems name them.

Many fields may be left blank, and then follow the preset or the number of players. So a change of
preset needs no script.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, StringField
from wtforms.form import BaseForm

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error, refuse_any
from scorekeeper.rules.options import (
    DEFAULT_HAND_LIMIT,
    END,
    LIMIT,
    AnyOption,
    Name,
    Options,
    OptionValue,
    OwnRounds,
    Switch,
)
from scorekeeper.rules.rematch import chosen_for_table
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import default_options, following_players
from scorekeeper.web.forms import number_field, whole_number

# What each option's field shows. One that is left out is blank.
Shown = Mapping[str, Any]


class ForPlayers(NamedTuple):
    """Last time's choice, such as two decks, which holds only if as many play again."""

    value: OptionValue
    players: int

    def __str__(self) -> str:
        return f"{self.value} for {self.players}"


def sent() -> MultiDict[str, str] | None:
    """The whole form, if it was posted, or sent back as a query to be shown again."""
    if request.method == "POST":
        return request.form
    if "again" not in request.args:
        return None
    # An address can be passed on, so the page gets a new key.
    return MultiDict(pair for pair in request.args.items() if pair[0] != "key")


def house_options(rules: RuleSet) -> list[AnyOption]:
    """All but the end and its limit, which have fields of their own."""
    return [option for option in rules.options if option.name not in {END.name, LIMIT.name}]


def automatic_options(rules: RuleSet) -> set[str]:
    """Those whose fields may be left blank."""
    names = {name for options in rules.presets.values() for name in options}
    names |= {option.name for option in rules.options if option.cards}
    return names | following_players(rules) | ({LIMIT.name} if rules.has_rounds else set())


def can_be_unset(rules: RuleSet, option: AnyOption) -> bool:
    """Whether it needs a box to tick for null, since a blank would give it a preset's number."""
    return bool(option.unset) and any(option.name in preset for preset in rules.presets.values())


def usual_options(rules: RuleSet, options: Options) -> Options:
    """What blank fields stand for beside these options, whatever the number of players."""
    usual = default_options(rules, options.get("preset"))
    if rules.has_rounds:
        return {**usual, LIMIT.name: len(rules.rounds({**usual, **options}))}
    return usual


def as_shown(rules: RuleSet, options: Options) -> Shown:
    """Every option, but for those that merely follow from something else."""
    usual, by_players = usual_options(rules, options), following_players(rules)
    whole = {**usual, **options}
    blank = {name for name in automatic_options(rules) - by_players if whole[name] == usual[name]}
    blank |= by_players - options.keys()
    if END.of(whole) != END.of(usual):
        blank.discard(LIMIT.name)
    return {name: value for name, value in whole.items() if name not in blank}


def as_settled(rules: RuleSet, options: Options, players: int) -> Shown:
    """The same for options that were settled for this many players."""
    usual = {**usual_options(rules, options), **rules.needs(players)}
    followed = {name for name in following_players(rules) if options[name] == usual[name]}
    own = {name: value for name, value in options.items() if name not in followed}
    return as_shown(rules, own)


def as_chosen(rules: RuleSet, options: Options, players: int) -> Shown:
    """Last game's options, for a new one that may have another number of players."""
    chosen = chosen_for_table(rules, options, players)
    for_as_many = {name: ForPlayers(chosen[name], players) for name in chosen}
    return {**as_settled(rules, options, players), **for_as_many}


def fields(rules: RuleSet, shown: Shown) -> Iterator[tuple[str, Field]]:
    yield from end_fields(rules, shown)
    for option in house_options(rules):
        yield option.path, _field(option, shown.get(option.name))
        if can_be_unset(rules, option):
            is_null = option.name in shown and shown[option.name] is None
            yield f"unset.{option.name}", BooleanField(default=is_null)


def _field(option: AnyOption, value: Any) -> Field:
    match option:
        case Switch():
            return BooleanField(default=value)
        case OwnRounds():
            lines = (f"{each['cards']}: {each['contract']}" for each in value or ())
            return StringField(default="\n".join(lines))
        case Name():
            return StringField(default=value)
        case _ if isinstance(option.default, str):
            return StringField(default=value, filters=[lambda typed: typed or None])
        case _ if option.choices:
            return StringField(default=value, filters=[whole_number, _for_players])
        case _:
            return number_field(default=value)


def _for_players(typed: object) -> object:
    found = isinstance(typed, str) and re.fullmatch(r"([0-9]) for ([0-9]{1,2})", typed)
    return ForPlayers(*map(int, found.groups())) if found else typed


def read_options(rules: RuleSet, form: BaseForm, players: int | None = None) -> Options:
    """The end, and the options that are not left to follow. Every field's mistake is refused."""
    given, problems = readable_options(rules, form, players)
    refuse_any(problems)
    end = read_end_fields(rules, form)
    usual = usual_options(rules, given)
    may_follow = LIMIT.name in automatic_options(rules) and END.of(end) == END.of(usual)
    if may_follow and end[LIMIT.name] is None:
        end = {**end, LIMIT.name: usual[LIMIT.name]}
    return {**end, **given}


def readable_options(
    rules: RuleSet, form: BaseForm, players: int | None = None
) -> tuple[Options, list[Problem]]:
    given: dict[str, OptionValue] = {}
    problems, automatic = list[Problem](), automatic_options(rules)
    for option in house_options(rules):
        typed = form[option.path].data
        if isinstance(typed, ForPlayers):
            typed = typed.value if typed.players == players else None
        try:
            if can_be_unset(rules, option) and form[f"unset.{option.name}"].data:
                given[option.name] = None
            elif isinstance(option, OwnRounds):
                given[option.name] = option.read(_rounds(option, typed or "") or None)
            elif typed is not None or option.name not in automatic:
                given[option.name] = option.read(typed)
        except Refused as refused:
            problems += [error(option.path, each.message) for each in refused.problems]
    return given, problems


def _rounds(option: AnyOption, text: str) -> list[dict[str, object]]:
    """The colon keeps “2 sets” from being read as two cards each."""
    rounds = []
    for number, line in enumerate(filter(str.strip, text.splitlines()), 1):
        cards, colon, contract = line.partition(":")
        if not colon:
            message = msg(
                "Round %(number)s: write the cards each, a colon and the contract, "
                "as in 11: 2 sets.",
                number=number,
            )
            raise Refused(error(option.path, message))
        rounds.append({"cards": whole_number(cards), "contract": contract})
    return rounds


def end_fields(rules: RuleSet, shown: Shown) -> Iterator[tuple[str, Field]]:
    """Each kind of end has its own limit, so that 500 points never turns into 500 hands."""
    if LIMIT.name not in rules.option:
        return
    usual = None if LIMIT.name in automatic_options(rules) else rules.option[LIMIT.name].default
    limits = {"hands": usual} if rules.has_rounds else {"target": usual}
    if END.name in rules.option:
        limits.setdefault("hands", DEFAULT_HAND_LIMIT)
        yield END.path, StringField(default=shown[END.name])
    for end, limit in limits.items():
        is_chosen = end == shown.get(END.name, "target")
        yield f"limit.{end}", number_field(default=shown.get(LIMIT.name) if is_chosen else limit)


def read_end_fields(rules: RuleSet, form: BaseForm) -> Options:
    if LIMIT.name not in rules.option:
        return {}
    if END.name not in rules.option:
        return {LIMIT.name: form["limit.target"].data}
    end = form[END.path].data
    field = f"limit.{end}"
    limit = form[field].data if field in form else rules.option[LIMIT.name].default
    return {END.name: end, LIMIT.name: limit}
