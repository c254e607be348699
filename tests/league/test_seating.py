import random
from collections import Counter
from itertools import chain, combinations

import pytest

from scorekeeper.league.seating import seat_round, table_sizes
from scorekeeper.problems import Refused
from scorekeeper.rules.games.canasta import CANASTA

RUMMY = range(2, 8)


def night(players, rounds, seed, table_size=4, allowed=RUMMY, by_rank=False):
    rng, played = random.Random(seed), []
    for _ in range(rounds):
        played.append(
            seat_round(
                range(players),
                table_size=table_size,
                allowed=allowed,
                history=[each.tables for each in played],
                sat_out=Counter(chain.from_iterable(each.sitting_out for each in played)),
                rng=rng,
                by_rank=by_rank,
            )
        )
    return played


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
        night(players, 1, 0, allowed=allowed)
    assert refused.value.problems[0].message.values == {"num": min(allowed)}


def test_any_number_of_players_is_seated_once_each_at_even_tables():
    rng = random.Random(1)
    for players in range(2, 201):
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


def test_four_at_one_table_get_a_new_partner_each_round():
    history = []
    for seed in range(3):
        seated = seat_round(
            [1, 2, 3, 4],
            table_size=4,
            allowed=[4],
            history=history,
            sat_out={},
            rng=random.Random(seed),
            sides=lambda players: CANASTA.sides({}, players),
        )
        history.append(seated.tables)
    partners = {table[(table.index(1) + 2) % 4] for (table,) in history}
    assert partners == {2, 3, 4}
