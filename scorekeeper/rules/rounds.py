"""Games with rounds, in which each hand records the round that it was played as."""

from collections.abc import Iterable, Iterator

from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, error
from scorekeeper.rules.facts import ROUND
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import LIMIT, Options

# The rounds that have a hand are a set of bits, which a step can add to without copying a list.
Played = int


def with_round(played: Played, number: int) -> Played:
    return played | 1 << number if number else played


def without_round(played: Played, number: int) -> Played:
    return played & ~(1 << number)


def first_open(played: Played) -> int:
    """The lowest round that has no hand."""
    from_one = played | 1
    return (~from_one & from_one + 1).bit_length() - 1


def is_past_the_last(options: Options, number: int) -> bool:
    """A hand with no round has the number 0."""
    return number > 0 and number > LIMIT.of(options)


def check_round(options: Options, played: Played, number: int) -> Iterator[Problem]:
    if played >> number & 1:
        yield error(ROUND.name, _has_a_hand(number))
    elif is_past_the_last(options, number):
        message = msg("This game ends with round %(limit)s.", limit=LIMIT.of(options))
        yield error(ROUND.name, message)


def check_each_once(hands: Iterable[Hand]) -> Iterator[Problem]:
    """A hand that is brought back may find its round taken."""
    seen = set()
    for hand in hands:
        if hand.round in seen:
            yield error("", _has_a_hand(hand.round))
        elif hand.round:
            seen.add(hand.round)


def _has_a_hand(number: int) -> Message:
    return msg("Round %(number)s already has a hand. Correct or delete that one.", number=number)
