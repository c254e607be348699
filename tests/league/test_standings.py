"""Small seasons, worked out on paper in the comments, from stored games to the table."""

from datetime import date

import pytest

from scorekeeper.league import standings
from scorekeeper.league.standings import Occasion, Result, SitOut, dropped, points_over_time
from scorekeeper.league.terms import Ranking
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands, records
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.league.standings import all_time, season_results, season_standings
from scorekeeper.store.models import Attendance
from tests.league.results import League

pytestmark = pytest.mark.usefixtures("context")

PENALTY = {"scoring": "penalty"}


def table(league):
    return [(row.rank, row.name, row.points) for row in season_standings(league.season)]


def change(row, **columns):
    with transaction():
        for column, value in columns.items():
            setattr(row, column, value)


def three_nights(**ranking):
    """Anne gets 6, 0, 3; Ben 3, 6, 6; Cleo 0, 3; Dag only the last night, 0."""
    league = League(**ranking)
    league.night([{"Anne": 30, "Ben": 20, "Cleo": 10}])
    league.night([{"Anne": 10, "Ben": 30, "Cleo": 20}])
    league.night([{"Anne": 20, "Ben": 30, "Dag": 10}])
    return league


def test_a_night_with_a_tie_a_guest_a_sit_out_and_points_for_turning_up():
    league = League(turning_up=1)
    league.player("Gus", guest=True)
    league.night(
        # 6, 3, 3, 0 and 6, 3, 0. Hal gets 21 / 7.
        [{"Gus": 90, "Anne": 50, "Ben": 50, "Cleo": 0}, {"Dag": 9, "Eva": 6, "Fay": 0}, "Hal"],
        # 6, 4, 2, 0. The others have gone home.
        [{"Anne": 40, "Hal": 30, "Cleo": 20, "Gus": 10}],
    )
    assert table(league) == [
        (1, "Anne", 10),
        (2, "Hal", 8),
        (3, "Dag", 7),
        (4, "Ben", 4),  # 50 − 140 / 3 better than his opponents,
        (5, "Eva", 4),  # and she 6 − 9 / 2.
        (6, "Cleo", 3),
        (7, "Fay", 1),
    ]


@pytest.mark.parametrize(
    ("ranking", "points"),
    [
        ({"points": "share"}, [5, 5, 2, 0]),
        ({"points": "places", "places": (10, 5, 2)}, [7.5, 7.5, 2, 0]),
        ({"points": "places", "places": (3,)}, [1.5, 1.5, 0, 0]),
        ({"points": "wins"}, [1, 1, 0, 0]),
        ({"points": "score"}, [50, 50, 20, -5]),
    ],
)
def test_each_kind_of_points_with_a_shared_first_place(ranking, points):
    league = League(**ranking)
    league.night([{"Ben": 50, "Anne": 50, "Cleo": 20, "Dag": -5}])
    names = ["Anne", "Ben", "Cleo", "Dag"]
    assert table(league) == list(zip([1, 1, 3, 4], names, points, strict=True))


def test_equal_points_go_to_wins_before_difference():
    league = League()
    league.night([{"Anne": 2, "Ben": 1, "Cleo": 0}], [{"Anne": 0, "Ben": 500, "Dag": 501}])
    # Dag and Anne have 6 and a win, with differences 251 and −499. Ben has 3 + 3, and 249.5.
    assert table(league) == [(1, "Dag", 6), (2, "Anne", 6), (3, "Ben", 6), (4, "Cleo", 0)]


def test_a_tie_is_exact_where_floats_would_differ():
    league = League(points="wins")
    # Anne's difference is 28/3 + 4/3, and Ben's 16/3 + 16/3.
    for name, total in [("Anne", 9), ("Anne", 1), ("Ben", 5), ("Ben", 5)]:
        league.night([{name: total, "Cleo": 0, "Dag": 0, "Eva": -1}])
    assert table(league)[:2] == [(1, "Anne", 2), (1, "Ben", 2)]
    assert [row.rank for row in all_time(league.club_id, "en").rows[:2]] == [1, 1]


def test_a_sit_out_gets_the_average_of_that_round_alone():
    league = League(points="wins")
    league.night([{"Anne": 2, "Ben": 1, "Cleo": 0}, "Dag"], [{"Anne": 1, "Ben": 0}, "Dag"])
    assert (2, "Dag", 5 / 6) in table(league)  # 1/3 + 1/2


def test_no_sit_out_for_one_who_played_after_all_is_only_present_or_is_in_a_draft():
    league = League()
    night = league.night([{"Anne": 1, "Ben": 0}, "Ben", "Cleo"])
    where = {"season_id": league.season.id, "night_id": night.id}
    league.game({"Cleo": 1, "Dag": 0}, round=1, counts=False, **where)
    eva = league.player("Eva")
    with transaction():
        db.session.add_all(Attendance(night_id=night.id, round=n, player_id=eva.id) for n in (0, 2))
    assert table(league) == [(1, "Anne", 6), (2, "Ben", 0)]


def test_only_the_best_nights_count_and_the_rest_are_dropped():
    league = three_nights(rank_by="best", nights=2, turning_up=1)
    assert table(league) == [(1, "Ben", 14), (2, "Anne", 11), (3, "Cleo", 5), (4, "Dag", 1)]
    results = season_results(league.season, "en")
    anne = results.outings[league.player("Anne").id]
    assert [occasion.day for occasion in dropped(anne, results.ranking)] == [date(2026, 9, 2)]
    assert points_over_time(anne, results.occasions, results.ranking) == [0, 7, 8, 11]


