"""Whether a game that was stored elsewhere is one that every page can show.

This checks shapes and ranges, and never the rules of play: those may grow stricter, and a hand that
was once saved must always open.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.rules import log
from scorekeeper.rules.facts import Fact
from scorekeeper.rules.hand import Facts, load_hand
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.problems import Refused, error
from scorekeeper.rules.setup import Setup, read_setup
from scorekeeper.rules.sheet import Sheet, replay, score_hand
from scorekeeper.rules.values import read_flag, read_name, read_names, read_number, read_text

_FIELDS = {
    Kind.DEALER: {"seat", "after"},
    Kind.ENDED: set(),
    Kind.JOINED: {"name", "after", "behind"},
    Kind.AWAY: {"left", "after"},
    Kind.NAME: {"name", "was"},
    Kind.RESULT: {"totals"},
    Kind.DELETED: set(),
}
# What reading a value of the wrong shape ends in.
_MISSHAPEN = (AttributeError, LookupError, RecursionError, TypeError, ValueError, StopIteration)


def read_stored_game(
    rules: str, names: Sequence[str], options: object, first_dealer: int, entries: Sequence[Entry]
) -> tuple[Setup, Sheet]:
    state = log.current(entries)
    if len(state[Kind.HAND]) > limits.HANDS_IN_GAME:
        message = msg("A game has at most %(limit)s hands.", limit=limits.HANDS_IN_GAME)
        raise Refused(error("log", message))
    founders = len(names) - len(state[Kind.JOINED])
    start = read_setup(rules, names[: max(founders, 0)], options, first_dealer)
    try:
        _require(all(one.revision < two.revision for one, two in pairwise(entries)))
        _require(len(_check_log(start, entries).seating.names) == len(names))
        setup = replace(start, names=read_names(names))
        sheet = replay(setup, entries)
        _require(len(sheet.seating.playing_sides) > 1)
    except _MISSHAPEN:
        raise Refused(error("log", msg("Its log does not make a game."))) from None
    return setup, sheet


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _check_log(start: Setup, entries: Sequence[Entry]) -> Sheet:
    """Each entry against the seats as they were then. Gives an empty sheet with the last ones."""
    joins: list[Entry] = []
    table = replay(start, ())
    subjects, revisions = set(), set()
    for entry in entries:
        _require(entry.revision > 0 and (entry.undoes is None or entry.undoes in revisions))
        # Taking something back needs a something.
        _require(entry.subject in subjects or not (entry.value is None or entry.undoes))
        subjects.add(entry.subject)
        revisions.add(entry.revision)
        _check_number(table, entry)
        if entry.value is not None:
            _check_value(table, entry.kind, entry.value)
        if entry.kind == Kind.JOINED:
            joins = [*joins, entry] if entry.value else joins[:-1]
            latecomers = (join.value["name"] for join in joins if join.value)
            _require(len(joins) <= limits.LATECOMERS_IN_GAME)
            table = replay(replace(start, names=(*start.names, *latecomers)), joins)
    return table


def _check_number(table: Sheet, entry: Entry) -> None:
    seats = len(table.seating.names)
    match entry.kind:
        case Kind.HAND:
            _require(entry.number > 0)
        case Kind.JOINED | Kind.AWAY if table.rules.has_fixed_seats:
            _require(False)
        case Kind.JOINED:
            is_last = entry.number == seats - 1 and entry.number in table.seating.joined
            _require(entry.number == seats if entry.value is not None else is_last)
        case Kind.AWAY | Kind.NAME:
            _require(entry.number < seats)
        case _:
            _require(entry.number == 0)


def _check_value(table: Sheet, kind: Kind, value: Mapping[str, Any]) -> None:
    if kind == Kind.HAND:
        _check_hand(table, value)
    elif kind == Kind.OPTIONS:
        for name, chosen in value.items():
            table.rules.option[name].read(chosen)
    else:
        _require(value.keys() - {"roster"} == _FIELDS[kind])
        for name, given in value.items():
            _check_field(table, name, given)


def _check_field(table: Sheet, name: str, given: Any) -> None:
    label = msg("%(name)s", name=name)
    match name:
        case "seat" | "behind":
            read_number(given, name, label, 0, len(table.seating.names) - 1)
        case "after":
            read_number(given, name, label, 0)
        case "name" | "was":
            read_name(given, name)
        case "totals":
            _require(isinstance(given, list) and 1 < len(given) <= len(table.totals))
            for total in given:
                read_number(total, name, label)
        case _:
            read_flag(given, name)


def _check_hand(table: Sheet, stored: Mapping[str, Any]) -> None:
    rules, sides = table.rules, len(table.totals)
    _require(isinstance(stored["sides"], list) and len(stored["sides"]) <= sides)
    hand = load_hand(stored, sides)
    _check_facts(hand.facts, rules.hand_fact)
    for facts in hand.sides:
        _check_facts(facts, rules.side_fact)
    for pair in hand.typed.items():
        for text in pair:
            read_text(text, "typed", msg("Cards"), 10 * limits.CARDS_TEXT_LENGTH)
    _require(hand.dealer < len(table.seating.names) and (hand.out or 0) < sides)
    _require(hand.void or len(hand.playing) > 1)
    score_hand(rules, table.options, table.seating, hand)


def _check_facts(facts: Facts, known: Mapping[str, Fact]) -> None:
    _require(all(known[name].can_hold(value) for name, value in facts.items()))
