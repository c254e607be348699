"""The replay: a game's set-up and log in, its score sheet out."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.rules.entries import (
    Absence,
    Arrival,
    ChangedOptions,
    ChosenDealer,
    Ended,
    Entry,
    GameNote,
    Kind,
    PaperResult,
    SeatOrder,
    SettledTie,
)
from scorekeeper.rules.fold import Row, step
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import END, Options
from scorekeeper.rules.rounds import first_open
from scorekeeper.rules.ruleset import Counts, Round, RuleSet, State
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.seating import Seating
from scorekeeper.rules.setup import Setup


@dataclass(frozen=True)
class Deal:
    dealer: int
    starts: int
    cards_each: int | None
    number: int  # The hand's round, or in a game without rounds, its place.
    round: Round | None = None


@dataclass(frozen=True)
class Sheet:
    setup: Setup
    log: Log = field(compare=False, repr=False)
    start: State
    rows: Sequence[Row]
    totals: tuple[int, ...]
    bonuses: Sequence[Line]  # Given at the end. They are in the totals, but in no row.
    places: tuple[int, ...]
    next: Deal | None
    tied: tuple[int, ...]  # The sides that ended level for the win, even if that has been settled.
    # In a finished game, the sides that took no part in it. They come last, and have no result.
    unplaced: frozenset[int]

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

    @property
    def options(self) -> Options:
        return self.start.options

    @property
    def seating(self) -> Seating:
        return self.state.seating

    @property
    def state(self) -> State:
        """After the last hand."""
        return self.rows[-1].state if self.rows else self.start

    @property
    def played(self) -> int:
        return self.state.played

    @property
    def from_paper(self) -> bool:
        """Whether the totals were typed in, so that no hand counts."""
        return self.start.over

    @property
    def reached_limit(self) -> bool:
        return self.state.over and not self.from_paper

    @property
    def finished(self) -> bool:
        return self.next is None

    @property
    def blank(self) -> bool:
        """Whether nothing at all has been scored. Totals from paper are a score, even 0 and 0."""
        scored = self.played or any(self.totals[side] for side in self.placed)
        return not scored and not self.from_paper

    @property
    def placed(self) -> list[int]:
        return [side for side in range(len(self.totals)) if side not in self.unplaced]

    @property
    def leaders(self) -> list[int]:
        return [side for side, place in enumerate(self.places) if place == 1]

    @property
    def is_settled(self) -> bool:
        """Whether the winner was named after a tie."""
        return bool(self.tied) and len(self.leaders) == 1

    @property
    def note(self) -> str:
        note = self.log.get(GameNote)
        return note.text if note else ""

    @property
    def last_hand_id(self) -> int | None:
        return self.rows[-1].id if self.rows else None

    @property
    def next_hand_id(self) -> int:
        return self.log.last_hand_id + 1

    def count_before(self, hand_id: int) -> int:
        """How many rows there are before the place of this id."""
        return bisect_left(self.rows, hand_id, key=lambda row: row.id)

    def row_from(self, hand_id: int) -> Row | None:
        """The row with this id, or else the first after it."""
        index = self.count_before(hand_id)
        return self.rows[index] if index < len(self.rows) else None

    def row(self, hand_id: int) -> Row | None:
        row = self.row_from(hand_id)
        return row if row and row.id == hand_id else None

    def state_before(self, hand_id: int) -> State:
        count = self.count_before(hand_id)
        return self.rows[count - 1].state if count else self.start

    def extended(self, entries: Iterable[Entry]) -> "Sheet":
        return replay(self.setup, self.log.extended(entries), self)

    def at(self, revision: int) -> "Sheet":
        """The game as it stood at an earlier revision, with the seats that it had then."""
        log = self.log.until(revision)
        latecomers = (arrival.name for arrival in log.every(Arrival).values())
        names = (*self.setup.names[: self.seating.founders], *latecomers)
        return replay(replace(self.setup, names=names), log)


def replay(setup: Setup, log: Log, earlier: Sheet | None = None) -> Sheet:
    """With the same game's sheet from `earlier` in the log, only what has changed is replayed."""
    start = _start(setup, log)
    if earlier and earlier.start == start:
        changed = [e.number for e in log.since(earlier.log.revision) if e.kind == Kind.HAND]
        kept = earlier.count_before(min(changed)) if changed else len(earlier.rows)
        rows = list(earlier.rows[:kept])
        ids = sorted({*changed, *(row.id for row in earlier.rows[kept:])})
        hands: Iterable[Hand] = filter(None, (log.get(Hand, hand_id) for hand_id in ids))
    else:
        rows, hands = [], log.every(Hand).values()
    state = rows[-1].state if rows else start
    for hand in hands:
        state, row = step(state, hand)
        rows.append(row)

    finished = state.over or log.get(Ended) is not None
    deal = None if finished else _next_deal(state, log)
    unplaced = _unplaced(state, log) if finished else frozenset()
    totals, bonuses, places = _result(state, log, finished, unplaced)
    leaders = tuple(side for side, place in enumerate(places) if place == 1)
    tied = leaders if finished and len(leaders) > 1 else ()
    settled = log.get(SettledTie)
    if settled and settled.tied == tied and state.last_counted <= settled.after:
        places = _ranked([(place, side != settled.winner) for side, place in enumerate(places)])
    return Sheet(setup, log, start, rows, totals, bonuses, places, deal, tied, unplaced)


