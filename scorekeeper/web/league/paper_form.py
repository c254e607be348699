"""The forms for final totals: of a new game from paper, and of a game that exists."""

from datetime import date

from werkzeug.datastructures import MultiDict
from wtforms import Field, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store import time_zones
from scorekeeper.store.game.records import Record
from scorekeeper.store.league.results import PaperGame
from scorekeeper.store.models import Season
from scorekeeper.web.access import confirmed
from scorekeeper.web.forms import build_form, new_key, number_field, whole_number

# An earlier one is a slip, such as a year given in two digits.
FIRST_YEAR = 1900


def for_new_game(season: Season, sent: MultiDict[str, str]) -> BaseForm:
    seats = range(RULE_SETS[season.rules].players[-1])
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            ("date", StringField(default=time_zones.today_in(season.club_id).isoformat())),
            *((f"players.{seat}", StringField(default="")) for seat in seats),
            *((f"totals.{seat}", number_field()) for seat in seats),
        ]
    )
    form.process(sent)
    return form


def rows(form: BaseForm) -> list[tuple[Field, Field]]:
    """Each seat's name and total."""
    return list(zip(_fields(form, "players."), _fields(form, "totals."), strict=True))


def read_paper(form: BaseForm, night_date: date | None) -> PaperGame:
    """Closes the gaps between the filled rows, so that a problem marks the row that it is in."""
    typed = [(name.data, total.data) for name, total in rows(form)]
    filled = [(name, total) for name, total in typed if name.strip() or total is not None]
    for index, (name, total) in enumerate(rows(form)):
        name.data, total.data = filled[index] if index < len(filled) else ("", None)
    return PaperGame(
        names=[name for name, _ in filled],
        totals=[total for _, total in filled],
        played_on=night_date or _read_date(form["date"].data),
        confirm=confirmed(),
    )


def for_totals(record: Record, sent: MultiDict[str, str] | None = None) -> BaseForm:
    sheet = record.sheet
    known = sheet.totals if sheet.from_paper and sent is None else [None] * len(sheet.totals)
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            ("seen", HiddenField(default=str(record.revision), filters=[whole_number])),
            *((f"totals.{side}", number_field(default=total)) for side, total in enumerate(known)),
        ]
    )
    form.process(sent)
    return form


def read_totals(form: BaseForm) -> list[object]:
    return [field.data for field in _fields(form, "totals.")]


def _fields(form: BaseForm, prefix: str) -> list[Field]:
    return [field for field in form if field.name.startswith(prefix)]


def _read_date(typed: str) -> date:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        day = date.min
    if day.year < FIRST_YEAR:
        raise Refused(error("date", msg("Give the date as year-month-day, such as 2026-03-05.")))
    return day
