"""What a game must tell the shared code about itself, and what it is told in return."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scorekeeper.cards.card import Pile
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem
from scorekeeper.rules.facts import ADJUST, DEALER, NOTE, SITS_OUT, VOID, AnyFact
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import END, LIMIT, AnyOption, Options
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.seating import Seating, each_alone

# What one game keeps from hand to hand besides the totals: by name, a number for each side.
Memory = Mapping[str, tuple[int, ...]]


class Counts(NamedTuple):
    """Of one side's hands so far."""

    hands: int = 0
    hands_won: int = 0
    rummies: int = 0
    left_total: int = 0  # What its cards left came to, in `left_hands` hands.
    left_hands: int = 0
    best_hand: int = 0  # 0 where the lowest total wins.


@dataclass(frozen=True, slots=True)
class State:
    """All that a game remembers between two hands. Hands after the end leave the scores alone."""

    rules: "RuleSet"
    options: Options
    seating: Seating
    dealer: int  # Whose turn it is, even if they are away.
    totals: tuple[int, ...]
    counts: tuple[Counts, ...]
    memory: Memory = field(default_factory=dict)
    numbered: int = 0  # Hands that were not void.
    played: int = 0  # Those of them that count.
    last_counted: int = 0  # A hand id.
    over: bool = False

    def remembered(self, name: str) -> tuple[int, ...]:
        """0 for each side until the game has remembered something else."""
        return self.memory.get(name, (0,) * len(self.totals))


def deal_passes_left(state: State, hand: Hand, score: Score) -> int:
    return state.seating.left_of(hand.dealer)


def reached_the_limit(state: State) -> bool:
    end, limit = END.of(state.options), LIMIT.of(state.options)
    if end != "target":
        return end == "hands" and state.played >= limit
    totals = [state.totals[side] for side in state.seating.sides_in_game(state.last_counted)]
    if max(totals, default=0) < limit:
        return False
    # A tie for the win plays on.
    return totals.count(min(totals) if state.rules.lowest_wins(state.options) else max(totals)) == 1


def by_total(state: State, side: int) -> tuple[int, ...]:
    total = state.totals[side]
    return (total if state.rules.lowest_wins(state.options) else -total,)


@dataclass(frozen=True)
class Ending:
    """The words for whoever ends a hand, in a game that has the fact `out`."""

    question: Message = field(default_factory=lambda: msg("Who went out?"))
    verb: Message = field(default_factory=lambda: msg("went out"))
    is_optional: bool = False  # The stock can run out first.


@dataclass(frozen=True, eq=False)
class RuleSet:
    """One game. Void hands, adjustments, sitting out and leavers are not its concern.

    A function that is given a hand is also given the state before that hand.
    """

    key: str
    name: Message
    summary: Message  # How it scores, in a line, for someone choosing a game.
    players: range
    options: tuple[AnyOption, ...]
    hand_facts: tuple[AnyFact, ...]
    side_facts: tuple[AnyFact, ...]
    # Problems with a hand whose facts could all be read.
    check: Callable[[State, Hand], Iterable[Problem]]
    # Must accept any hand that `check` ever let through, in any later state.
    score: Callable[[State, Hand], Score]
    # Warnings for a person at a page alone: what they entered is valid, but may not be meant.
    questions: Callable[[State, Hand], Iterable[Problem]] = lambda state, hand: ()
    ending: Ending | None = None
    # By each choice of the option "preset", the options that it sets. All set the same ones.
    presets: Mapping[str, Options] = field(default_factory=dict)
    # The presets that people know as games of their own, each with its line for the chooser.
    known_presets: Mapping[str, Message] = field(default_factory=dict)
    # The seats of each side, for this many players.
    sides: Callable[[int], tuple[tuple[int, ...], ...]] = each_alone
    has_fixed_seats: bool = False  # Nobody can join, sit out or leave.
    # What a pile is worth as the named fact.
    worth: Callable[[Options, str, Pile], int] = lambda options, fact, pile: 0
    cards_each: Callable[[Options, int], int | None] = lambda options, players: None
    # The options that this many players usually play under.
    needs: Callable[[int], Options] = lambda players: {}
    # Why this many players cannot play under these options.
    check_table: Callable[[Options, int], Iterable[Problem]] = lambda options, players: ()
    next_dealer: Callable[[State, Hand, Score], int] = deal_passes_left
    # The memory after a hand, void or not, that gave these points.
    remember: Callable[[State, Hand, tuple[int, ...]], Memory] = lambda state, hand, points: {}
    # Asked after each hand.
    is_over: Callable[[State], bool] = reached_the_limit
    lowest_wins: Callable[[Options], bool] = lambda options: False
    # A side's key for the places, lowest first. Equal keys share a place.
    rank: Callable[[State, int], tuple[int, ...]] = by_total
    # Given the side that reached the target, if one did.
    end_bonuses: Callable[[State, int | None], Iterable[Line]] = lambda state, champion: ()
    # What a side must bear in mind in the next hand.
    reminder: Callable[[State, int], Message | None] = lambda state, side: None

    @cached_property
    def option(self) -> dict[str, AnyOption]:
        return {option.name: option for option in self.options}

    @cached_property
    def hand_fact(self) -> dict[str, AnyFact]:
        return {fact.name: fact for fact in (*self.hand_facts, DEALER, VOID, NOTE)}

    @cached_property
    def kinds(self) -> set[str]:
        return {fact.kind for fact in (*self.hand_facts, *self.side_facts)}

    @cached_property
    def side_fact(self) -> dict[str, AnyFact]:
        return {fact.name: fact for fact in (*self.side_facts, ADJUST, SITS_OUT)}
