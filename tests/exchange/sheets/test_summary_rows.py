"""Telling hands from the totals, subtotals and other figures among and under them."""

import pytest

from tests.exchange.sheets.reading import read, warnings

HANDS = ((45, 20), (10, 65), (8, 15), (30, 5))
NUMBERED = "Hand,Kim,Lee / 1,45,20 / 2,10,65 / 3,8,15 / 4,30,5"
PENCIL = "45,20 / 10,65 / 55,85 / 8,15 / 63,100 / 30,5 / 93,105"


def hands(found):
    return [game.hands for game in found.games]


@pytest.mark.parametrize("note", ["best", "highest score", "max poäng", "Final"])
@pytest.mark.parametrize(
    "text",
    [
        "Hand,Kim,Lee,Story / 1,45,20, / 2,10,65, / 3,8,15,{} / 4,30,5,",
        "#,Stage,Kim,Lee / 1,,45,20 / 2,,10,65 / 3,{},8,15 / 4,,30,5",
        "Kim,Lee,Story / 45,20, / 10,65, / 8,15,{} / 30,5,",
    ],
)
def test_a_note_beside_a_hand_leaves_it_a_hand(text, note):
    found = read(text.format(note))
    assert (hands(found), warnings(found)) == ([HANDS], "")


@pytest.mark.parametrize(
    "text",
    [
        f"{NUMBERED} / Total,93,105 / Average,23,26 / To go,407,395",
        f"{NUMBERED} / Final score,93,105 / To go,407,395 / To 500,407,395",
        "Kim,Lee, / 45,20, / 10,65, / 8,15, / 30,5, / 93,105,Total / 407,395,To go",
        ",Kim,Lee / Sets,45,20 / Runs,10,65 / Both,8,15 / All,30,5 / Sum,93,105 / To go,407,395",
    ],
)
def test_a_labelled_row_under_the_total_is_left_out(text):
    found = read(text)
    assert hands(found) == [HANDS]
    assert "“To go” is under the totals" in warnings(found)


def test_hands_that_go_by_name_start_another_game_under_a_total():
    found = read(",Kim,Lee / Sets,45,20 / Runs,10,65 / Total,55,85 / Sets,8,15 / Runs,30,5")
    assert (hands(found), warnings(found)) == ([HANDS[:2], HANDS[2:]], "")


@pytest.mark.parametrize(
    ("rows", "games"),
    [
        (PENCIL, [HANDS]),
        (PENCIL.removesuffix(" / 93,105"), [HANDS]),
        (f"45,20 / {PENCIL}", [HANDS]),
        (f"{PENCIL} /  / {PENCIL}", [HANDS, HANDS]),
    ],
)
def test_sums_between_the_hands_are_subtotals(rows, games):
    found = read(f"Kim,Lee / {rows}")
    assert hands(found) == games
    assert "taken for subtotals" in warnings(found)


def test_a_slip_in_a_subtotal_is_pointed_out():
    found = read(f"Kim,Lee / {PENCIL.replace('93', '83')}")
    assert hands(found) == [HANDS]
    assert "row 8: “Kim” has the total 83, but the points add up to 93" in warnings(found)


def test_one_hand_that_equals_the_two_above_is_a_hand():
    assert len(read("Kim,Lee / 45,20 / 10,65 / 55,85 / 8,15 / 3,2").games[0].hands) == 5


def test_an_unnumbered_last_row_with_one_right_sum_is_a_total():
    found = read(f"{NUMBERED} / ,93,115")
    assert hands(found) == [HANDS]
    assert "row 6: “Lee” has the total 115, but the points add up to 105" in warnings(found)


@pytest.mark.parametrize("label", ["Yhteensä", "Gesamt", "Poäng", "Итого"])
@pytest.mark.parametrize(("heading", "value"), [("Date", "2026-03-25"), ("Game", "1")])
def test_sums_with_any_word_for_a_date_or_game_are_totals(heading, value, label):
    rows = " / ".join(f"{value},{kim},{lee}" for kim, lee in HANDS)
    found = read(f"{heading},Kim,Lee / {rows} / {label},93,105")
    assert hands(found) == [HANDS]
    assert warnings(found) == "In row 6: The numbers were taken for totals."


def test_such_sums_may_be_for_one_game_or_for_all():
    found = read(
        "Date,Kim,Lee / 2026-03-25,45,20 / ,10,65 / Gesamt,55,85 / 2026-03-26,8,15 / ,30,5"
        " / Gesamt,38,20 / Alles,93,105"
    )
    assert hands(found) == [HANDS[:2], HANDS[2:]]
    assert "add up" not in warnings(found)


