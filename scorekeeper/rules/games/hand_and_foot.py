"""Hand and Foot: Canasta with two hands each, over four rounds."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Problem
from scorekeeper.rules.deck import check_left
from scorekeeper.rules.facts import LEFT, MELDED, OUT, ROUND, Number
from scorekeeper.rules.formula import ByFormula, Formula, Term
from scorekeeper.rules.games.canasta import (
    GOING_OUT,
    MIXED,
    MIXED_BONUS,
    NATURAL,
    NATURAL_BONUS,
    RED_THREE,
    RED_THREES,
    ask_about_canastas,
    check_red_threes,
    first_meld,
    screen_with,
    worth,
)
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import TEAMS, Option, Options, round_options
from scorekeeper.rules.questions import ask_about_articles, ask_unless_fives
from scorekeeper.rules.ruleset import Ending, Round, RuleSet, State
from scorekeeper.rules.teams import check_teams, has_teams, team_seats

CARDS_EACH = 11  # In the hand, and as many in the foot.
ROUNDS = [Round(CARDS_EACH, first_meld(least)) for least in (50, 90, 120, 150)]

WILD = Number("wild", msg("Wild canastas"), high=99)
WILD_BONUS = Option("wild_bonus", msg("A wild canasta"), 1500)

OPTIONS = (
    *round_options(len(ROUNDS)),
    TEAMS,
    NATURAL_BONUS,
    MIXED_BONUS,
    WILD_BONUS,
    replace(RED_THREE, default=-500, low=-limits.NUMBER),
    GOING_OUT,
)


def formula(options: Options) -> Formula:
    terms = [
        Term(NATURAL, NATURAL_BONUS.of(options)),
        Term(MIXED, MIXED_BONUS.of(options)),
        Term(WILD, WILD_BONUS.of(options)),
        Term(RED_THREES, RED_THREE.of(options)),
        Term(MELDED),
        Term(LEFT, -1),
    ]
    return Formula(terms, GOING_OUT.of(options))


def check(state: State, hand: Hand) -> Iterator[Problem]:
    yield from check_left(state.seating, hand)
    yield from check_red_threes(hand)


def questions(state: State, hand: Hand) -> Iterator[Problem]:
    yield from ask_about_articles(state, hand)
    yield from ask_unless_fives(MELDED, LEFT)(state, hand)
    yield from ask_about_canastas(state, hand, NATURAL, MIXED, WILD)


HAND_AND_FOOT = RuleSet(
    key="hand_and_foot",
    name=msg("Hand and Foot"),
    summary=msg("Canasta with a second hand, in four rounds"),
    pictures={"": "7♣ 7♦"},
    players=range(2, 7),
    options=OPTIONS,
    hand_facts=(OUT, ROUND),
    side_facts=(NATURAL, MIXED, WILD, RED_THREES, MELDED, LEFT),
    check=check,
    score=ByFormula(formula),
    screen=lambda options: screen_with((NATURAL, MIXED, WILD, RED_THREES)),
    questions=questions,
    ending=Ending(is_optional=True),
    worth=worth,
    rounds=lambda options: ROUNDS,
    sides=team_seats,
    has_fixed_seats=has_teams,
    needs=lambda players: {TEAMS.name: 2} if players in (4, 6) else {},
    check_table=check_teams,
)
