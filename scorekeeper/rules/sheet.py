"""The replay: a game's set-up and log in, its score sheet out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.rules import log
from scorekeeper.rules.facts import ADJUST
from scorekeeper.rules.hand import Hand, load_hand
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import Line, RuleSet, Score
from scorekeeper.rules.seating import Seating
from scorekeeper.rules.setup import Setup

State = Mapping[Kind, Mapping[int, Mapping[str, Any]]]


@dataclass(frozen=True)
class Row:
    id: int
    number: int | None  # Void hands have none.
    hand: Hand
    score: Score
    points: tuple[int, ...]
    totals: tuple[int, ...]
    counted: bool


@dataclass(frozen=True)
class Deal:
    dealer: int
    starts: int
    cards_each: int | None


@dataclass(frozen=True)
class Sheet:
    rules: RuleSet
    options: Options
    seating: Seating
    rows: Sequence[Row]
    totals: tuple[int, ...]
    bonuses: Sequence[Line]  # Given at the end. They are in the totals, but in no row.
    places: tuple[int, ...]
    played: int  # Counted hands that were not void.
    reached_limit: bool
    from_paper: bool  # The totals were typed in, and no hand counts.
    next: Deal | None
    next_hand_id: int

    @property
    def finished(self) -> bool:
        return self.next is None

    @property
    def blank(self) -> bool:
        """Whether nothing at all has been scored."""
        return not self.played and not any(self.totals)

    @property
    def leaders(self) -> list[int]:
        return [side for side, place in enumerate(self.places) if place == 1]

    @property
    def last_hand_id(self) -> int | None:
        return self.rows[-1].id if self.rows else None

    def row(self, hand_id: int) -> Row | None:
        return next((row for row in self.rows if row.id == hand_id), None)


def replay(setup: Setup, entries: Sequence[Entry]) -> Sheet:
    state = log.current(entries)
    rules = setup.rules
    options = {**setup.options, **state[Kind.OPTIONS].get(0, {})}
    seating = _seating(setup, state)
    sides = len(seating.sides)
    lowest_wins = rules.lowest_wins(options)
    next_hand_id = log.last_hand_id(entries) + 1
    result = state[Kind.RESULT].get(0)

    rows = []
    totals = (0,) * sides
    played = numbered = 0
    deciding_hand = None
    for hand_id, stored in state[Kind.HAND].items():
        hand = load_hand(stored, sides)
        score = score_hand(rules, options, seating, hand)
        points = score.points(sides)
        counted = deciding_hand is None and result is None
        numbered += not hand.void
        if counted:
            totals = tuple(map(sum, zip(totals, points, strict=True)))
            played = numbered
            in_game = [totals[side] for side in seating.sides_in_game(hand_id)]
            if _is_over(options, in_game, played, lowest_wins):
                deciding_hand = hand_id
        number = None if hand.void else numbered
        rows.append(Row(hand_id, number, hand, score, points, totals, counted))

    if result:
        totals = (*result["totals"], *totals)[:sides]  # Whoever joined since has none.
    finished = deciding_hand is not None or bool(result or state[Kind.ENDED])
    finishers = seating.sides_in_game(deciding_hand or next_hand_id)
    ranking = places(totals, lowest_wins, finishers)
    bonuses = []
    if finished and not result:
        # Whoever reaches the target has won, whatever the bonuses come to.
        champion = ranking.index(1) if deciding_hand and options["end"] == "target" else None
        scores = [row.score for row in rows if row.counted]
        bonuses = [b for b in rules.end_bonuses(options, scores, totals, champion) if b.points]
        totals = tuple(map(sum, zip(totals, Score(bonuses).points(sides), strict=True)))
        if champion is None:
            ranking = places(totals, lowest_wins, finishers)
    return Sheet(
        rules=rules,
        options=options,
        seating=seating,
        rows=rows,
        totals=totals,
        bonuses=bonuses,
        places=ranking,
        played=played,
        reached_limit=deciding_hand is not None,
        from_paper=result is not None,
        next=None if finished else _next_deal(setup, options, seating, rows, state),
        next_hand_id=next_hand_id,
    )


def sheet_at(setup: Setup, entries: Sequence[Entry], revision: int) -> Sheet:
    """The game as it stood at an earlier revision, with the seats that it had then."""
    until_then = [entry for entry in entries if entry.revision <= revision]
    founders = setup.names[: len(setup.names) - len(log.current(entries)[Kind.JOINED])]
    latecomers = (arrival["name"] for arrival in log.current(until_then)[Kind.JOINED].values())
    return replay(replace(setup, names=(*founders, *latecomers)), until_then)


def score_hand(rules: RuleSet, options: Options, seating: Seating, hand: Hand) -> Score:
    score = Score() if hand.void else rules.score(options, seating, hand)
    adjustments = [
        Line(side, ADJUST.label, facts["adjust"])
        for side, facts in enumerate(hand.sides)
        if facts.get("adjust")
    ]
    if not adjustments:
        return score
    return replace(score, lines=[*score.lines, *adjustments], working="")


def dealer_after(
    rules: RuleSet, options: Options, seating: Seating, hand: Hand, score: Score
) -> int:
    return hand.dealer if hand.void else rules.next_dealer(options, seating, hand, score)


def places(totals: Sequence[int], lowest_wins: bool, finishers: Collection[int]) -> tuple[int, ...]:
    """Level totals share a place (1, 1, 3), and whoever did not see the game out comes last."""
    keys = [
        (side not in finishers, total if lowest_wins else -total)
        for side, total in enumerate(totals)
    ]
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def _is_over(options: Options, totals: Sequence[int], played: int, lowest_wins: bool) -> bool:
    if options["end"] == "hands":
        return bool(played >= options["limit"])
    if options["end"] == "open" or max(totals, default=0) < options["limit"]:
        return False
    # A tie for the win plays on.
    return totals.count(min(totals) if lowest_wins else max(totals)) == 1


def _seating(setup: Setup, state: State) -> Seating:
    joined = state[Kind.JOINED]
    order = [seat for seat in range(len(setup.names)) if seat not in joined]
    for seat, arrival in joined.items():
        order.insert(order.index(arrival["behind"]) + 1, seat)
    away = state[Kind.AWAY]
    return Seating(
        names=setup.names,
        sides=setup.rules.sides(len(setup.names)),
        order=tuple(order),
        joined={seat: arrival["after"] for seat, arrival in joined.items()},
        left={seat: absence["after"] for seat, absence in away.items() if absence["left"]},
        resting=frozenset(seat for seat, absence in away.items() if not absence["left"]),
    )


def _next_deal(
    setup: Setup, options: Options, seating: Seating, rows: Sequence[Row], state: State
) -> Deal:
    chosen = state[Kind.DEALER].get(0)
    last = rows[-1] if rows else None
    if chosen and chosen["after"] >= (last.id if last else 0):
        due = chosen["seat"]
    elif last is None:
        due = setup.first_dealer
    else:
        due = dealer_after(setup.rules, options, seating, last.hand, last.score)
    dealer = seating.dealer_from(due)
    cards = setup.rules.cards_each(options, len(seating.playing))
    return Deal(dealer, seating.left_of(dealer), cards)
