"""Ratings, streaks and opponents, from places alone."""

from scorekeeper.league.careers import Career, careers, opponents, ratings

ANNE, BEN, CLEO, DAG = range(4)
ANNE_AND_CLEO_WIN = ((ANNE, 0, 1), (BEN, 1, 2), (CLEO, 0, 1), (DAG, 1, 2))


def game(*places):
    """Of Anne, Ben and so on, each for themselves."""
    return tuple((player, player, place) for player, place in enumerate(places))


def test_a_first_win_moves_both_players_equally():
    # A newcomer's variance is (25/3)² + (25/300)² = 69.45, and luck adds (25/6)² = 17.36 a side.
    # At even odds the change is 69.45 / √(2 × 69.45 + 2 × 17.36) / 2 = 2.635, or 105 scaled.
    assert ratings([game(2, 1)]) == {ANNE: [895], BEN: [1105]}


def test_partners_are_rated_as_one_side():
    # 69.45 / √(4 × 69.45 + 2 × 17.36) / 2 = 1.964, or 79 scaled.
    assert ratings([ANNE_AND_CLEO_WIN]) == {ANNE: [1079], CLEO: [1079], BEN: [921], DAG: [921]}


def test_a_tie_leaves_equals_alone_and_draws_others_together():
    assert ratings([game(1, 1)]) == {ANNE: [1000], BEN: [1000]}
    found = ratings([game(1, 2), game(1, 1)])
    assert 895 < found[BEN][1] < found[ANNE][1] < 1105


def test_batches_and_their_memo_change_no_rating(monkeypatch):
    played = [game(1, 2, 3), game(2, 1), game(1, 1), game(2, 1), game(3, 2, 1)]
    corrected = [game(3, 2, 1), *played[1:]]
    at_once = [ratings(played), ratings(corrected)]
    monkeypatch.setattr("scorekeeper.league.careers.BATCH", 2)
    assert [ratings(played), ratings(corrected), ratings(played)] == [*at_once, at_once[0]]


def test_a_streak_survives_a_shared_win_and_a_missed_game():
    found = careers([game(1, 2, 3), game(1, 1), game(2, 3, 1), game(1, 2)])
    assert found[ANNE] == Career(games=4, wins=3, streak=1, longest_streak=2, shared=1)
    assert found[CLEO] == Career(games=2, wins=1, streak=1, longest_streak=1)


def test_a_partner_is_no_opponent():
    found = opponents(ANNE, [game(2, 2, 1), ANNE_AND_CLEO_WIN])
    assert found == {BEN: 2, CLEO: 1, DAG: 1}
