"""Telling which games in a file are known already. Pure, and linear in the hands."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

# So many equal hands in a row are no coincidence.
TELLING = 3

SortedPoints = tuple[int, ...]


class Scores(NamedTuple):
    """A game in a form for comparing: players sorted by name key, and blanks as 0."""

    day: date | None
    players: tuple[str, ...]
    hands: Sequence[SortedPoints]


def scores_of(
    day: date | None, keys: Sequence[str], hands: Iterable[Sequence[int | None]]
) -> Scores:
    order = sorted(range(len(keys)), key=keys.__getitem__)
    lines = [tuple(hand[seat] or 0 for seat in order) for hand in hands]
    return Scores(day, tuple(sorted(keys)), lines)


class Likeness(Enum):
    CONTAINED = auto()  # The known game has all its hands.
    GROWN = auto()  # It goes on where the known game stops.
    FORKED = auto()  # They begin alike, and then differ.


class Match(NamedTuple):
    likeness: Likeness
    game: int
    shared: int  # Hands.


class _Copy(NamedTuple):
    game: int
    day: date | None


@dataclass(eq=False, slots=True)
class _Node:
    """A run of hands from the start of a game."""

    after: dict[SortedPoints, "_Node"] = field(default_factory=dict)
    ending: list[_Copy] = field(default_factory=list)
    passing: list[_Copy] = field(default_factory=list)


class KnownGames:
    """A tree of hands for each set of players. Games are numbered by whoever adds them."""

    def __init__(self) -> None:
        self._roots: dict[tuple[str, ...], _Node] = defaultdict(_Node)

    def add(self, game: int, scores: Scores) -> None:
        """A game may be added in several forms, and is then known by any of them."""
        copy, node = _Copy(game, scores.day), self._roots[scores.players]
        for hand in scores.hands:
            node.passing.append(copy)
            node = node.after.get(hand) or node.after.setdefault(hand, _Node())
        node.ending.append(copy)

    def match(self, in_file: Sequence[Scores]) -> list[Match | None]:
        """A known game matches at most one game of a file. The closest are tried first."""
        claims = _Claims()
        paths = [self._path(scores) for scores in in_file]
        matches: list[Match | None] = [None] * len(in_file)
        for test in (_same, _same_but_for_a_date, _longer_or_shorter, _forked):
            for index, scores in enumerate(in_file):
                matches[index] = matches[index] or test(claims, scores, paths[index])
        return matches

    def _path(self, scores: Scores) -> list[_Node]:
        """The nodes after no hand, one hand and so on, for as long as some known game agrees."""
        path = [self._roots[scores.players]]
        for hand in scores.hands:
            if hand not in path[-1].after:
                break
            path.append(path[-1].after[hand])
        return path


class _Claims:
    """Hands out each game once. The queues spare a search through thousands of equal games."""

    def __init__(self) -> None:
        self._taken: set[int] = set()
        self._queues: dict[int, dict[date | str | None, deque[int]]] = {}

    def take(self, copies: list[_Copy], day: date | None, undated_too: bool) -> int | None:
        if not copies:
            return None
        queues = self._queues_of(copies)
        wanted = [day, "any" if day is None else None] if undated_too else [day]
        for queue in filter(None, map(queues.get, wanted)):
            while queue:
                if (game := queue.popleft()) not in self._taken:
                    self._taken.add(game)
                    return game
        return None

    def _queues_of(self, copies: list[_Copy]) -> dict[date | str | None, deque[int]]:
        if id(copies) not in self._queues:
            queues = self._queues[id(copies)] = defaultdict(deque)
            for game, day in copies:
                queues[day].append(game)
                queues["any"].append(game)
        return self._queues[id(copies)]


def _same(
    claims: _Claims, scores: Scores, path: list[_Node], undated_too: bool = False
) -> Match | None:
    shared = len(path) - 1
    if shared < len(scores.hands):
        return None
    game = claims.take(path[-1].ending, scores.day, undated_too)
    return None if game is None else Match(Likeness.CONTAINED, game, shared)


def _same_but_for_a_date(claims: _Claims, scores: Scores, path: list[_Node]) -> Match | None:
    return _same(claims, scores, path, undated_too=True)


def _longer_or_shorter(claims: _Claims, scores: Scores, path: list[_Node]) -> Match | None:
    shared, day = len(path) - 1, scores.day
    # One hand with no date says too little to be passed over as the start of a known game.
    if shared == len(scores.hands) and (day or shared > 1):
        game = claims.take(path[-1].passing, day, shared >= TELLING)
        if game is not None:
            return Match(Likeness.CONTAINED, game, shared)
    for length in range(min(shared, len(scores.hands) - 1), 0, -1):
        game = claims.take(path[length].ending, day, length >= TELLING)
        if game is not None:
            return Match(Likeness.GROWN, game, length)
    return None


def _forked(claims: _Claims, scores: Scores, path: list[_Node]) -> Match | None:
    shared = len(path) - 1
    game = claims.take(path[-1].passing, scores.day, True) if shared >= TELLING else None
    return None if game is None else Match(Likeness.FORKED, game, shared)