def test_an_average_ranks_only_those_with_enough_nights():
    league = three_nights(rank_by="average", nights=2)
    league.night([{"Eva": 1, "Cleo": 0}])
    assert table(league) == [
        (1, "Ben", 5),
        (2, "Anne", 3),
        (3, "Cleo", 1),
        (None, "Eva", 6),
        (None, "Dag", 0),
    ]


def test_moves_are_since_the_night_before_and_a_newcomer_has_none():
    league = League()
    league.night([{"Anne": 30, "Ben": 20, "Cleo": 10}])
    league.night([{"Cleo": 90, "Dag": 20, "Eva": 10, "Ben": 0}])
    league.night()  # Nothing is finished yet.
    # Cleo 6, ahead of Anne's 6 on difference; Dag 4, Ben 3, Eva 2.
    moves = [(row.name, row.move) for row in season_standings(league.season)]
    assert moves == [("Cleo", 2), ("Anne", -1), ("Dag", 0), ("Ben", -2), ("Eva", 0)]


def test_a_casual_game_counts_only_when_put_in_the_season_and_joins_the_night_of_its_date():
    league = League(turning_up=1)
    night = league.night([{"Anne": 1, "Ben": 0}])
    league.game({"Anne": 0, "Ben": 1}, played_on=night.held_on)
    for day in (night.held_on, date(2026, 8, 1)):
        league.game({"Anne": 1, "Ben": 0}, season_id=league.season.id, played_on=day)
    anne, ben = season_standings(league.season)
    assert (anne.games, anne.nights, anne.points, ben.points) == (3, 2, 20, 2)


@pytest.mark.parametrize("state", [{"counts": False}, {"deleted": True}, {"finished": False}])
def test_a_game_that_is_left_out_deleted_or_in_play_counts_nowhere(state):
    league = League()
    change(league.game({"Anne": 1, "Ben": 0}, season_id=league.season.id), **state)
    assert table(league) == list(all_time(league.club_id, "en").rows) == []


def test_game_points_count_against_where_the_lowest_wins_and_other_games_stay_out():
    league = League(points="score")
    change(league.season, options=PENALTY)
    league.game({"Anne": 40, "Ben": 15}, options=PENALTY, season_id=league.season.id)
    league.game({"Anne": 900, "Cleo": 0}, season_id=league.season.id)
    assert table(league) == [(1, "Ben", -15), (2, "Anne", -40)]
    assert season_results(league.season, "en").other_games == 1


def test_a_game_of_another_kind_gives_league_points_but_no_difference():
    league = League()
    league.game({"Anne": 10, "Ben": 0}, season_id=league.season.id)
    league.game({"Anne": 900, "Ben": 0}, options=PENALTY, season_id=league.season.id)
    assert table(league) == [(1, "Anne", 6), (2, "Ben", 6)]
    assert [row.rank for row in all_time(league.club_id, "en").rows] == [1, 1]


def test_correcting_an_old_hand_corrects_the_table():
    league = League()
    old = league.game(
        {"Anne": 0, "Ben": 5},
        [{"out": 0, "sides": [{}, {"left": 20}]}],
        season_id=league.season.id,
        played_on=date(2026, 8, 1),
    )
    league.night([{"Anne": 1, "Ben": 1}])
    assert table(league) == [(1, "Anne", 9), (2, "Ben", 3)]
    with transaction():
        right = Submission({"out": 1, "sides": [{"left": 20}, {}]}, confirm=True)
        hands.correct_hand(old.id, Author(seen=records.load(old.id).revision), 1, right)
    assert table(league) == [(1, "Ben", 9), (2, "Anne", 3)]


def test_a_recap_tells_of_its_own_night_and_the_table_as_it_was_then():
    league = League()
    league.player("Gus", guest=True)
    league.night([{"Anne": 1, "Ben": 0}])
    night = league.night()
    rummy = {"out": 0, "going_rummy": True, "sides": [{}, {"left": 20}, {"left": 15}]}
    plain = {"out": 2, "sides": [{"left": 12}, {"left": 11}, {}]}
    totals = {"Ben": 0, "Anne": 0, "Gus": 1}
    league.game(totals, [rummy, plain], season_id=league.season.id, night_id=night.id)
    league.night([{"Anne": 1, "Ben": 0}])
    recap = season_results(league.season, "en").recap(night)
    assert [(row.name, row.points) for row in recap.places] == [("Ben", 6), ("Gus", 3), ("Anne", 0)]
    assert (recap.best_hand, recap.best_hand_by, recap.rummies) == (70, ["Ben"], [("Ben", 1)])
    assert [(row.name, row.move) for row in recap.moves] == [("Ben", 1), ("Anne", -1)]


def test_a_result_from_paper_gives_its_rounds_bye_the_average():
    """As the first release stored it: the result has a night, but no round."""
    night = Occasion(date(2026, 9, 1), 1)

    def game(uid, winner, loser, number=None):
        return [
            Result(player, night, number, uid, True, False, 0, place, 1, share, 0, 0, 0)
            for player, place, share in ((winner, 1, standings.PARTS), (loser, 2, 0))
        ]

    tables = [(1, {1, 2}), (2, {1, 3}), (3, {2, 3}), (4, {1, 2})]
    seated = [standings.Seated(night, number, players) for number, players in tables]
    played = [*game("phone", 1, 2, 1), *game("paper", 3, 1), *game("more", 1, 2)]
    byes = [SitOut(player, night, number) for number, player in enumerate([3, 2, 1, 3], 1)]
    everyone = standings.outings(standings.in_their_rounds(played, seated), byes, Ranking())
    # Round 3 was never played, so sitting it out gives nothing.
    assert {player: one.points for player, (one,) in everyone.items()} == {1: 12, 2: 3, 3: 12}
