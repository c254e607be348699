"""Whether a game that was stored elsewhere is one that every page can show.

This checks shapes and ranges, and never the rules of play: those may grow stricter, and a hand that
was once saved must always open.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.entries import (
    Arrival,
    ChangedOptions,
    ChosenDealer,
    Entry,
    GameNote,
    Kind,
    PaperResult,
    Renaming,
    SeatOrder,
    SettledTie,
    Value,
)
from scorekeeper.rules.facts import DEALER, AnyFact, Facts
from scorekeeper.rules.fold import step
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.log import Log
from scorekeeper.rules.rounds import check_each_once
from scorekeeper.rules.ruleset import State
from scorekeeper.rules.setup import Setup, read_setup
from scorekeeper.rules.sheet import Sheet, replay
from scorekeeper.values import read_name, read_names, read_text

# What loading or scoring a value of the wrong shape ends in.
_MISSHAPEN = (AttributeError, LookupError, RecursionError, TypeError, ValueError, StopIteration)


def read_stored_game(
    rules: str, names: Sequence[str], options: object, first_dealer: int, entries: Iterable[Entry]
) -> Sheet:
    """`entries` may be a generator that loads each value, and fails on one of the wrong type."""
    try:
        log = Log().extended(entries)
        if len(log.every(Hand)) > limits.HANDS_IN_GAME:
            message = msg("A game has at most %(limit)s hands.", limit=limits.HANDS_IN_GAME)
            raise Refused(error("log", message))
        founders = len(names) - len(log.every(Arrival))
        start = read_setup(rules, names[: max(founders, 0)], options, first_dealer)
        _require(all(one.revision < two.revision for one, two in pairwise(log.entries)))
        _require(len(_check_log(start, log).seating.names) == len(names))
        sheet = replay(replace(start, names=read_names(names)), log)
        _require(len(sheet.start.seating.playing_sides) > 1)
        _require(not any(check_each_once(row.hand for row in sheet.rows)))
    except _MISSHAPEN:
        raise Refused(error("log", msg("Its log does not make a game."))) from None
    return sheet


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _check_log(start: Setup, log: Log) -> State:
    """Each entry against the seats as they were then. Gives a blank state with the last ones."""
    joins: list[Entry] = []
    table = replay(start, Log()).start
    for entry in log.entries:
        _require(entry.revision > 0)
        if entry.undoes is not None:
            _require(entry.undoes < entry.revision and log.entry(entry.undoes) is not None)
        if entry.value is None or entry.undoes:
            # The first entry about a subject has nothing to take away or undo.
            _require(log.versions(*entry.subject)[0] is not entry)
            # Going back on these is worked out from the value that goes.
            if entry.kind in {Kind.DATE, Kind.COUNTS}:
                _require(log.value_before(entry) is not None)
        _check_number(table, entry)
        _check_value(table, entry.value)
        if entry.kind == Kind.JOINED:
            joins = [*joins, entry] if entry.value else joins[:-1]
            _require(len(joins) <= limits.LATECOMERS_IN_GAME)
            arrivals = Log().extended(joins)
            names = (*start.names, *(arrival.name for arrival in arrivals.every(Arrival).values()))
            table = replay(replace(start, names=names), arrivals).start
    return table


def _check_number(table: State, entry: Entry) -> None:
    seats = len(table.seating.names)
    match entry.kind:
        case Kind.HAND:
            _require(entry.number > 0)
        case Kind.JOINED | Kind.AWAY if table.rules.has_fixed_seats(table.options):
            _require(False)
        case Kind.JOINED:
            is_last = entry.number == seats - 1 and entry.number in table.seating.joined
            _require(entry.number == seats if entry.value is not None else is_last)
        case Kind.AWAY | Kind.NAME:
            _require(entry.number < seats)
        case _:
            _require(entry.number == 0)


def _check_value(table: State, value: Value | None) -> None:
    """What the value's type cannot say, since it depends on the game."""
    seats = len(table.seating.names)
    match value:
        case Hand():
            _check_hand(table, value)
        case ChangedOptions(options):
            for name, chosen in options.items():
                table.rules.option[name].read(chosen)
                _require(not table.rules.option[name].fixed)
        case ChosenDealer(seat):
            _require(seat < seats)
        case Arrival(name, behind=behind):
            read_name(name, "name")
            _require(behind < seats)
        case Renaming(name, was):
            read_name(name, "name")
            read_name(was, "was")
        case PaperResult(totals, places):
            _require(len(totals) <= len(table.totals) and len(places) in (0, len(totals)))
        case SeatOrder(order):
            _require(table.seating.founders <= len(order) <= seats)
            _require(sorted(order) == list(range(len(order))) and table.seating.can_sit(order))
        case SettledTie(winner, tied):
            _require(winner in tied and len(tied) > 1 and max(tied) < len(table.totals))
            _require(list(tied) == sorted(set(tied)))
        case GameNote(text):
            _require(bool(read_text(text, "note", msg("Note"), limits.NOTE_LENGTH)))


def _check_hand(table: State, hand: Hand) -> None:
    sides = len(table.totals)
    _require(len(hand.sides) <= sides and DEALER.is_in(hand.facts))
    _check_facts(hand.facts, table.rules.hand_fact)
    for facts in hand.sides:
        _check_facts(facts, table.rules.side_fact)
    for pair in hand.typed.items():
        for text in pair:
            read_text(text, "typed", msg("Cards"), 10 * limits.CARDS_TEXT_LENGTH)
    _require(hand.dealer < len(table.seating.names) and (hand.out or 0) < sides)
    _require(hand.void or len(hand.playing) > 1)
    _require(bool(hand.round) == (table.rules.has_rounds and not hand.void))
    step(table, hand)


def _check_facts(facts: Facts, known: Mapping[str, AnyFact]) -> None:
    _require(all(known[name].can_hold(value) for name, value in facts.items()))
