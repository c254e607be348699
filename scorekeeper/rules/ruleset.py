"""What a game must tell the shared code about itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.cards.card import Pile
from scorekeeper.message import Message, msg
from scorekeeper.rules.facts import ADJUST, DEALER, NOTE, SITS_OUT, VOID, Fact, FactKind
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import Option, Options
from scorekeeper.rules.problems import Problem
from scorekeeper.rules.seating import Seating, each_alone


@dataclass(frozen=True)
class Line:
    """One step of a side's arithmetic, such as "Going rummy ×2: 17"."""

    side: int
    label: Message
    points: int


@dataclass(frozen=True)
class Score:
    lines: Sequence[Line] = ()
    winner: int | None = None
    mark: Message | None = None  # A short tag for the sheet, such as "×2".
    working: str = ""  # The sum on one line, where it fits on one.
    name: Message | None = None  # What such a result is called, such as "Undercut".
    notes: Sequence[Message] = ()  # How the app came to a figure that nobody entered.

    def points(self, sides: int) -> tuple[int, ...]:
        points = [0] * sides
        for line in self.lines:
            points[line.side] += line.points
        return tuple(points)


def best_scorer(points: Mapping[int, int]) -> int | None:
    """The one side with the most points in a hand, if there is just one."""
    most = max(points.values())
    best = [side for side, scored in points.items() if scored == most]
    return best[0] if len(best) == 1 else None


def deal_passes_left(options: Options, seating: Seating, hand: Hand, score: Score) -> int:
    return seating.left_of(hand.dealer)


@dataclass(frozen=True)
class Ending:
    """The words for whoever ends a hand, in a game that has the fact `out`."""

    question: Message = field(default_factory=lambda: msg("Who went out?"))
    verb: Message = field(default_factory=lambda: msg("went out"))
    is_optional: bool = False  # The stock can run out first.


@dataclass(frozen=True)
class RuleSet:
    """One game. Void hands, adjustments, sitting out, limits and places are not its concern."""

    key: str
    name: Message
    summary: Message  # How it scores, in a line, for someone choosing a game.
    players: range
    options: tuple[Option, ...]
    hand_facts: tuple[Fact, ...]
    side_facts: tuple[Fact, ...]
    # Problems with a hand whose facts could all be read.
    check: Callable[[Options, Seating, Hand], Iterable[Problem]]
    # Must accept any hand that `check` ever let through, under any later seating.
    score: Callable[[Options, Seating, Hand], Score]
    # Warnings for a person at a page alone: what they entered is valid, but may not be meant.
    questions: Callable[[Options, Seating, Hand], Iterable[Problem]] = (
        lambda options, seating, hand: ()
    )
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
    # The options that this many players cannot do without.
    needs: Callable[[int], Options] = lambda players: {}
    # Why this many players cannot play under these options.
    check_table: Callable[[Options, int], Iterable[Problem]] = lambda options, players: ()
    next_dealer: Callable[[Options, Seating, Hand, Score], int] = deal_passes_left
    lowest_wins: Callable[[Options], bool] = lambda options: False
    # From the counted hands, the totals, and the side that reached the target if one did.
    end_bonuses: Callable[[Options, Sequence[Score], Sequence[int], int | None], Iterable[Line]] = (
        lambda options, scores, totals, champion: ()
    )
    # What a side with this total must bear in mind in the next hand.
    reminder: Callable[[Options, int], Message | None] = lambda options, total: None

    @cached_property
    def option(self) -> dict[str, Option]:
        return {option.name: option for option in self.options}

    @cached_property
    def hand_fact(self) -> dict[str, Fact]:
        return {fact.name: fact for fact in (*self.hand_facts, DEALER, VOID, NOTE)}

    @cached_property
    def kinds(self) -> set[FactKind]:
        return {fact.kind for fact in (*self.hand_facts, *self.side_facts)}

    @cached_property
    def side_fact(self) -> dict[str, Fact]:
        return {fact.name: fact for fact in (*self.side_facts, ADJUST, SITS_OUT)}
