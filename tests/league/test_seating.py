import random
from collections import Counter
from dataclasses import replace
from itertools import chain, combinations

import pytest

from scorekeeper.league.memory import PastRound
from scorekeeper.league.seating import Layout, seat_round, table_sizes
from scorekeeper.problems import Refused
from scorekeeper.rules.games.canasta import CANASTA
from scorekeeper.rules.seating import each_alone

RUMMY = range(2, 8)


def canasta(left_over="alone"):
    return Layout(4, {size: CANASTA.sides({}, size) for size in CANASTA.players}, left_over)


class Season:
    """Rounds drawn one after another, each remembering those before it."""

    def __init__(self, layout, seed):
        self.layout, self.rng, self.past = layout, random.Random(seed), []

    def night(self, players, rounds, **how):
        self.past = [replace(each, tonight=False) for each in self.past]
        return [self.round(players, **how) for _ in range(rounds)]

    def round(self, players, **how):
        drawn = seat_round(players, self.layout, self.past, self.rng, **how)
        tables = [
            [[table[seat] for seat in side] for side in self.layout.sides[len(table)]]
            for table in drawn.tables
        ]
        self.past.append(PastRound(tables, drawn.sitting_out, tonight=True))
        return drawn

    def times(self, what):
        return Counter(player for each in self.past for player in getattr(each, what))

    def partners(self):
        sides = (side for each in self.past for table in each.tables for side in table)
        return Counter(frozenset(side) for side in sides if len(side) > 1)


def alone(table_size, allowed):
    return Layout(table_size, {size: each_alone(size) for size in allowed})


def night(players, rounds, seed, table_size=4, allowed=RUMMY, by_rank=False):
    return Season(alone(table_size, allowed), seed).night(range(players), rounds, by_rank=by_rank)


def second_meetings(rounds):
    tables = chain.from_iterable(each.tables for each in rounds)
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


@pytest.mark.parametrize(
    ("players", "table_size", "allowed", "sizes"),
    [
        (14, 4, RUMMY, [4, 4, 3, 3]),
        (9, 4, RUMMY, [3, 3, 3]),
        (21, 4, RUMMY, [4, 4, 4, 3, 3, 3]),
        (5, 4, RUMMY, [5]),
        (5, 4, (2, 3, 4), [3, 2]),
        (2, 4, RUMMY, [2]),
        (7, 2, RUMMY, [3, 2, 2]),
        (7, 2, (2,), [2, 2, 2]),
        (11, 4, (4,), [4, 4]),
    ],
)
def test_tables_are_as_near_the_wanted_size_as_the_game_allows(players, table_size, allowed, sizes):
    assert table_sizes(players, table_size, allowed) == sizes


@pytest.mark.parametrize(("players", "allowed"), [(0, RUMMY), (1, RUMMY), (3, (4,))])
def test_too_few_are_told_how_many_it_takes(players, allowed):
    with pytest.raises(Refused) as refused:
        night(players, 1, 0, min(allowed), allowed)
    assert refused.value.problems[0].message.values == {"num": min(allowed)}


def test_any_number_of_players_is_seated_once_each_at_even_tables():
    rng = random.Random(1)
    for players in (*range(2, 61), 101, 200):
        allowed = rng.choice([RUMMY, range(2, 13), (2,), (4,) if players > 3 else (2,)])
        for each in night(players, 2, players, rng.choice(allowed[:5]), allowed):
            sizes = {len(table) for table in each.tables}
            assert sorted(chain(each.sitting_out, *each.tables)) == list(range(players))
            assert sizes <= set(allowed)
            assert max(sizes) - min(sizes) <= 1
            assert len(each.sitting_out) == (players % allowed[0] if len(allowed) == 1 else 0)


def test_sixteen_never_meet_twice_in_three_rounds():
    assert [seed for seed in range(300) if second_meetings(night(16, 3, seed))] == []


@pytest.mark.parametrize(("players", "rounds"), [(14, 2), (20, 3), (40, 5), (200, 6)])
def test_nobody_meets_twice_where_there_is_room(players, rounds):
    assert [seed for seed in range(5) if second_meetings(night(players, rounds, seed))] == []


def test_two_tables_of_four_are_split_in_halves():
    assert second_meetings(night(8, 2, seed=0)) == 4


@pytest.mark.parametrize("by_rank", [False, True])
def test_everyone_sits_out_once_before_anyone_does_twice(by_rank):
    rounds = night(7, 7, seed=0, table_size=2, allowed=(2,), by_rank=by_rank)
    assert sorted(each.sitting_out for each in rounds) == [(player,) for player in range(7)]


def test_by_rank_the_best_share_the_first_table():
    assert night(7, 2, seed=0, by_rank=True)[1].tables == ((0, 1, 2, 3), (4, 5, 6))


def test_the_lot_follows_the_seed():
    assert night(14, 2, seed=1) == night(14, 2, seed=1) != night(14, 2, seed=2)


