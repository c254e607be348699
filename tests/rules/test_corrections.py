"""Changes to early hands, in the games where later hands depend on them."""

import pytest

from scorekeeper.i18n import say
from scorekeeper.rules import describe
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.hand import show_hand
from tests.rules.table import Table, hand, refused_fields

WITH_ROUNDS = ["three_thirteen", "contract", "hand_and_foot"]


def notes(sheet):
    return [say(note, "en") for note in describe.next_note(sheet)]


@pytest.mark.parametrize("rules", WITH_ROUNDS)
def test_a_deleted_round_is_the_next_to_be_entered(rules):
    table = Table(2, rules)
    before = table.play(hand(None, 15), hand(None, 20), hand(None, 25))
    assert table.delete(2).next.number == 2
    again = table.play(hand(None, 20))
    assert [row.number for row in again.rows] == [1, 3, 2]
    assert (again.totals, again.next.number) == (before.totals, 4)


def test_deleting_a_round_rescores_nothing():
    table = Table(2, "three_thirteen", wild_value=20)
    table.play(hand(None, "3 4"), hand(None, "3 4"), hand(None, "4 5"))
    assert [row.points for row in table.delete(1).rows] == [(0, 23), (0, 24)]


@pytest.mark.parametrize("rules", WITH_ROUNDS)
def test_a_correction_keeps_its_round_and_cannot_take_another_hands(rules):
    table = Table(2, rules)
    table.play(hand(None, 15), hand(None, 20))
    assert [row.number for row in table.correct(1, hand(None, 30)).rows] == [1, 2]
    assert refused_fields(table.read, hand(None, 30, round=2), 1) == ["round"]


@pytest.mark.parametrize("rules", WITH_ROUNDS)
def test_a_game_that_is_cut_short_counts_its_first_rounds_in_whatever_order_they_came(rules):
    table = Table(2, rules)
    table.play(hand(None, 5), hand(None, 40, round=3), hand(None, 10))
    sheet = table.append(Kind.OPTIONS, 0, {"limit": 2})
    assert [row.counted for row in sheet.rows] == [True, False, True]
    assert (abs(sheet.totals[1]), sheet.played, sheet.finished) == (15, 2, True)
    gap = table.delete(1)
    assert (abs(gap.totals[1]), gap.next.number) == (10, 1)


def test_a_hand_that_is_made_void_gives_its_round_back():
    table = Table(2, "contract")
    table.play(hand(None, 15), hand(None, 20))
    assert table.correct(1, {"void": True, "round": 1}).next.number == 1
    assert table.correct(1, hand(None, 5)).next.number == 3


def test_the_last_round_repeats_after_a_tie():
    table = Table(2, "hand_and_foot")
    assert table.play(*[hand(None, 15), hand(15, None)] * 2).places == (1, 1)
    assert notes(table.append(Kind.OPTIONS, 0, {"limit": 5})) == ["First meld: at least 150"]


@pytest.mark.parametrize(
    ("rules", "options", "expected"),
    [
        ("hand_and_foot", {}, [f"First meld: at least {least}" for least in (50, 90, 120, 150)]),
        (
            "three_thirteen",
            {},
            [
                f"{rank} are wild"
                for ranks in (
                    "Threes Fours Fives Sixes Sevens",
                    "Eights Nines Tens Jacks Queens Kings",
                )
                for rank in ranks.split()
            ],
        ),
        (
            "contract",
            {},
            [
                "2 sets",
                "1 set and 1 run",
                "2 runs",
                "3 sets",
                "2 sets and 1 run",
                "1 set and 2 runs",
                "3 runs",
            ],
        ),
        (
            "contract",
            {"preset": "shanghai"},
            [
                "2 sets",
                "1 set and 1 run",
                "2 runs",
                "3 sets",
                "1 set and 1 run of 7",
                "2 sets and 1 run of 5",
                "3 runs",
                "1 set and 1 run of 10",
                "3 sets and 1 run of 5",
                "3 runs of 5",
            ],
        ),
        ("contract", {"rounds": [{"cards": 9, "contract": "100% triss"}]}, ["100% triss"]),
    ],
)
def test_each_round_has_its_note(rules, options, expected):
    table, found = Table(2, rules, **options), []
    while not table.sheet.finished:
        found += notes(table.sheet)
        table.play(hand(None, 15))
    assert found == expected


