"""A hand as a form: one field for each fact, named by its path in the API."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, HiddenField, StringField
from wtforms.form import BaseForm

from scorekeeper.cards.card import Card, Rank, print_card, print_cards, print_pile
from scorekeeper.i18n import LANGUAGES
from scorekeeper.rules.facts import MOST_PILES, AnyFact, Flag, Number, Piles
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import SAT_OUT
from scorekeeper.rules.reading import facts_of, piles_of
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.game.records import Record
from scorekeeper.web.forms import build_form, new_key, number_field
from scorekeeper.web.language import language

LOW_ACE = Card(Rank.ACE, low=True)
HIGH_ACE = Card(Rank.ACE, high=True)
LOW_RUN = (Card(Rank.ACE), Card(Rank.TWO), Card(Rank.THREE))


@dataclass(frozen=True)
class HandForm:
    """The entry screen for the next hand, or with `row`, for correcting that one."""

    sheet: Sheet
    row: Row | None
    form: BaseForm

    @cached_property
    def sides(self) -> Sequence[int]:
        """Those who were at the table, clockwise."""
        seating, hand = self.sheet.seating, self.hand
        present = list(seating.playing_sides)
        if self.row:
            present = seating.sides_in_game(self.row.id)
            present += [side for side, facts in enumerate(self.row.hand.sides) if facts != SAT_OUT]
        # Another phone may have let someone go since. What was typed for them must not vanish.
        named = [side for side, facts in enumerate(hand["sides"]) if facts not in ({}, SAT_OUT)]
        return [side for side in seating.side_order if side in (*present, *named, hand.get("out"))]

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
        sat_out = any(self.form[f"sides.{side}.sat_out"].data for side in self.sides)
        return sat_out or self.adjusts or "note" in self.hand

    @property
    def hand(self) -> dict[str, Any]:
        """The same object as an API request would hold."""

        def given(facts: Mapping[str, AnyFact], prefix: str = "") -> dict[str, Any]:
            return {name: self._value(prefix + name, fact) for name, fact in facts.items()}

        rules, sides = self.sheet.rules, range(len(self.sheet.totals))
        hand = given(rules.hand_fact)
        side_facts = [_without_blanks(given(rules.side_fact, f"sides.{side}.")) for side in sides]
        return {**_without_blanks(hand), "sides": side_facts}

    def card_values(self, field: str) -> dict[str, int]:
        """What each face is worth, so that the picker can add up without knowing the rules."""
        fact = next(part for part in reversed(field.split(".")) if not part.isdigit())
        worth = partial(self.sheet.rules.worth, self.sheet.options, fact)
        # In some games an ace is worth less when a two and a three follow it.
        piles = [*((Card(rank),) for rank in Rank), (LOW_ACE,), (HIGH_ACE,), LOW_RUN]
        return {print_cards(cards, code): worth(cards) for cards in piles for code in LANGUAGES}

    def _value(self, field: str, fact: AnyFact) -> object:
        if not isinstance(fact, Piles):
            return self.form[field].data
        piles = [self.form[f"{field}.{n}"].data or "" for n in range(MOST_PILES)]
        return piles if any(piles) else None

    @property
    def faces(self) -> dict[str, str]:
        """The picker's keys, from the English face to the reader's."""
        return {
            print_card(card): print_card(card, language()) for card in (*map(Card, Rank), LOW_ACE)
        }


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


def _fields(sheet: Sheet) -> Iterator[tuple[str, Field]]:
    yield "key", HiddenField()
    yield "after", number_field()
    yield "seen", number_field()
    for name, fact in sheet.rules.hand_fact.items():
        yield name, _field(fact)
    for side in range(len(sheet.totals)):
        for name, fact in sheet.rules.side_fact.items():
            field = f"sides.{side}.{name}"
            if isinstance(fact, Piles):
                yield from ((f"{field}.{n}", _field(fact)) for n in range(MOST_PILES))
            else:
                yield field, _field(fact)


def _field(fact: AnyFact) -> Field:
    # The kind tells the page's script how to put the field into an API request.
    marked = {"data-kind": fact.kind}
    if isinstance(fact, Flag):
        return BooleanField(render_kw=marked)
    if isinstance(fact, Number):
        return number_field(render_kw=marked)
    return StringField(render_kw=marked)


def _without_blanks(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value
        for name, value in facts.items()
        if value not in (None, "") and value is not False
    }