def _start(setup: Setup, log: Log) -> State:
    seating = _seating(setup, log)
    sides = len(seating.sides)
    return State(
        setup.rules,
        setup.options_after(log.get(ChangedOptions)),
        seating,
        dealer=setup.first_dealer or 0,
        totals=(0,) * sides,
        counts=(Counts(),) * sides,
        over=log.get(PaperResult) is not None,
    )


def _seating(setup: Setup, log: Log) -> Seating:
    # While a join is being undone, its seat is gone before the log says so.
    joined = {seat: each for seat, each in log.every(Arrival).items() if seat < len(setup.names)}
    away = log.every(Absence)
    if chosen := log.get(SeatOrder):
        order = [seat for seat in chosen.order if seat < len(setup.names)]
    else:
        order = [seat for seat in range(len(setup.names)) if seat not in joined]
    for seat, arrival in joined.items():
        if seat not in order:
            order.insert(order.index(arrival.behind) + 1, seat)
    return Seating(
        names=setup.names,
        sides=setup.rules.sides(setup.options, len(setup.names)),
        order=tuple(order),
        joined={seat: arrival.after for seat, arrival in joined.items()},
        left={seat: absence.after for seat, absence in away.items() if absence.left},
        resting=frozenset(seat for seat, absence in away.items() if not absence.left),
    )


def idle_sides(state: State) -> list[int]:
    """Those who have played no hand. Whoever began the game and then left has lost it instead."""
    seating = state.seating
    return [
        side
        for side, (seat, *_) in enumerate(seating.sides)
        if not state.counts[side].hands and (seat in seating.joined or seat not in seating.left)
    ]


def _unplaced(state: State, log: Log) -> frozenset[int]:
    seating, paper = state.seating, log.get(PaperResult)
    if paper:  # Whoever has joined since has no total on it.
        return frozenset(range(len(paper.totals), len(seating.sides)))
    unplaced = frozenset(
        side for side in idle_sides(state) if state.played or side in seating.joined
    )
    return unplaced if len(seating.sides) - len(unplaced) >= 2 else frozenset()


def _result(
    state: State, log: Log, finished: bool, unplaced: frozenset[int]
) -> tuple[tuple[int, ...], list[Line], tuple[int, ...]]:
    """The totals, the end bonuses that are in them, and the places."""
    sides, paper = len(state.totals), log.get(PaperResult)
    is_decided = state.over and not paper
    last = state.last_counted if is_decided else log.last_hand_id + 1
    # Someone who is out and then goes home has seen their game out.
    finishers = [*state.seating.sides_in_game(last), *state.seating.out]
    if paper:
        state = replace(state, totals=(*paper.totals, *state.totals)[:sides])
    places = _places(state, finishers, unplaced)
    if paper and paper.places:
        behind = (max(paper.places) + 1,) * sides
        places = _ranked([(place,) for place in (*paper.places, *behind)[:sides]])
    if paper or not finished:
        return state.totals, [], places
    # Whoever reaches the target has won, whatever the bonuses come to.
    champion = places.index(1) if is_decided and END.of(state.options) == "target" else None
    bonuses = [bonus for bonus in state.rules.end_bonuses(state, champion) if bonus.points]
    totals = tuple(map(sum, zip(state.totals, Score(bonuses).points(sides), strict=True)))
    if champion is None:
        places = _places(replace(state, totals=totals), finishers, unplaced)
    return totals, bonuses, places


def _places(state: State, finishers: Sequence[int], unplaced: frozenset[int]) -> tuple[int, ...]:
    """Whoever did not see the game out comes last of those who played."""
    return _ranked(
        [
            (side in unplaced, side not in finishers, *state.rules.rank(state, side))
            for side in range(len(state.totals))
        ]
    )


def _ranked(keys: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Level sides share a place: 1, 1, 3."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def _next_deal(state: State, log: Log) -> Deal:
    chosen, seating = log.get(ChosenDealer), state.seating
    due = chosen.seat if chosen and chosen.after >= state.last_counted else state.dealer
    dealer = seating.dealer_from(due)
    starts, rules = seating.left_of(dealer), state.rules
    if not rules.has_rounds:
        cards = rules.cards_each(state.options, len(seating.playing))
        return Deal(dealer, starts, cards, state.played + 1)
    number = first_open(state.rounds)
    this_round = rules.round(state.options, number)
    return Deal(dealer, starts, this_round.cards_each, number, this_round)