def test_a_list_of_rounds_has_at_most_thirty():
    one = {"cards": 9, "contract": "a set"}
    assert Table(2, "contract", rounds=[one] * 30).sheet.options["limit"] == 30
    assert refused_fields(Table, 2, "contract", rounds=[one] * 31) == ["options.rounds"]


def test_a_phase_that_was_not_made_after_all_reopens_the_game():
    table = Table(2, "phases")
    assert table.play(*[hand(None, 5)] * 10).finished
    sheet = table.correct(1, hand(5, None))
    assert notes(sheet) == [
        "Anne: Phase 10: a set of 5 and a set of 3",
        "Ben: Phase 2: a set of 3 and a run of 4",
    ]


@pytest.fixture
def pool():
    return Table(3, "pool")


def test_cards_after_being_put_out_stay_on_the_sheet_and_do_not_count(pool):
    pool.play(hand(None, 80, 2), hand(None, 10, 2), hand(3, None, 2), hand(None, 5, 2))
    sheet = pool.correct(2, hand(None, 30, 2))
    assert [row.points for row in sheet.rows[2:]] == [(3, 0, 2), (0, 0, 2)]
    assert (sheet.totals, sheet.seating.out) == ((3, 110, 8), {1})
    assert sheet.rows[3].hand.sides[1] == {"left": 5}
    assert sheet.state.counts[1].hands_won == 0
    for row in sheet.rows:
        assert pool.read(show_hand(row.hand), row.id).points == row.points


def test_whoever_is_brought_back_sat_out_the_hands_between(pool):
    pool.play(hand(None, 80, 2), hand(None, 30, 2), hand(None, {}, 2))
    sheet = pool.correct(2, hand(None, 10, 2))
    assert sheet.rows[2].hand.playing == [0, 2]
    assert (sheet.totals, sheet.seating.playing) == ((0, 90, 6), (0, 1, 2))
    assert refused_fields(pool.read, hand(None, {}, 2)) == ["sides.1.left"]


def test_buying_back_follows_a_correction_and_shows_as_two_lines(pool):
    pool.play(hand(None, 80, 20), hand(None, {"left": 30, "buys_back": True}, 10))
    sheet = pool.correct(1, hand(None, 80, 40))
    assert sheet.totals == (0, 51, 50)
    assert [line.points for line in sheet.rows[1].score.lines if line.side == 1] == [30, -59]
    assert pool.correct(1, hand(None, 60, 40)).totals == (0, 90, 50)


def test_buying_back_lapses_when_a_correction_leaves_only_one_in(pool):
    pool.play(hand(None, 80, 20), hand(None, {"left": 30, "buys_back": True}, 30))
    sheet = pool.correct(1, hand(None, 80, 75))
    assert (sheet.totals, sheet.places, sheet.finished) == ((0, 110, 105), (1, 3, 2), True)


def test_someone_who_is_out_takes_no_adjustment(pool):
    pool.play(hand(None, 80, 2), hand(None, 30, 2))
    fine = {"void": True, "sides": [{}, {"adjust": -50}, {}]}
    assert refused_fields(pool.read, fine) == ["sides.1"]


def test_going_home_after_being_put_out_costs_no_place():
    table = Table(4, "pool")
    table.play(hand(None, 80, 60, 2), hand(None, 30, 30, 2), hand(None, {}, 30, 2))
    assert table.leave(2).places == (1, 4, 3, 2)


def test_a_leaver_is_not_among_those_who_are_in(pool):
    pool.play(hand(None, 80, 2))
    pool.leave(2)
    assert pool.play(hand(None, 30, {})).places == (1, 2, 3)
    assert pool.sheet.finished


def test_teams_take_every_other_seat_or_every_third():
    assert Table(6, "hand_and_foot").sheet.seating.sides == ((0, 2, 4), (1, 3, 5))
    assert Table(6, "points", teams=3).sheet.seating.sides == ((0, 3), (1, 4), (2, 5))
