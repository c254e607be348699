"""What a game must tell the shared code about itself, and what it is told in return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from scorekeeper.cards.card import Card, Pile, Rank
from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem
from scorekeeper.rules.facts import ADJUST, DEALER, NOTE, ROUND, SITS_OUT, VOID, AnyFact, Flag
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import END, LIMIT, AnyOption, Options
from scorekeeper.rules.rounds import Played
from scorekeeper.rules.score import Line, Score
from scorekeeper.rules.screen import Screen
from scorekeeper.rules.seating import Seating, Sides, each_alone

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
    rounds: Played = 0
    last_counted: int = 0  # A hand id.
    over: bool = False

    def remembered(self, name: str) -> tuple[int, ...]:
        """0 for each side until the game has remembered something else."""
        return self.memory.get(name, (0,) * len(self.totals))


def total_only(options: Options, round_number: int, fact: str, pile: Pile) -> int:
    return pile if isinstance(pile, int) else 0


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


@dataclass(frozen=True)
class Round:
    cards_each: int
    note: Message  # What the table must know, such as the contract.
    wild: Rank | None = None

    @property
    def wild_card(self) -> Card | None:
        return None if self.wild is None else Card(self.wild)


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
    screen: Callable[[Options], Screen]
    # The texts that its part of `static/js/rules/games.js` needs. It fills them in itself.
    words: Callable[[Options], Mapping[str, Message | Sequence[Message]]] = lambda options: {}
    # Warnings for a person at a page alone: what they entered is valid, but may not be meant.
    questions: Callable[[State, Hand], Iterable[Problem]] = lambda state, hand: ()
    ending: Ending | None = None
    # By each choice of the option "preset", the options that it sets. All set the same ones.
    presets: Mapping[str, Options] = field(default_factory=dict)
    # The presets that people know as games of their own, each with its line for the chooser.
    known_presets: Mapping[str, Message] = field(default_factory=dict)
    # The two cards that stand for it in the chooser: under "", and under each known preset.
    pictures: Mapping[str, str] = field(default_factory=lambda: {"": "A♠ K♥"})
    # For this many players.
    sides: Callable[[Options, int], Sides] = lambda options, players: each_alone(players)
    # Whether nobody can join, sit out or leave.
    has_fixed_seats: Callable[[Options], bool] = lambda options: False
    # What a pile is worth in this round, as the named fact.
    worth: Callable[[Options, int, str, Pile], int] = total_only
    # A game with the fact `round` lists its rounds, and any other says how many cards are dealt.
    rounds: Callable[[Options], Sequence[Round]] = lambda options: ()
    cards_each: Callable[[Options, int], int | None] = lambda options, players: None
    # The options that this many players usually play under.
    needs: Callable[[int], Options] = lambda players: {}
    # Why this many players cannot play under these options.
    check_table: Callable[[Options, int], Iterable[Problem]] = lambda options, players: ()
    next_dealer: Callable[[State, Hand, Score], int] = deal_passes_left
    # What follows from a hand's points, adjustments included, whether it is void or not.
    settle: Callable[[State, Hand, Score], Score] = lambda state, hand, score: score
    check_settling: Callable[[State, Hand, Score], Iterable[Problem]] = lambda *given: ()
    # The memory after a hand, void or not.
    remember: Callable[[State, Hand, Score], Memory] = lambda state, hand, score: {}
    # The sides that are dealt no more hands.
    eliminated: Callable[[Memory], frozenset[int]] = lambda memory: frozenset()
    way_back: Flag | None = None  # On the hand that put a side out, it keeps the side in.
    # Asked after each hand.
    is_over: Callable[[State], bool] = reached_the_limit
    lowest_wins: Callable[[Options], bool] = lambda options: False
    # A side's key for the places, lowest first. Equal keys share a place.
    rank: Callable[[State, int], tuple[int, ...]] = by_total
    # How places go, where `rank` does not go by the totals alone. See `exchange/sheets/own.py`.
    placing: Message | None = None
    # What each side works through at its own pace, and how far one has come.
    stages: Sequence[Message] = ()
    progress: Callable[[State, int], Message | None] = lambda state, side: None
    # What a hand meant for a side, where that is more than its points and flags tell.
    remark: Callable[[State, Hand, int], Message | None] = lambda state, hand, side: None
    # Given the side that reached the target, if one did.
    end_bonuses: Callable[[State, int | None], Iterable[Line]] = lambda state, champion: ()
    # What a side must bear in mind in the next hand.
    reminder: Callable[[State, int], Message | None] = lambda state, side: None
    # What the API tells of a side besides its total and place.
    side_fields: Callable[[State, int], Mapping[str, object]] = lambda state, side: {}

    @cached_property
    def has_rounds(self) -> bool:
        return ROUND in self.hand_facts

    def round(self, options: Options, number: int) -> Round:
        """The last one repeats if the game is made longer, as after a tie."""
        rounds = self.rounds(options)
        return rounds[min(number, len(rounds)) - 1]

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
