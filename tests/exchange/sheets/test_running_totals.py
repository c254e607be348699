"""Running totals are asked about, and become hands."""

from tests.exchange.sheets.reading import question, read, totals, warnings


def hands(text):
    return [game.hands for game in read(text, running_totals=True).games]


def test_twice_as_many_rises_as_falls_raise_the_question():
    assert question("Anne,Ben / 10,5 / 30,20 / 25,20").choice == "running_totals"
    assert totals(read("Anne,Ben / 10,5 / 30,20 / 25,15 / 40,15")) == {"Anne": 105, "Ben": 55}


def test_totals_that_equal_the_sums_settle_it():
    text = "Hand,Anne,Ben / 1,10,5 / 2,30,20 / Total,"
    assert totals(read(text + "40,25")) == {"Anne": 40, "Ben": 25}
    assert question(text + "30,20").choice == "running_totals"


def test_many_short_games_raise_the_question_too():
    games = " / ".join(f"{game},10,5 / {game},30,20" for game in range(1, 9))
    assert question(f"Game,Anne,Ben / {games}").choice == "running_totals"


def test_only_a_leading_row_of_zeros_is_no_hand():
    assert hands("Anne,Ben / 0,0 / 10,5 / 10,5 / ,20") == [((10, 5), (0, 0), (None, 15))]
    assert len(read("Anne,Ben / 0,0 / 10,5 / 0,0").games[0].hands) == 3


def test_totals_may_start_over_or_go_on_in_the_next_game():
    first = "Game,Anne,Ben / 1,10,5 / 1,50,45 / "
    assert hands(first + "2,7,3")[1] == ((7, 3),)
    assert hands(first + "2,57,48")[1] == ((7, 3),)


def test_totals_that_all_drop_start_a_game_after_an_empty_row_and_otherwise_warn():
    assert hands("Anne,Ben / 10,5 / 50,45 /  / 7,3")[1] == ((7, 3),)
    assert "row 4" in warnings(read("Anne,Ben / 10,5 / 50,45 / 7,3", running_totals=True))


def test_running_columns_beside_the_points_settle_it():
    text = "Anne,Ben,Anne_cum,Ben_cum / 30,5,30,5 / 40,7,70,12"
    assert totals(read(text)) == {"Anne": 70, "Ben": 12}
