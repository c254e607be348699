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
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.rematch import agreed_options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import Setup, read_setup
from scorekeeper.store import clubs, links, players, saved_rules
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import TooMany
from scorekeeper.store.game import games
from scorekeeper.store.links import Role
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web import phone
from scorekeeper.web.forms import build_form, new_key, number_field
from scorekeeper.web.game import chooser, option_form
from scorekeeper.web.game.chooser import Choice
from scorekeeper.web.game.option_page import OptionPage

blueprint = Blueprint("new_game", __name__)

# Names come along from a larger game, and none is dropped unseen.
ROWS = range(max(rules.players[-1] for rules in RULE_SETS.values()))


@blueprint.before_request
def refuse_without_a_club() -> None:
    """Say so before the form is filled in, not after."""
    if _own_club() is None:
        clubs.check_open_to_visitors()


@blueprint.get("/new")
def form() -> str:
    if chooser.is_asked_for():
        own = links.club_links(phone.clubs()[:1])
        manage = url_for("saved_rules.show", token=own[0].token) if own else None
        return chooser.page(phone.clubs(), url_for(".form"), manage)
    choice = chooser.chosen(phone.clubs())
    return _page(choice, _form(choice.rules, _last_options(choice)))


@blueprint.post("/new")
def start() -> ResponseReturnValue:
    choice = chooser.chosen(phone.clubs())
    rules = choice.rules
    filled = _form(rules, option_form.as_shown(rules, choice.options))
    try:
        setup = _read(rules, filled)
        uid, address = _uid(filled["key"].data, setup), request.remote_addr or ""
        with transaction():
            sent = fingerprint_of("game", uid)
            club_id = _own_club() or clubs.create_club_once(sent, address, phone.time_zone())
            game = games.start_game(club_id, setup, uid)
            if name := (filled["save_as"].data or "").strip():
                options = option_form.read_options(rules, filled, len(setup.names))
                saved_rules.save(club_id, name, rules, options)
    except Refused as refused:
        problems = _at_their_rows(refused.problems, _names_by_row(filled))
        return _page(choice, filled, problems), 422
    except TooMany as too_many:
        return _page(choice, filled, [error("", too_many.message)]), 429
    phone.remember_club(links.tokens(club_id)[Role.ADMIN])
    token = links.tokens(club_id, game.series)[Role.SCORE]
    return redirect(url_for("table.show", token=token, uid=game.uid), 303)


def _own_club() -> int | None:
    return next(iter(phone.clubs()), None)


def _uid(key: str | None, setup: Setup) -> str:
    """The same form sent twice is one game; changed and sent again, it is another."""
    content = (key or new_key(), setup.names, setup.options, setup.first_dealer)
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def _last_options(choice: Choice) -> option_form.Shown:
    """Saved rules as they are, and for any other game, what was agreed last time."""
    rules, club_id = choice.rules, _own_club()
    if club_id and (sheet := chooser.last_played(club_id, choice)):
        agreed, founders = agreed_options(sheet), sheet.seating.founders
        if not chooser.passes_over(club_id, rules, agreed, founders):
            return option_form.as_chosen(rules, agreed, founders)
    return option_form.as_shown(rules, choice.options)


def _form(rules: RuleSet, shown: option_form.Shown) -> BaseForm:
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            *((f"players.{row}", StringField()) for row in ROWS),
            ("first_dealer", number_field()),
            ("save_as", StringField()),
            *option_form.fields(rules, shown),
        ]
    )
    form.process(option_form.sent(), data=chooser.carried())
    return form


def _read(rules: RuleSet, filled: BaseForm) -> Setup:
    names = _names_by_row(filled)
    rows = list(names)
    dealer = filled["first_dealer"].data
    if dealer is not None and dealer not in rows:
        raise Refused(error("first_dealer", msg("Only someone who is playing can deal.")))
    options = option_form.read_options(rules, filled, len(rows))
    seat = None if dealer is None else rows.index(dealer)
    return read_setup(rules.key, list(names.values()), options, seat)


def _names_by_row(filled: BaseForm) -> dict[int, str]:
    typed = {row: filled[f"players.{row}"].data or "" for row in ROWS}
    return {row: name for row, name in typed.items() if name.strip()}


def _at_their_rows(problems: Sequence[Problem], rows: Iterable[int]) -> list[Problem]:
    """Blank rows take no seat, so a seat's number may differ from its row's."""
    row_of = {f"players.{seat}": f"players.{row}" for seat, row in enumerate(rows)}
    return [replace(p, field=row_of.get(p.field, p.field)) for p in problems]


def _page(choice: Choice, shown: BaseForm, problems: Sequence[Problem] = ()) -> str:
    club_id, names = _own_club(), _names_by_row(shown)
    return render_template(
        "game/new.html",
        choice=choice,
        page=OptionPage(choice.rules, shown),
        form=shown,
        problems=problems,
        names=list(names.values()),
        rows=range(max(choice.rules.players[-1], max(names, default=0) + 1)),
        earlier=players.recent_names(club_id) if club_id else [],
    )
