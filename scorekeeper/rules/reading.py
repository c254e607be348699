"""Reading a hand as entered. Forms, the API and imports all come through here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar, cast

from scorekeeper.cards.card import Pile
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error, refuse_errors
from scorekeeper.rules.facts import (
    ADJUST,
    DEALER,
    OUT,
    ROUND,
    SITS_OUT,
    AnyFact,
    Fact,
    Facts,
    FactValue,
    OnePile,
    Piles,
)
from scorekeeper.rules.fold import Row, score_hand, step
from scorekeeper.rules.hand import SAT_OUT, Hand
from scorekeeper.rules.rounds import Played, check_round, first_open, without_round
from scorekeeper.rules.ruleset import State
from scorekeeper.rules.sheet import Sheet
from scorekeeper.values import read_number, read_object

T = TypeVar("T", bound=FactValue, covariant=True)


@dataclass(frozen=True)
class Reading:
    """A hand as it would stand on the sheet, with what is doubtful about it."""

    row: Row
    warnings: Sequence[Problem]

    @property
    def hand(self) -> Hand:
        return self.row.hand

    @property
    def points(self) -> tuple[int, ...]:
        return self.row.points


class Given(NamedTuple, Generic[T]):
    """One fact of one hand."""

    field: str
    side: int | None
    fact: Fact[T]
    value: T


class _Place(NamedTuple):
    """Where a hand is to go, and what it is assumed to hold unless it says otherwise."""

    state: State
    hand_id: int
    dealer: int
    present: Sequence[int]
    round: int
    other_rounds: Played


def read_hand(
    sheet: Sheet, given: object, language: str, replaces: Row | None = None, *, ask: bool = False
) -> Reading:
    """Read `given` as the next hand, or as the new version of `replaces`. Errors are raised.

    With `ask`, it comes from a person at a page, and the game's questions are among the warnings.
    """
    place = _place(sheet, replaces)
    reading = _read(place, given, language)
    if not ask:
        return reading
    # What was saved has been answered for, so a correction asks only about what is new.
    answered = _questions(place.state, replaces.hand) if replaces else []
    new = [each for each in _questions(place.state, reading.hand) if each not in answered]
    return replace(reading, warnings=[*reading.warnings, *new])


def _questions(state: State, hand: Hand) -> list[Problem]:
    return [] if hand.void else list(state.rules.questions(state, hand))


def read_hands(sheet: Sheet, given: Iterable[object], language: str) -> Iterator[Reading]:
    """Hands that follow one another."""
    place = _place(sheet, None)
    for each in given:
        reading = _read(place, each, language)
        yield reading
        place = _next_place(reading.row.state, place.hand_id + 1)


def readable_piles(
    sheet: Sheet, given: object, language: str, replaces: Row | None = None
) -> list[tuple[Given[Pile], int]]:
    """The piles of a hand that may be only half entered, each with its worth."""
    place = _place(sheet, replaces)
    try:
        hand = _with_what_the_place_knows(place, _read_facts(place, given, language)[0])
    except Refused:
        return []
    return [(pile, worth_of(sheet, hand, pile)) for pile in piles_of(sheet, hand)]


def worth_of(sheet: Sheet, hand: Hand, pile: Given[Pile]) -> int:
    return sheet.rules.worth(sheet.options, hand.round, pile.fact.name, pile.value)


def facts_of(sheet: Sheet, hand: Hand) -> Iterator[Given[FactValue]]:
    """The hand's own facts, then each side's, clockwise. A list of piles comes one at a time."""
    for name, value in hand.facts.items():
        yield Given(name, None, sheet.rules.hand_fact[name], value)
    for side in sheet.seating.side_order:
        for name, value in hand.sides[side].items():
            field, fact = f"sides.{side}.{name}", sheet.rules.side_fact[name]
            if isinstance(fact, Piles):
                for index, pile in enumerate(fact.of(hand.sides[side])):
                    yield Given(f"{field}.{index}", side, fact.each, pile)
            else:
                yield Given(field, side, fact, value)


def piles_of(sheet: Sheet, hand: Hand) -> list[Given[Pile]]:
    piles = (given for given in facts_of(sheet, hand) if isinstance(given.fact, OnePile))
    return cast(list[Given[Pile]], list(piles))


def _place(sheet: Sheet, replaces: Row | None) -> _Place:
    if replaces:
        hand = replaces.hand
        others = without_round(sheet.state.rounds, hand.round)
        state, number = sheet.state_before(hand.id), hand.round or first_open(others)
        return _Place(state, hand.id, hand.dealer, hand.playing, number, others)
    place = _next_place(sheet.state, sheet.next_hand_id)
    return place._replace(dealer=sheet.next.dealer) if sheet.next else place


def _next_place(state: State, hand_id: int) -> _Place:
    dealer, present = state.seating.dealer_from(state.dealer), state.seating.playing_sides
    return _Place(state, hand_id, dealer, present, first_open(state.rounds), state.rounds)


def _read(place: _Place, given: object, language: str) -> Reading:
    state, rules = place.state, place.state.rules
    hand, unreadable = _read_facts(place, given, language)
    refuse_errors(unreadable)
    hand = _with_what_the_place_knows(place, hand)
    refuse_errors(_check_seats(place, hand))
    if hand.round:
        refuse_errors(check_round(state.options, place.other_rounds, hand.round))
    warnings = [] if hand.void else refuse_errors(rules.check(state, hand))
    warnings += refuse_errors(rules.check_settling(state, hand, score_hand(state, hand)))
    _, row = step(state, hand)
    return Reading(row, warnings)


def _read_facts(place: _Place, given: object, language: str) -> tuple[Hand, list[Problem]]:
    rules, names = place.state.rules, place.state.seating.side_names
    own = dict(read_object(given, "hand", [*rules.hand_fact, "sides"]))
    sides = _sides(place.state, own.pop("sides", None))
    problems: list[Problem] = []
    typed = {}

    def read(
        values: Mapping[str, object],
        known: Mapping[str, AnyFact],
        prefix: str = "",
        owner: str = "",
    ) -> Facts:
        facts = {}
        for name, value in values.items():
            if value is None:
                continue
            fact, field = known[name], prefix + name
            try:
                found = fact.read(value, field, fact.label_for(owner), language)
            except Refused as refused:
                problems.extend(refused.problems)
                continue
            if found is not None:
                facts[name] = found
                if isinstance(fact, OnePile) and isinstance(value, str):
                    typed[field] = " ".join(value.split())
        return facts

    def read_side(side: int, given: object) -> Facts:
        prefix = f"sides.{side}."
        values = read_object(given, f"sides.{side}", rules.side_fact, prefix)
        return read(values, rules.side_fact, prefix, names[side])

    side_facts = tuple(read_side(side, given) for side, given in enumerate(sides))
    return Hand(place.hand_id, read(own, rules.hand_fact), side_facts, typed), problems


def _sides(state: State, given: object) -> list[object]:
    """One object per side. A sender who has not heard of a latecomer may leave them off."""
    count = len(state.seating.sides)
    fewest = count - len(state.seating.joined)
    if given is None:
        given = []
    elif not isinstance(given, list) or not fewest <= len(given) <= count:
        message = msg("“sides” must be a list of %(count)s objects, one per side.", count=count)
        raise Refused(error("sides", message))
    return [*given, *[{}] * (count - len(given))]


def _with_what_the_place_knows(place: _Place, hand: Hand) -> Hand:
    """Record the dealer, the round and who was away, so that no later change can alter them."""
    state = place.state
    present = {*place.present} - state.seating.out
    sides = tuple(
        facts if side in present or _plays(state, hand, side) else {**facts, **SAT_OUT}
        for side, facts in enumerate(hand.sides)
    )
    own = {DEALER.name: place.dealer, **hand.facts}
    if hand.void:
        own.pop(ROUND.name, None)
    elif state.rules.has_rounds:
        own.setdefault(ROUND.name, place.round)
    return replace(hand, facts=own, sides=sides)


def _plays(state: State, hand: Hand, side: int) -> bool:
    known = state.rules.side_fact
    return side == hand.out or not all(known[name].off_table for name in hand.sides[side])


def _check_seats(place: _Place, hand: Hand) -> Iterator[Problem]:
    seating = place.state.seating
    read_number(hand.dealer, "dealer", DEALER.label, 0, len(seating.names) - 1)
    if hand.out is not None:
        read_number(hand.out, "out", OUT.label, 0, len(seating.sides) - 1)
    for side in seating.out - {*place.present}:
        if ADJUST.of(hand.sides[side]) or (not hand.void and side in hand.playing):
            message = msg("%(name)s is out of the game.", name=seating.side_names[side])
            yield error(f"sides.{side}", message)
    if hand.void:
        return
    # Undoing someone's return makes them a leaver in hands that they did play.
    in_game = {*seating.sides_in_game(hand.id), *place.present}
    for side, facts in enumerate(hand.sides):
        name = seating.side_names[side]
        if not SITS_OUT.is_in(facts):
            if side not in in_game:
                message = msg("%(name)s was not in the game for this hand.", name=name)
                yield error(f"sides.{side}", message)
        elif _plays(place.state, hand, side):
            message = msg("%(name)s cannot both sit out and play this hand.", name=name)
            yield error(f"sides.{side}.sat_out", message)
    if len(hand.playing) < 2:
        yield error("sides", msg("It takes at least two to play a hand."))
