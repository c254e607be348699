"""One step of a game: the state before a hand and the hand in, the state after it out."""

from dataclasses import dataclass, replace

from scorekeeper.rules.facts import ADJUST, LEFT, SITS_OUT
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.rounds import is_past_the_last, with_round
from scorekeeper.rules.ruleset import Counts, State
from scorekeeper.rules.score import Line, Score


@dataclass(frozen=True, slots=True)
class Row:
    """A hand as the score sheet has it."""

    hand: Hand
    score: Score
    points: tuple[int, ...]
    counted: bool  # False for a hand after the end, or in a round past the last.
    state: State  # After the hand, so that a replay can go on from here.

    @property
    def id(self) -> int:
        return self.hand.id

    @property
    def number(self) -> int | None:
        """Its round, or in a game without rounds, its place. Void hands have none."""
        return None if self.hand.void else self.hand.round or self.state.numbered

    @property
    def totals(self) -> tuple[int, ...]:
        return self.state.totals


def step(state: State, hand: Hand) -> tuple[State, Row]:
    rules, sides = state.rules, len(state.totals)
    hand = hand.with_sides(sides)
    score = rules.settle(state, hand, score_hand(state, hand))
    points = score.points(sides)
    dealer = hand.dealer if hand.void else rules.next_dealer(state, hand, score)
    numbered = state.numbered + (not hand.void)
    rounds = with_round(state.rounds, hand.round)
    # Rounds can be entered out of order, so a game that is cut short may not be over at this one.
    counted = not state.over and not is_past_the_last(state.options, hand.round)
    if not counted:
        after = replace(state, dealer=dealer, numbered=numbered, rounds=rounds)
    else:
        memory, seating = rules.remember(state, hand, score), state.seating
        out = rules.eliminated(memory)
        after = State(
            rules,
            state.options,
            seating if out == seating.out else replace(seating, out=out),
            dealer=dealer,
            totals=tuple(map(sum, zip(state.totals, points, strict=True))),
            counts=tuple(_counts(state, hand, score, *each) for each in enumerate(points)),
            memory=memory,
            numbered=numbered,
            played=state.played + (not hand.void),
            rounds=rounds,
            last_counted=hand.id,
        )
        if rules.is_over(after):
            after = replace(after, over=True)
    return after, Row(hand, score, points, counted, after)


def score_hand(state: State, hand: Hand) -> Score:
    score = Score() if hand.void else state.rules.score(state, hand)
    adjustments = [
        Line(side, ADJUST.label, points)
        for side, facts in enumerate(hand.sides)
        if (points := ADJUST.of(facts))
    ]
    if adjustments:
        score = replace(score, lines=[*score.lines, *adjustments], working="")
    # A correction can put someone out before hands that they did play.
    if (out := state.seating.out) and not state.over:
        lines = [line for line in score.lines if line.side not in out]
        score = replace(score, lines=lines, winner=None if score.winner in out else score.winner)
    return score


def _counts(state: State, hand: Hand, score: Score, side: int, points: int) -> Counts:
    before, facts = state.counts[side], hand.sides[side]
    if hand.void or SITS_OUT.is_in(facts) or side in state.seating.out:
        return before
    rules, options = state.rules, state.options
    won = score.winner == side
    was_caught = LEFT.is_in(facts) and hand.out != side
    left = rules.worth(options, hand.round, LEFT.name, LEFT.of(facts)) if was_caught else 0
    return Counts(
        before.hands + 1,
        before.hands_won + won,
        before.rummies + (won and score.went_rummy),
        before.left_total + left,
        before.left_hands + was_caught,
        0 if rules.lowest_wins(options) else max(before.best_hand, points),
    )
