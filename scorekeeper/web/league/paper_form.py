"""The forms for final totals: of a new game from paper, and of a game that exists."""

from contextlib import suppress
from datetime import date
from itertools import zip_longest
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import Field, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.message import Message, msg
from scorekeeper.problems import Confirmed, Refused, error
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.seating import Sides, each_alone
from scorekeeper.rules.setup import read_options
from scorekeeper.store import time_zones
from scorekeeper.store.db import is_id
from scorekeeper.store.game.records import Record
from scorekeeper.store.league import paper_nights
from scorekeeper.store.league.paper import PaperGame
from scorekeeper.store.league.paper_nights import When
from scorekeeper.store.models import Season
from scorekeeper.web.forms import build_form, new_key, number_field, whole_number


class PaperForm:
    """Asks for the sides as the season's game has them. A side's figures go by its first seat.

    Where everyone plays alone, there is a row for every seat, and empty ones are skipped. Where
    partners depend on how many play, `query` chooses one of `sizes`.
    """

    def __init__(self, season: Season, query: MultiDict[str, str], sent: MultiDict[str, str]):
        rules = RULE_SETS[season.rules]
        layouts = _layouts(season)
        has_partners = any(len(sides) < size for size, sides in layouts.items())
        self.sizes = list(layouts) if has_partners else []
        asked = query.get("players", 0, type=int)
        self.size = asked if asked in self.sizes else season.table_size
        self.sides = layouts[self.size] if has_partners else each_alone(rules.players[-1])
        self.name_fields = [f"players.{seat}" for seat in range(sum(map(len, self.sides)))]
        night_id = query.get("night", 0, type=int)
        self.from_night = night_id if is_id(night_id) and night_id else None
        figures = ("totals", "places") if rules.placing else ("totals",)
        self.form = build_form(
            [
                *_night_fields(self.from_night or paper_nights.likeliest(season.club_id)),
                *((name, StringField(default="")) for name in self.name_fields),
                *((f"{kind}.{side[0]}", number_field()) for kind in figures for side in self.sides),
            ]
        )
        self.form.process(sent)

    def read(self, confirm: Confirmed, replaces: str | None) -> PaperGame:
        filled = None if self.sizes else self._close_gaps()
        return PaperGame(
            names=[self.form[name].data for name in self.name_fields][:filled],
            totals=read_totals(self.form)[:filled],
            places=read_places(self.form)[:filled],
            when=read_when(self.form),
            confirm=confirm,
            replaces=replaces,
        )

    def _close_gaps(self) -> int:
        """So that a problem marks the row that it is in. Returns how many rows are filled."""
        columns = (_fields(self.form, prefix) for prefix in ("players.", "totals.", "places."))
        rows = list(zip(*filter(None, columns), strict=True))
        typed = [[field.data for field in row] for row in rows]
        filled = [row for row in typed if row[0].strip() or set(row[1:]) != {None}]
        for row, values in zip_longest(rows, filled):
            for field, value in zip(row, values or ("", None, None), strict=False):
                field.data = value
        return len(filled)


def _layouts(season: Season) -> dict[int, Sides]:
    """The sides for each number of players that the season's options allow."""
    rules, layouts = RULE_SETS[season.rules], {}
    for size in rules.players:
        with suppress(Refused):
            layouts[size] = rules.sides(read_options(rules, season.options, size), size)
    return layouts


def for_moving(when: When | None, sent: MultiDict[str, str] | None = None) -> BaseForm:
    form = build_form(_night_fields(when))
    form.process(sent)
    return form


def _night_fields(when: When | None) -> list[tuple[str, Any]]:
    return [
        ("key", HiddenField(default=new_key)),
        ("night", StringField(default=str(when or ""))),
        ("date", StringField(default="")),
    ]


def night_choices(club_id: int, form: BaseForm) -> list[tuple[str, Message]]:
    """The recent nights by id, and before them today by its date, if it has none."""
    offered = paper_nights.offered(club_id, also=_night_id(form["night"].data))
    choices = [
        (str(night.id), msg("%(date)s · %(season)s", date=night.held_on, season=season))
        for night, season in offered
    ]
    today = time_zones.today_in(club_id)
    if all(night.held_on != today for night, _ in offered):
        choices.insert(0, (str(today), msg("Today, as a new night")))
    return choices


def read_when(form: BaseForm) -> When:
    """A typed date goes before the list, where something is always chosen."""
    typed, chosen = form["date"].data.strip(), form["night"].data
    if not typed and (night_id := _night_id(chosen)):
        return night_id
    try:
        return date.fromisoformat(typed or chosen)
    except ValueError:
        message = msg("Give the date as year-month-day, such as 2026-03-05.")
        raise Refused(error("date", message)) from None


def _night_id(chosen: str) -> int | None:
    number = whole_number(chosen)
    return number if isinstance(number, int) and is_id(number) else None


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
