"""Reading a hand as entered. Forms, the API and imports all come through here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from scorekeeper.message import msg
from scorekeeper.rules.facts import DEALER, OUT, Fact, FactKind
from scorekeeper.rules.hand import SAT_OUT, Facts, Hand
from scorekeeper.rules.problems import Problem, Refused, error, refuse_errors
from scorekeeper.rules.ruleset import Score
from scorekeeper.rules.sheet import Row, Sheet, dealer_after, score_hand
from scorekeeper.rules.values import read_number, read_object


@dataclass(frozen=True)
class Reading:
    """A hand that can be scored, with what is doubtful about it."""

    hand: Hand
    score: Score
    points: tuple[int, ...]
    warnings: Sequence[Problem]


class Given(NamedTuple):
    """One fact of one hand."""

    field: str
    side: int | None
    fact: Fact
    value: Any


def read_hand(
    sheet: Sheet, given: object, language: str, replaces: Row | None = None, *, ask: bool = False
) -> Reading:
    """Read `given` as the next hand, or as the new version of `replaces`. Errors are raised.

    With `ask`, it comes from a person at a page, and the game's questions are among the warnings.
    """
    hand, unreadable = _read_facts(sheet, given, language)
    refuse_errors(unreadable)
    hand = _with_what_the_sheet_knows(sheet, hand, replaces)
    refuse_errors(_check_seats(sheet, hand, replaces))
    rules, options, seating = sheet.rules, sheet.options, sheet.seating
    warnings = [] if hand.void else refuse_errors(rules.check(options, seating, hand))
    if ask and not hand.void:
        warnings += rules.questions(options, seating, hand)
    score = score_hand(rules, options, seating, hand)
    return Reading(hand, score, score.points(len(hand.sides)), warnings)


def read_hands(sheet: Sheet, given: Iterable[object], language: str) -> Iterator[Reading]:
    """Hands that follow one another. Only the deal moves on between them, so none is replayed."""
    rules, seating = sheet.rules, sheet.seating
    for each in given:
        reading = read_hand(sheet, each, language)
        yield reading
        if sheet.next:
            due = dealer_after(rules, sheet.options, seating, reading.hand, reading.score)
            sheet = replace(sheet, next=replace(sheet.next, dealer=seating.dealer_from(due)))


def readable_piles(sheet: Sheet, given: object, language: str) -> list[Given]:
    """The piles of a hand that may be only half entered."""
    try:
        hand, _ = _read_facts(sheet, given, language)
    except Refused:
        return []
    return piles_of(sheet, hand)


def facts_of(sheet: Sheet, hand: Hand) -> Iterator[Given]:
    """The hand's own facts, then each side's, clockwise. A list of piles comes one at a time."""
    for name, value in hand.facts.items():
        yield Given(name, None, sheet.rules.hand_fact[name], value)
    for side in sheet.seating.side_order:
        for name, value in hand.sides[side].items():
            field, fact = f"sides.{side}.{name}", sheet.rules.side_fact[name]
            if fact.kind == FactKind.PILES:
                one = replace(fact, kind=FactKind.PILE)
                yield from (Given(f"{field}.{n}", side, one, pile) for n, pile in enumerate(value))
            else:
                yield Given(field, side, fact, value)


def piles_of(sheet: Sheet, hand: Hand) -> list[Given]:
    return [given for given in facts_of(sheet, hand) if given.fact.kind == FactKind.PILE]


def _read_facts(sheet: Sheet, given: object, language: str) -> tuple[Hand, list[Problem]]:
    rules = sheet.rules
    own = dict(read_object(given, "hand", [*rules.hand_fact, "sides"]))
    sides = _sides(sheet, own.pop("sides", None))
    problems: list[Problem] = []
    typed = {}

    def read(
        values: Mapping[str, object], known: Mapping[str, Fact], prefix: str = "", owner: str = ""
    ) -> Facts:
        facts = {}
        for name, value in values.items():
            try:
                fact = known[name].read(value, prefix + name, language, owner)
            except Refused as refused:
                problems.extend(refused.problems)
                continue
            if fact is not None:
                facts[name] = fact
                if known[name].kind == FactKind.PILE and isinstance(value, str):
                    typed[prefix + name] = " ".join(value.split())
        return facts

    def read_side(side: int, given: object) -> Facts:
        prefix = f"sides.{side}."
        values = read_object(given, f"sides.{side}", rules.side_fact, prefix)
        return read(values, rules.side_fact, prefix, sheet.seating.side_names[side])

    side_facts = tuple(read_side(side, given) for side, given in enumerate(sides))
    return Hand(read(own, rules.hand_fact), side_facts, typed), problems


def _sides(sheet: Sheet, given: object) -> list[object]:
    """One object per side. A sender who has not heard of a latecomer may leave them off."""
    count = len(sheet.seating.sides)
    if given is None:
        given = []
    elif (
        not isinstance(given, list) or not count - len(sheet.seating.joined) <= len(given) <= count
    ):
        message = msg("“sides” must be a list of %(count)s objects, one per side.", count=count)
        raise Refused(error("sides", message))
    return [*given, *[{}] * (count - len(given))]


def _with_what_the_sheet_knows(sheet: Sheet, hand: Hand, replaces: Row | None) -> Hand:
    """Record the dealer and who was away, so that the hand never depends on later changes."""
    seating = sheet.seating
    present = replaces.hand.playing if replaces else seating.playing_sides
    sides = tuple(
        {**facts, **SAT_OUT}
        if side not in present and side != hand.out and not _game_facts(facts)
        else facts
        for side, facts in enumerate(hand.sides)
    )
    if replaces:
        dealer = replaces.hand.dealer
    else:
        dealer = sheet.next.dealer if sheet.next else seating.playing[0]
    return replace(hand, facts={"dealer": dealer, **hand.facts}, sides=sides)


def _game_facts(facts: Facts) -> bool:
    return bool(facts.keys() - {"adjust", "sat_out"})


def _check_seats(sheet: Sheet, hand: Hand, replaces: Row | None) -> Iterator[Problem]:
    seating = sheet.seating
    read_number(hand.dealer, "dealer", DEALER.label, 0, len(seating.names) - 1)
    if hand.out is not None:
        read_number(hand.out, "out", OUT.label, 0, len(seating.sides) - 1)
    if hand.void:
        return
    in_game = seating.sides_in_game(replaces.id if replaces else sheet.next_hand_id)
    if replaces:
        # Undoing someone's return makes them a leaver in hands that they did play.
        in_game += replaces.hand.playing
    for side, facts in enumerate(hand.sides):
        name = seating.side_names[side]
        if "sat_out" not in facts:
            if side not in in_game:
                message = msg("%(name)s was not in the game for this hand.", name=name)
                yield error(f"sides.{side}", message)
        elif side == hand.out or _game_facts(facts):
            message = msg("%(name)s cannot both sit out and play this hand.", name=name)
            yield error(f"sides.{side}.sat_out", message)
    if len(hand.playing) < 2:
        yield error("sides", msg("It takes at least two to play a hand."))