@pytest.mark.parametrize(
    ("rows", "lengths"),
    [
        ("Easter,45,20 / Easter,10,65 / Midsummer,8,15", [2, 1]),
        ("Easter,45,20 / Midsummer,45,20 / Midsummer,3,2", [1, 2]),
        ("Easter,45,20 / Easter,10,65 / Easter,55,85 / Easter,3,2", [4]),
        ("Easter,45,0 / Easter,10,0 / Midsummer,55,0 / Midsummer,3,2", [2, 2]),
        ("Easter,10,0 / Easter,0,20 / Midsummer,10,20 / Midsummer,3,2", [2, 2]),
        ("Easter,10,0 / ,0,20 / Midsummer,10,20 / ,3,2", [2, 2]),
        ("Easter,45,20 / Easter,10,65 / Gesamt,55,85 / Midsummer,3,2", [2, 1]),
        ("Game 1,45,20 / Game 1,10,65 / Game 2,55,85 / Game 2,3,2", [2, 2]),
    ],
)
def test_a_game_that_goes_by_a_word_keeps_its_hands(rows, lengths):
    assert list(map(len, hands(read(f"Game,Kim,Lee / {rows}", running_totals=False)))) == lengths


@pytest.mark.parametrize(
    ("rows", "lengths"),
    [
        ("1,45,0 / 1,30,0 / Gesamt,75,0 / 2,5,9 / 2,1,1", [2, 2]),
        ("1,45,20 / Gesamt,45,20 / 2,5,9 / 2,1,1", [1, 2]),
        ("1,45,20 / 2,5,9 / Gesamt,50,29 / 3,8,0 / 4,1,1 / Gesamt,9,1", [1, 1, 1, 1]),
        ("1,45,20 / 1,5,9 / Gesamt 1,50,29 / 2,8,0 / 2,1,1 / Gesamt 2,9,1", [2, 2]),
    ],
)
def test_a_word_among_numbered_games_may_total_any_run_of_hands(rows, lengths):
    found = read(f"Game,Kim,Lee / {rows}")
    assert list(map(len, hands(found))) == lengths
    assert "add up" not in warnings(found)


def test_a_slip_under_a_word_that_elsewhere_adds_up_is_pointed_out():
    found = read("Game,Kim,Lee / 1,45,20 / 1,10,65 / Gesamt,55,85 / 2,8,15 / 2,30,5 / Gesamt,48,20")
    assert hands(found) == [HANDS[:2], HANDS[2:]]
    assert "row 7: “Kim” has the total 48, but the points add up to 38" in warnings(found)


def test_a_word_that_repeats_the_last_running_totals_is_no_game():
    found = read("Game,Kim,Lee / 1,45,20 / 1,55,85 / Endstand,55,85", running_totals=True)
    assert hands(found) == [HANDS[:2]]


def test_a_word_among_numbered_games_that_adds_nothing_up_is_pointed_out():
    found = read("Game,Kim,Lee / 1,45,20 / 1,10,65 / Extra,8,15")
    assert hands(found) == [HANDS[:2], HANDS[2:3]]
    assert "row 4: The numbers were taken for a hand" in warnings(found)


def test_a_row_with_a_hand_number_is_a_hand_whatever_it_adds_up_to():
    found = read(
        "Game,Hand,Kim,Lee / 1,1,45,20 / 1,2,10,65 / Decider,1,55,85", running_totals=False
    )
    assert hands(found) == [HANDS[:2], ((55, 85),)]


def test_a_word_above_the_first_numbered_game_is_pointed_out():
    found = read("Game,Kim,Lee / Gesamt,93,105 / 1,45,20 / 1,10,65 / 2,8,15 / 2,30,5")
    assert "row 2: The numbers were taken for a hand" in warnings(found)


def test_games_and_their_day_may_each_have_a_word_for_totals():
    found = read(
        "Date,Game,Kim,Lee / 2026-03-25,1,45,20 / ,1,10,65 / ,Gesamt,55,85"
        " / ,2,8,15 / ,2,30,5 / ,Gesamt,38,20 / Abend,,93,105"
    )
    assert hands(found) == [HANDS[:2], HANDS[2:]]


def test_the_first_game_that_goes_by_name_is_never_totals():
    found = read(
        "Game,Kim,Lee / Home,10,20 / Away,30,45 / Home,40,65 / Away,40,65", running_totals=False
    )
    assert hands(found)[0] == ((10, 20),)
