"""Starting a game."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.rules.describe import game_name
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import Setup, default_options, read_setup
from scorekeeper.store import clubs, links, players
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import TooMany
from scorekeeper.store.game import games, records
from scorekeeper.store.links import Role
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web import phone
from scorekeeper.web.forms import build_form, new_key, number_field
from scorekeeper.web.game import option_form

blueprint = Blueprint("new_game", __name__)


@blueprint.before_request
def refuse_without_a_club() -> None:
    """Say so before the form is filled in, not after."""
    if _own_club() is None:
        clubs.check_open_to_visitors()


@blueprint.get("/new")
def form() -> str:
    rules = option_form.chosen_rules()
    blank = _form(rules, _last_options(rules))
    blank.process()
    return _page(rules, blank)


@blueprint.post("/new")
def start() -> ResponseReturnValue:
    rules = option_form.chosen_rules()
    filled = _form(rules, default_options(rules))
    filled.process(request.form)
    try:
        setup = _read(rules, filled)
        uid, address = _uid(filled["key"].data, setup), request.remote_addr or ""
        with transaction():
            sent = fingerprint_of("game", uid)
            club_id = _own_club() or clubs.create_club_once(sent, address, phone.time_zone())
            game = games.start_game(club_id, setup, uid)
    except Refused as refused:
        problems = _at_their_rows(refused.problems, _names_by_row(rules, filled))
        return _page(rules, filled, problems), 422
    except TooMany as too_many:
        return _page(rules, filled, [error("", too_many.message)]), 429
    phone.remember_club(links.tokens(club_id)[Role.ADMIN])
    token = links.tokens(club_id, game.series)[Role.SCORE]
    return redirect(url_for("table.show", token=token, uid=game.uid), 303)


def _own_club() -> int | None:
    return next(iter(phone.clubs()), None)


def _uid(key: str | None, setup: Setup) -> str:
    """The same form sent twice is one game; changed and sent again, it is another."""
    content = (key or new_key(), setup.names, setup.options, setup.first_dealer)
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def _last_options(rules: RuleSet) -> option_form.Shown:
    """Last time's choices, leaving blank what merely followed from the number of players."""
    club_id = _own_club()
    last = games.last_game(club_id, rules.key) if club_id else None
    record = records.load(last.id) if last else None
    chosen = option_form.chosen_preset(rules)
    # One game's house rules are not another's, even where they share a rule set.
    if not record or game_name(rules, record.setup.options) != game_name(rules, chosen):
        return option_form.as_chosen(rules, chosen, rules.players[0])
    return option_form.as_chosen(rules, record.setup.options, record.sheet.seating.founders)


def _form(rules: RuleSet, options: option_form.Shown) -> BaseForm:
    return build_form(
        [
            ("key", HiddenField(default=new_key)),
            *((f"players.{row}", StringField()) for row in range(rules.players[-1])),
            ("first_dealer", number_field()),
            *option_form.end_fields(rules, options),
            *option_form.option_fields(rules, options),
        ]
    )


def _read(rules: RuleSet, filled: BaseForm) -> Setup:
    names = _names_by_row(rules, filled)
    rows = list(names)
    dealer = filled["first_dealer"].data
    if dealer is not None and dealer not in rows:
        raise Refused(error("first_dealer", msg("Only someone who is playing can deal.")))
    options = option_form.read_options(rules, filled, len(rows))
    seat = None if dealer is None else rows.index(dealer)
    return read_setup(rules.key, list(names.values()), options, seat)


def _names_by_row(rules: RuleSet, filled: BaseForm) -> dict[int, str]:
    typed = {row: filled[f"players.{row}"].data or "" for row in range(rules.players[-1])}
    return {row: name for row, name in typed.items() if name.strip()}


def _at_their_rows(problems: Sequence[Problem], rows: Iterable[int]) -> list[Problem]:
    """Blank rows take no seat, so a seat's number may differ from its row's."""
    row_of = {f"players.{seat}": f"players.{row}" for seat, row in enumerate(rows)}
    return [replace(p, field=row_of.get(p.field, p.field)) for p in problems]


def _page(rules: RuleSet, shown: BaseForm, problems: Sequence[Problem] = ()) -> str:
    club_id = _own_club()
    return render_template(
        "game/new.html",
        form=shown,
        problems=problems,
        earlier=players.recent_names(club_id) if club_id else [],
        **option_form.context(rules, shown),
    )
