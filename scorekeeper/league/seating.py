"""Seating a round: how many tables, who sits out, and who plays with and against whom."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import gcd
from random import Random

from scorekeeper.league import memory
from scorekeeper.league.grouping import Costs, split
from scorekeeper.league.memory import PastRound
from scorekeeper.league.terms import LeftOver
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.seating import Sides

Team = Sequence[int]  # The players who share a score, if only one.


@dataclass(frozen=True)
class Layout:
    """The tables that a season allows."""

    table_size: int
    sides: Mapping[int, Sides]  # For each size that can be played.
    left_over: LeftOver = "alone"

    def team_size(self, table_size: int) -> int:
        return len(self.sides[table_size][0])

    @property
    def has_partners(self) -> bool:
        return self.team_size(self.table_size) > 1

    def sizes(self, players: int) -> list[int]:
        """With partners, as many full tables as there can be, so that few go without one."""
        full, rest = divmod(players, self.table_size)
        if not self.has_partners or not full:
            return table_sizes(players, self.table_size, list(self.sides))
        smaller = [
            size
            for size in self.sides
            if size < self.table_size and (self.left_over == "alone" or self.team_size(size) > 1)
        ]
        # One who is left over has nobody to play, unless a full table is broken up.
        ways = (
            [self.table_size] * tables + self._seat_rest(others, smaller)
            for tables, others in ((full, rest), (full - 1, rest + self.table_size))
        )
        return max(ways, key=sum)

    def _seat_rest(self, players: int, allowed: Sequence[int]) -> list[int]:
        can_play = any(size <= players for size in allowed)
        return table_sizes(players, self.table_size, allowed) if can_play else []


@dataclass(frozen=True)
class Round:
    tables: tuple[tuple[int, ...], ...]
    sitting_out: tuple[int, ...]


def seat_round(
    players: Sequence[int],
    layout: Layout,
    past: Sequence[PastRound],
    rng: Random,
    *,
    by_rank: bool = False,
    resting: Collection[int] = (),
    pairs: Sequence[Team] = (),
) -> Round:
    """By lot, avoiding the repeats of `past`; or with `by_rank`, in the order given.

    The `resting` sit out whatever their turn. Fixed `pairs` play and sit out together.
    """
    resting = {*resting, *(one for pair in pairs if set(pair) & set(resting) for one in pair)}
    playing = [player for player in players if player not in resting]
    draw = _Draw(layout, past, rng, by_rank, {player: at for at, player in enumerate(playing)})
    pairs = [pair for pair in pairs if pair[0] not in resting]
    has_full_table = len(playing) >= layout.table_size
    tables = draw.of_pairs(pairs) if pairs and has_full_table else draw.of_players()
    seated = set(chain.from_iterable(tables))
    return Round(tuple(tables), tuple(player for player in players if player not in seated))


@dataclass(frozen=True)
class _Draw:
    layout: Layout
    past: Sequence[PastRound]
    rng: Random
    by_rank: bool
    ranks: Mapping[int, int]  # Of all who may play, in order.

    def of_players(self) -> list[tuple[int, ...]]:
        sizes = self.layout.sizes(len(self.ranks))
        in_turn = sorted(self._by_lot(self.ranks), key=memory.turns_to_sit_out(self.past))
        seated = self._by_lot(in_turn[len(in_turn) - sum(sizes) :])
        by_team_size = defaultdict(list)
        for size in sizes:
            by_team_size[self.layout.team_size(size)].append(size)
        if len(by_team_size) > 1:
            seated.sort(key=memory.turns_to_play_alone(self.past), reverse=True)
        waiting, tables = iter(seated), []
        for team_size, its_sizes in sorted(by_team_size.items(), reverse=True):
            some = sorted(islice(waiting, sum(its_sizes)), key=self.ranks.__getitem__)
            tables += self._tables(self._teams(some, team_size, its_sizes), its_sizes)
        return tables

    def of_pairs(self, pairs: Sequence[Team]) -> list[tuple[int, ...]]:
        """Those with no pair tonight are drawn together. Whoever is left over sits out."""
        turn, size = memory.turns_to_sit_out(self.past), self.layout.table_size
        paired = set(chain.from_iterable(pairs))
        loose = sorted(self._by_lot(one for one in self.ranks if one not in paired), key=turn)
        loose = loose[len(loose) % 2 :]
        costs = memory.partner_costs(loose, self.past)
        teams = [*pairs, *split(loose, [2] * (len(loose) // 2), costs, self.rng)]
        self.rng.shuffle(teams)
        teams.sort(key=lambda team: max(map(turn, team)))
        tables, left_over = divmod(len(teams), size // 2)
        seated = sorted(teams[left_over:], key=lambda team: min(self.ranks[one] for one in team))
        return self._tables(seated, [size] * tables)

    def _by_lot(self, players: Iterable[int]) -> list[int]:
        drawn = list(players)
        self.rng.shuffle(drawn)
        return drawn

    def _teams(self, players: Sequence[int], team_size: int, sizes: Sequence[int]) -> list[Team]:
        """By rank, partners are drawn within each table."""
        if team_size == 1:
            return [[player] for player in players]
        costs = memory.partner_costs(players, self.past)
        return [
            team
            for pool in (_cut(players, sizes) if self.by_rank else [players])
            for team in split(pool, [team_size] * (len(pool) // team_size), costs, self.rng)
        ]

    def _tables(self, teams: Sequence[Team], sizes: Sequence[int]) -> list[tuple[int, ...]]:
        numbers, counts = range(len(teams)), [len(self.layout.sides[size]) for size in sizes]
        if self.by_rank:
            groups = _cut(numbers, counts)
        else:
            groups = split(numbers, counts, self._costs_between(teams), self.rng)
        tables = []
        for size, group in zip(sizes, groups, strict=True):
            seats = chain.from_iterable(self.layout.sides[size])
            players = chain.from_iterable(teams[number] for number in group)
            tables.append(tuple(one for _, one in sorted(zip(seats, players, strict=True))))
        return tables

    def _costs_between(self, teams: Sequence[Team]) -> Costs:
        team_of = {player: number for number, team in enumerate(teams) for player in team}
        costs = {number: dict.fromkeys(range(len(teams)), 0) for number in range(len(teams))}
        for player, others in memory.opponent_costs(list(team_of), self.past).items():
            for other, cost in others.items():
                costs[team_of[player]][team_of[other]] += cost
        return costs


def _cut(items: Iterable[int], sizes: Sequence[int]) -> list[list[int]]:
    rest = iter(items)
    return [list(islice(rest, size)) for size in sizes]


def table_sizes(players: int, table_size: int, allowed: Sequence[int]) -> list[int]:
    """Seats as many as the game allows, at tables as near the wanted size as they can be.

    Smaller tables come before larger ones, as they finish sooner: nine at fours are 3+3+3.
    Five at fours share one table, since 3+2 is further from four.
    """

    def misfit(sizes: list[int]) -> tuple[int, bool, int]:
        return max(abs(size - table_size) for size in sizes), sizes[0] > table_size, len(sizes)

    # With two teams, tables grow two players at a time.
    step = gcd(*allowed)
    for steps in range(players // step, 0, -1):
        splits = ([step * size for size in _split(steps, tables)] for tables in range(1, steps + 1))
        if possible := [sizes for sizes in splits if {sizes[0], sizes[-1]} <= set(allowed)]:
            return min(possible, key=misfit)
    raise Refused(error("", msg("A round takes at least %(num)s players.", num=min(allowed))))


def _split(players: int, tables: int) -> list[int]:
    size, extra = divmod(players, tables)
    return [size + 1] * extra + [size] * (tables - extra)