def test_a_newcomer_sits_out_no_more_than_the_members():
    first_out = set()
    for seed in range(40):
        season = Season(alone(2, (2,)), seed)
        for _ in range(5):
            season.night(range(5), 3)
        assert set(season.times("sat_out").values()) == {3}
        rounds = season.night([0, 1, 2, 3, 99], 3)
        assert len({each.sitting_out for each in rounds}) == 3
        first_out.update(rounds[0].sitting_out)
    assert first_out == {0, 1, 2, 3, 99}


def test_nobody_sits_out_twice_in_a_night_before_everyone_has_once():
    for seed in range(20):
        season = Season(canasta("sit_out"), seed)
        for _ in range(6):
            here = season.rng.sample(range(14), season.rng.choice([5, 6, 7, 9, 11]))
            season.night(here, 0)
            times = Counter(dict.fromkeys(here, 0))
            for _ in range(4):
                times.update(season.round(here).sitting_out)
                assert max(times.values()) - min(times.values()) <= 1


def test_someone_who_comes_late_in_a_long_night_owes_no_turns():
    for seed in range(20):
        season = Season(alone(2, (2,)), seed)
        season.night(range(3), 9)
        later = [season.round(range(5)).sitting_out for _ in range(5)]
        assert sorted(later) == [(player,) for player in range(5)]


@pytest.mark.parametrize(
    ("players", "playing_alone", "sitting_out"),
    [
        (3, [3], [3]),
        (5, [3, 2], [4]),
        (8, [4, 4], [4, 4]),
        (9, [4, 3, 2], [4, 4]),
        (10, [4, 4, 2], [4, 4]),
        (11, [4, 4, 3], [4, 4]),
    ],
)
def test_as_few_as_possible_go_without_a_partner(players, playing_alone, sitting_out):
    assert canasta("alone").sizes(players) == playing_alone
    assert canasta("sit_out").sizes(players) == sitting_out


@pytest.mark.parametrize("by_rank", [False, True])
@pytest.mark.parametrize(("left_over", "what"), [("alone", "alone"), ("sit_out", "sat_out")])
def test_ten_at_canasta_are_left_over_evenly(left_over, what, by_rank):
    for seed in range(5):
        season = Season(canasta(left_over), seed)
        for _ in range(3):
            season.night(range(10), 3, by_rank=by_rank)
        # Two in each of nine rounds: 18 turns among ten.
        assert sorted(season.times(what).values()) == [1] * 2 + [2] * 8


@pytest.mark.parametrize(("players", "seeds"), [(4, 10), (8, 200), (12, 10), (16, 3)])
def test_everyone_partners_everyone_once_before_anyone_twice(players, seeds):
    for seed in range(seeds):
        season = Season(canasta(), seed)
        for number in range(players - 1):
            if number % (1 + seed % 3) == 0:
                season.night(range(players), 0)
            season.round(range(players))
        assert len(season.partners()) == players * (players - 1) // 2, seed


@pytest.mark.parametrize(("players", "size", "nights"), [(8, 2, 7), (16, 4, 3)])
def test_opponents_are_remembered_from_night_to_night(players, size, nights):
    for seed in range(20):
        season = Season(alone(size, (size,)), seed)
        assert not second_meetings([season.night(range(players), 1)[0] for _ in range(nights)])


def test_a_long_season_brings_no_repeat_within_a_night():
    season = Season(alone(4, RUMMY), seed=0)
    assert [second_meetings(season.night(range(16), 3)) for _ in range(10)] == [0] * 10


def test_those_chosen_sit_out_and_it_counts_as_their_turn():
    season = Season(canasta("sit_out"), seed=0)
    first = season.round(range(6), resting=[5])
    assert (5 in first.sitting_out, len(first.sitting_out)) == (True, 2)
    season.round(range(6)), season.round(range(6))
    assert season.times("sat_out") == dict.fromkeys(range(6), 1)


@pytest.mark.parametrize("by_rank", [False, True])
def test_fixed_pairs_play_and_sit_out_together(by_rank):
    pairs = [(0, 9), (1, 8), (2, 7), (3, 6), (4, 5)]
    season = Season(canasta("sit_out"), seed=0)
    rounds = season.night(range(10), 5, pairs=pairs, by_rank=by_rank)
    assert sorted(each.sitting_out for each in rounds) == pairs
    assert season.partners() == dict.fromkeys(map(frozenset, pairs), 4)


def test_six_fixed_pairs_meet_each_other_once_in_five_nights():
    pairs = [(player, player + 6) for player in range(6)]
    for seed in range(20):
        season = Season(canasta("sit_out"), seed)
        rounds = [season.night(range(12), 1, pairs=pairs)[0] for _ in range(5)]
        assert len({frozenset(table) for each in rounds for table in each.tables}) == 15


def test_those_with_no_fixed_partner_take_turns_together():
    season = Season(canasta("sit_out"), seed=0)
    rounds = season.night(range(5), 3, pairs=[(0, 1)])
    assert sorted(each.sitting_out for each in rounds) == [(2,), (3,), (4,)]
    assert season.partners()[frozenset((0, 1))] == 3
