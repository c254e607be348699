"""The forms for final totals: of a new game from paper, and of a game that exists."""

from datetime import date
from itertools import zip_longest

from werkzeug.datastructures import MultiDict
from wtforms import Field, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper import limits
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


def for_new_game(season: Season, sent: MultiDict[str, str]) -> BaseForm:
    rules = RULE_SETS[season.rules]
    seats = range(rules.players[-1])
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            ("date", StringField(default=time_zones.today_in(season.club_id).isoformat())),
            *((f"players.{seat}", StringField(default="")) for seat in seats),
            *((f"totals.{seat}", number_field()) for seat in seats),
            *((f"places.{seat}", number_field()) for seat in seats if rules.placing),
        ]
    )
    form.process(sent)
    return form


def rows(form: BaseForm) -> list[tuple[Field, ...]]:
    """Each seat's name and total, and its place in a game that asks for one."""
    columns = (_fields(form, prefix) for prefix in ("players.", "totals.", "places."))
    return list(zip(*filter(None, columns), strict=True))


def read_paper(form: BaseForm, night_date: date | None) -> PaperGame:
    """Closes the gaps between the filled rows, so that a problem marks the row that it is in."""
    typed = [[field.data for field in row] for row in rows(form)]
    filled = [row for row in typed if row[0].strip() or set(row[1:]) != {None}]
    for row, values in zip_longest(rows(form), filled):
        for field, value in zip(row, values or ("", None, None), strict=False):
            field.data = value
    return PaperGame(
        names=[row[0] for row in filled],
        totals=read_totals(form)[: len(filled)],
        places=read_places(form)[: len(filled)],
        played_on=night_date or _read_date(form["date"].data),
        confirm=confirmed(),
    )


def for_totals(record: Record, sent: MultiDict[str, str] | None = None) -> BaseForm:
    sheet = record.sheet
    known = sheet.from_paper and sent is None
    figures = {"totals": sheet.totals, "places": sheet.places if sheet.rules.placing else ()}
    form = build_form(
        [
            ("key", HiddenField(default=new_key)),
            ("seen", HiddenField(default=str(record.revision), filters=[whole_number])),
            *(
                (f"{name}.{side}", number_field(default=figure if known else None))
                for name, by_side in figures.items()
                for side, figure in enumerate(by_side)
            ),
        ]
    )
    form.process(sent)
    return form


def read_totals(form: BaseForm) -> list[object]:
    return [field.data for field in _fields(form, "totals.")]


def read_places(form: BaseForm) -> list[object]:
    return [field.data for field in _fields(form, "places.")]


def _fields(form: BaseForm, prefix: str) -> list[Field]:
    return [field for field in form if field.name.startswith(prefix)]


def _read_date(typed: str) -> date:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        day = date.min
    if day.year < limits.FIRST_YEAR:
        raise Refused(error("date", msg("Give the date as year-month-day, such as 2026-03-05.")))
    return day
