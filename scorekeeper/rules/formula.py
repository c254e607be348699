"""How most games score a hand: for each side, a weighted sum of its facts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.message import msg
from scorekeeper.rules.facts import Fact, OnePile
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import State
from scorekeeper.rules.score import Line, Score, best_scorer


class Term(NamedTuple):
    """A pile counts as its worth, and a flag as 1."""

    fact: OnePile | Fact[int]
    weight: int = 1
    cap: int | None = None


@dataclass(frozen=True)
class Formula:
    terms: Sequence[Term]
    going_out: int = 0


@dataclass(frozen=True)
class ByFormula:
    """A rule set's `score`, which the browser can follow with no code for the game."""

    formula_for: Callable[[Options], Formula]

    def __call__(self, state: State, hand: Hand) -> Score:
        """Where the lowest total wins, whoever goes out has won the hand."""
        formula = self.formula_for(state.options)
        lines = [line for side in hand.playing for line in _lines(formula, state, hand, side)]
        lines = [line for line in lines if line.points]
        if state.rules.lowest_wins(state.options):
            return Score(lines, hand.out)
        points = Score(lines).points(len(hand.sides))
        return Score(lines, best_scorer({side: points[side] for side in hand.playing}))


def _lines(formula: Formula, state: State, hand: Hand, side: int) -> Iterator[Line]:
    facts = hand.sides[side]
    for fact, weight, cap in formula.terms:
        if isinstance(fact, OnePile):
            amount = state.rules.worth(state.options, hand.round, fact.name, fact.of(facts))
        else:
            amount = fact.of(facts)
        if cap is not None and amount > cap:
            yield Line(
                side, msg("%(fact)s, at most %(cap)s", fact=fact.label, cap=cap), weight * cap
            )
        else:
            yield Line(side, fact.label, weight * amount)
    yield Line(side, msg("Going out"), formula.going_out * (side == hand.out))
