"""A hand as a plain form: one field for each fact, named by its path in the API."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.cards.card import print_pile
from scorekeeper.rules.facts import MOST_PILES, AnyFact, Flag, Number, Piles
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import SAT_OUT
from scorekeeper.rules.reading import facts_of, piles_of
from scorekeeper.rules.screen import Ask, Screen
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.game.records import Record
from scorekeeper.web.forms import build_form, new_key, number_field
from scorekeeper.web.language import language


class Asked(NamedTuple):
    ask: Ask
    side: int | None
    field: Field


@dataclass(frozen=True)
class HandForm:
    """For the next hand, or with `row`, for correcting that one."""

    sheet: Sheet
    row: Row | None
    form: BaseForm

    @cached_property
    def screen(self) -> Screen:
        return self.sheet.rules.screen(self.sheet.options)

    @cached_property
    def sides(self) -> Sequence[int]:
        """Those who were at the table, clockwise."""
        seating, hand = self.sheet.seating, self.hand
        present = list(seating.playing_sides)
        if self.row:
            out = self.sheet.state_before(self.row.id).seating.out
            present = [side for side in seating.sides_in_game(self.row.id) if side not in out]
            present += [side for side, facts in enumerate(self.row.hand.sides) if facts != SAT_OUT]
        # Another phone may have let someone go since. What was typed for them must not vanish.
        named = [side for side, facts in enumerate(hand["sides"]) if facts not in ({}, SAT_OUT)]
        return [side for side in seating.side_order if side in (*present, *named, hand.get("out"))]

    @property
    def number(self) -> int:
        """That of the hand, which in a game with rounds is its round."""
        if self.row and self.row.number:
            return self.row.number
        return self.sheet.next.number if self.sheet.next else self.sheet.played + 1

    def rows(self, whoever_is_out: bool) -> list[Asked]:
        """With `whoever_is_out`, also the rows that would be needed if another side were out."""
        asks = self.screen.asks
        wanted: list[tuple[Ask, int | None]]
        if self.screen.by_side:
            wanted = [(ask, side) for side in self.sides for ask in asks]
        else:
            wanted = [(ask, side) for ask in asks for side in self._owners(ask)]
        rows = [Asked(ask, side, self.form[_path(side, ask.name)]) for ask, side in wanted]
        shown = [row for row in rows if self._is_asked(row, whoever_is_out)]
        return list({row.field.name: row for row in shown}.values())

    def _owners(self, ask: Ask) -> Sequence[int | None]:
        return [None] if ask.fact in self.sheet.rules.hand_facts else self.sides

    def _is_asked(self, row: Asked, whoever_is_out: bool) -> bool:
        ask, side, field = row
        if field.data not in (None, ""):
            return True
        tick = next((tick for tick in self.screen.ticks if tick.name == ask.when), None)
        if ask.rare or (tick and len(self.sides) < tick.fewest_sides):
            return False
        if side is None or ask.whose == "everyone" or (whoever_is_out and not tick):
            return True
        if side != self.form["out"].data:
            return ask.whose != "out"
        has_partner = len(self.sheet.seating.sides[side]) > 1
        return ask.whose == "out" or (ask.whose == "holders" and has_partner)

    @property
    def side_choices(self) -> list[tuple[int, str]]:
        return [(side, self.sheet.seating.side_names[side]) for side in self.sides]

    @property
    def dealers(self) -> list[tuple[int, str]]:
        seating = self.sheet.seating
        return [(seat, seating.names[seat]) for seat in seating.order]

    @property
    def adjusts(self) -> bool:
        return self.is_adjustment or any("adjust" in facts for facts in self.hand["sides"])

    @property
    def is_adjustment(self) -> bool:
        """Whether it was sent from the page for a new adjustment."""
        fields = [self.form[f"sides.{side}.adjust"] for side in self.sides]
        return self.row is None and self.form["void"].data and any(f.raw_data for f in fields)

    @property
    def has_extras(self) -> bool:
        """Whether any of the fields that are normally folded away is filled in."""
        side_facts, hand = self.sheet.rules.side_fact, self.hand
        given = (name for side in self.sides for name in hand["sides"][side])
        return "note" in hand or any(side_facts[name].off_table for name in given)

    @property
    def hand(self) -> dict[str, Any]:
        """The same object as an API request would hold."""

        def given(facts: Mapping[str, AnyFact], side: int | None = None) -> dict[str, Any]:
            return _without_blanks(
                {name: self._value(_path(side, name), fact) for name, fact in facts.items()}
            )

        rules, sides = self.sheet.rules, range(len(self.sheet.totals))
        return {**given(rules.hand_fact), "sides": [given(rules.side_fact, side) for side in sides]}

    @property
    def filled_in(self) -> dict[str, str | bool]:
        """By name, as the script that takes the form over keeps them."""
        given = _without_blanks(self.form.data)
        return {name: value if value is True else str(value) for name, value in given.items()}

    def _value(self, field: str, fact: AnyFact) -> object:
        if not isinstance(fact, Piles):
            return self.form[field].data
        piles = [self.form[f"{field}.{n}"].data or "" for n in range(MOST_PILES)]
        return piles if any(piles) else None


def for_next_hand(record: Record, **facts: object) -> HandForm:
    return _filled(record, None, None, facts)


def for_correction(record: Record, row: Row) -> HandForm:
    facts = {given.field: given.value for given in facts_of(record.sheet, row.hand)}
    for given in piles_of(record.sheet, row.hand):
        facts[given.field] = print_pile(given.value, language())
    return _filled(record, row, None, facts)


def as_sent(record: Record, row: Row | None, sent: "MultiDict[str, str]") -> HandForm:
    return _filled(record, row, sent, {})


def _filled(
    record: Record, row: Row | None, sent: "MultiDict[str, str] | None", facts: Mapping[str, object]
) -> HandForm:
    sheet = record.sheet
    form = build_form(_fields(sheet))
    known = {"key": new_key(), "after": sheet.last_hand_id, "seen": record.revision}
    form.process(sent, data=None if sent else {**known, **facts})
    return HandForm(sheet, row, form)


def _path(side: int | None, name: str) -> str:
    return name if side is None else f"sides.{side}.{name}"


def _fields(sheet: Sheet) -> Iterator[tuple[str, Field]]:
    yield "key", HiddenField()
    yield "after", number_field()
    yield "seen", number_field()
    for name, fact in sheet.rules.hand_fact.items():
        yield name, _field(fact)
    for side in range(len(sheet.totals)):
        for name, fact in sheet.rules.side_fact.items():
            field = _path(side, name)
            if isinstance(fact, Piles):
                yield from ((f"{field}.{n}", _field(fact)) for n in range(MOST_PILES))
            else:
                yield field, _field(fact)


def _field(fact: AnyFact) -> Field:
    if isinstance(fact, Flag):
        return BooleanField()
    return number_field() if isinstance(fact, Number) else StringField()


def _without_blanks(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value
        for name, value in facts.items()
        if value not in (None, "") and value is not False
    }
