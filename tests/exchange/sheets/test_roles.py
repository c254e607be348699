"""The roles that are proposed for columns, the questions about them, and what the user says."""

import pytest

from scorekeeper.exchange.sheets.found import Role, Told
from tests.exchange.sheets.reading import (
    doubted,
    games,
    question,
    read,
    refusal,
    roles,
    totals,
    warnings,
)


def told(**columns):
    return tuple((heading, Role(role.replace("_", "-"))) for heading, role in columns.items())


# What the user says


def test_a_column_goes_by_its_heading_in_any_case_or_by_its_letter():
    text = "Kim,Lee,Max / 30,5,9 / 10,40,2"
    for column in ("MAX", "c"):
        found = read(text, columns=((column, Role.SKIP),))
        assert (totals(found), warnings(found)) == ({"Kim": 40, "Lee": 45}, "")


def test_a_heading_wins_over_a_letter():
    found = read("B,C,A / 30,5,9 / 10,40,2", columns=told(A="skip"))
    assert totals(found) == {"B": 40, "C": 45}


def test_naming_any_player_skips_the_other_points_with_a_note():
    found = read("Kim,Lee,Max / 30,5,9 / 10,40,2", columns=told(Kim="player", Max="player"))
    assert totals(found) == {"Kim": 40, "Max": 11}
    assert "Column “Lee” has numbers" in warnings(found)


@pytest.mark.parametrize("heading", ["Total", "Date", "Hand", "Dealer", "Win"])
def test_a_player_may_be_called_like_any_heading(heading):
    columns = told(**{"Kim": "player", heading: "player"})
    found = read(f"Kim,{heading} / 30,1 / 10,2 / 4,3", columns=columns, running_totals=False)
    assert totals(found) == {"Kim": 44, heading: 6}


def test_headings_in_any_language_can_be_given_every_role():
    found = read(
        "Päivä,Peli,Jako,Nimi,Pisteet,Lisä,Yht / 2026-03-25,1,1,Kim,30,5,35 / ,1,1,Lee,8,0,8"
        " / ,1,2,Lee,20,0,28 / ,1,2,Kim,1,0,36 / ,2,1,Kim,7,0,7 / ,2,1,Lee,3,1,5",
        columns=told(
            Päivä="date",
            Peli="game",
            Jako="hand",
            Nimi="name",
            Pisteet="points",
            Lisä="points",
            Yht="total",
        ),
    )
    assert [game.hands for game in found.games] == [((35, 8), (1, 20)), ((7, 4),)]
    assert {game.date.isoformat() for game in found.games} == {"2026-03-25"}
    assert warnings(found) == "In row 7: “Lee” has the total 5, but the points add up to 4."


def test_each_column_of_hand_points_is_a_hand():
    columns = told(Nimi="name", Eka="hand_points", Toka="hand_points", Ikä="skip")
    found = read("Nimi,Ikä,Eka,Toka / Kim,61,30,10 / Lee,58,5,4", columns=columns)
    assert [game.hands for game in found.games] == [((30, 5), (10, 4))]


def test_a_column_that_the_file_lacks_is_refused_unless_it_may_be_for_another_file():
    text, columns = "Kim,Lee / 30,5", told(Stake="skip")
    assert refusal(text, columns=columns) == "The file has no column “Stake”."
    assert "no column “Stake”" in warnings(read(text, columns=columns, for_many=True))


def test_the_page_answers_for_one_table_at_a_time():
    text = "Kim,Lee,Max / 30,5,9 /  / Max,Kim,Ola / 7,8,20"
    second = read(text).tables[1]
    found = read(text, tables={second.key: Told({0: Role.SKIP})})
    assert games(found) == [{"Kim": 30, "Lee": 5, "Max": 9}, {"Kim": 8, "Ola": 20}]


def test_tables_with_the_same_headings_are_shown_as_one():
    (table,) = read("Kim,Lee / 30,5 / Kim,Lee / 7,8").tables
    assert (table.alike, table.rows) == (2, ((2, ("30", "5")),))


def test_hand_points_are_read_under_a_heading_that_is_a_name():
    found = read("Kim,Lee,Max / 30,5,9 / 10,40,2", columns=told(Kim="hand_points"))
    assert totals(found) == {"Kim": 40, "Lee": 45, "Max": 11}


def test_confirming_one_hand_keeps_the_hands_before_it():
    text = "Name,Naturals,Mixed,Threes / Kim,500,300,9 / Lee,0,600,12"
    assert roles(question(text))["Threes"] == "hand-points"
    assert totals(read(text, columns=told(Threes="hand_points"))) == {"Kim": 809, "Lee": 612}


def test_running_totals_are_not_overruled_by_a_total_that_only_repeats_them():
    text = "Hand,Name,Score,Total / 1,Kim,10,10 / 1,Lee,5,5 / 2,Kim,30,30 / 2,Lee,25,25"
    assert totals(read(text, running_totals=True)) == {"Kim": 30, "Lee": 25}


@pytest.mark.parametrize(("running_totals", "kim"), [(None, [9, 20]), (False, [29]), (True, [20])])
def test_final_scores_are_whole_games_until_the_user_says_what_they_are(running_totals, kim):
    found = read("Kim final,Lee final / 9,7 / 20,15", running_totals=running_totals)
    assert [game["Kim"] for game in games(found)] == kim


def test_rows_that_are_whole_games_are_never_subtotals():
    found = read("Kim,Lee / 10,5 / 10,20 / 20,25 / 30,30 / 50,55 / 4,7", row_per_game=True)
    assert [game["Kim"] for game in games(found)] == [10, 10, 20, 30, 50, 4]


def test_with_a_row_for_each_player_and_game_a_name_that_comes_again_starts_a_game():
    found = read("Player,Score / Kim,121 / Lee,90 / Kim,70 / Ola,121", row_per_game=True)
    assert games(found) == [{"Kim": 121, "Lee": 90}, {"Kim": 70, "Ola": 121}]


# Names in cells


def test_names_that_take_turns_under_an_unknown_heading_are_asked_about():
    text = "Runde,Spieler,Punkte / 1,Kim,30 / 1,Lee,5 / 2,Kim,0 / 2,Lee,44"
    assert doubted(question(text)) == ["Spieler"]
    assert totals(read(text, columns=told(Spieler="name"))) == {"Kim": 30, "Lee": 49}


@pytest.mark.parametrize("header", ["", "Sieger,Punkte / "])
def test_words_beside_one_column_of_numbers_are_asked_about_rather_than_refused(header):
    text = f"{header}Kim,100 / Lee,50 / Kim,10 / Kim,7"
    assert question(text).choice == "columns"
    assert totals(read(text, columns=told(A="name", B="points"))) == {"Kim": 117, "Lee": 50}


def test_words_that_only_alternate_are_not_taken_for_names():
    found = read("Pass,Kim,Lee / Left,13,13 / Right,0,26 / Left,20,6 / Right,4,22")
    assert totals(found) == {"Kim": 37, "Lee": 67}


@pytest.mark.parametrize(
    ("header", "named"),
    [("Player,R1,R2,Handicap", "“Handicap”"), ("Name,Ann,Bob,Cy", "“Ann”, “Bob”, “Cy”")],
)
def test_a_note_names_the_hands_that_no_number_or_total_vouches_for(header, named):
    found = read(f"{header} / Kim,70,64,50 / Lee,100,37,28")
    assert f"under {named} were counted as hands" in warnings(found)


def test_a_low_score_with_kings_wild_is_no_count():
    found = read("Player,9,10,J,Q,K / Kim,30,5,22,0,4 / Lee,44,0,0,17,0")
    assert totals(found) == {"Kim": 61, "Lee": 61}


def test_a_total_before_the_hands_shows_what_is_no_hand():
    found = read("Name,Total,R1,R2,Phase / Kim,110,100,10,7 / Lee,37,20,17,9")
    assert totals(found) == {"Kim": 110, "Lee": 37}


@pytest.mark.parametrize(
    "text",
    [
        "Round,Tbl,Name,Score / 1,1,Kim,30 / 1,1,Lee,5 / 1,2,Max,9 / 1,2,Ola,2",
        "Round,Table,Kim,Lee,Max,Ola / 1,1,30,5,, / 1,2,,,9,2",
        "Player,H1,H2 / Table 1 / Kim,20,10 / Lee,5,0 / Table 2 / Max,9,0 / Ola,1,1",
        "Hand,Table,Player 1,Score 1,Player 2,Score 2"
        " / 1,1,Kim,20,Lee,5 / 1,2,Max,9,Ola,1 / 2,1,Kim,10,Lee,0 / 2,2,Max,0,Ola,1",
    ],
)
def test_tables_are_told_apart_in_every_layout(text):
    assert games(read(text)) == [{"Kim": 30, "Lee": 5}, {"Max": 9, "Ola": 2}]


@pytest.mark.parametrize(
    "text",
    [
        "Game,Hand,Kim,Lee / Rummy,1,30,0 / Rummy,2,0,4 / Rummy,1,12,0",
        "Table,Hand,Kim,Lee / 1,1,30, / 1,2,,4 / 1,1,12,",
        "Hand,Winner,Points / 1,Kim,30 / 2,Lee,4 / 1,Kim,12",
        "Player 1,Score 1,Player 2,Score 2"
        " / Kim,30,Lee,0 / Kim,0,Lee,4 / Total,30,,4 / Kim,12,Lee,0",
    ],
)
def test_a_game_ends_at_its_totals_or_where_the_hands_start_over_in_every_layout(text):
    assert games(read(text)) == [{"Kim": 30, "Lee": 4}, {"Kim": 12, "Lee": 0}]


def test_a_third_player_who_seldom_joins_is_read():
    header = "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3"
    found = read(f"{header} / Kim,40,Lee,30,, / Ola,22,Kim,11,Lee,7 / Lee,1,Ola,3,,")
    assert totals(found) == {"Kim": 51, "Lee": 38, "Ola": 25}


@pytest.mark.parametrize(
    "header",
    [
        "Winner 1,Winner 2,Loser 1,Loser 2,Winning score,Losing score",
        "Player,Partner,Opponent 1,Opponent 2,Our score,Their score",
    ],
)
def test_winners_and_opponents_may_be_partners(header):
    asked = question(f"{header} / Kim,Lee,Max,Ola,90,40 / Kim,Max,Lee,Ola,70,10")
    assert asked.choice == "sides"
    assert [column.points_in for column in asked.tables[0].columns[:4]] == [4, 4, 5, 5]


def test_the_letters_of_two_teams_are_not_taken_for_players():
    text = "Team A,Team B,Score A,Score B / Reds,Blues,90,40 / Owls,Foxes,70,10"
    assert question(text).choice == "sides"


def test_several_columns_of_points_beside_a_count_are_asked_about():
    text = "Hand,Name,Draws,Meld points,Bonus points / 1,Kim,3,200,100 / 1,Lee,5,80,0"
    assert question(text).choice == "columns"
    found = read(text, columns=told(D="points", E="points", Draws="skip"))
    assert (totals(found), warnings(found)) == ({"Kim": 300, "Lee": 80}, "")


def test_a_score_that_is_the_sum_of_its_parts_is_taken_alone():
    found = read("Hand,Name,Melds,Bonus,Score / 1,Kim,200,100,300 / 1,Lee,80,0,80")
    assert totals(found) == {"Kim": 300, "Lee": 80}
    assert "“Melds” has numbers" in warnings(found)


@pytest.mark.parametrize("heading", ["Best hand", "Gins", "Snitt", "Zorp"])
def test_what_stands_after_the_total_is_no_hand(heading):
    found = read(f"Player,R1,R2,Total,{heading} / Kim,30,10,40,30 / Lee,5,4,9,5")
    assert found.games[0].hands == ((30, 5), (10, 4))
    assert f"“{heading}” has numbers" in warnings(found)


@pytest.mark.parametrize("heading", ["Game name", "Spelnamn", "Name of the game"])
def test_the_name_of_the_game_is_not_taken_for_the_players(heading):
    found = read(f"{heading},Kim,Lee / Yatzy,230,205 / Skip-Bo,10,40")
    assert games(found) == [{"Kim": 230, "Lee": 205}, {"Kim": 10, "Lee": 40}]


@pytest.mark.parametrize("table", ["Table", "Bord", "Table no."])
def test_each_table_of_a_round_is_a_game(table):
    rows = "1,1,Kim,30 / 1,1,Lee,5 / 1,2,Max,9 / 1,2,Ola,2"
    rows += " / 2,1,Kim,4 / 2,1,Max,6 / 2,2,Lee,8 / 2,2,Ola,1"
    assert games(read(f"Round,{table},Player,Score / {rows}")) == [
        {"Kim": 30, "Lee": 5},
        {"Max": 9, "Ola": 2},
        {"Kim": 4, "Max": 6},
        {"Lee": 8, "Ola": 1},
    ]


PARTNERS = "vi 1,vi 2,de 1,de 2,Våra,Deras / Kim,Lee,Max,Ola,90,40 / Kim,Max,Lee,Ola,10,70"
SIDES = ((("vi 1", "vi 2"), "Våra"), (("de 1", "de 2"), "Deras"))


def test_partners_who_change_are_asked_about_and_share_their_points():
    assert question(PARTNERS).choice == "sides"
    found = read(PARTNERS, sides=SIDES)
    assert games(found) == [
        {"Kim": 90, "Lee": 90, "Max": 40, "Ola": 40},
        {"Kim": 10, "Max": 10, "Lee": 70, "Ola": 70},
    ]
    assert [game.sides for game in found.games] == [(0, 0, 1, 1)] * 2


@pytest.mark.parametrize(("row_per_game", "hands"), [(None, [1, 2]), (True, [1, 1, 1])])
def test_rows_with_the_same_sides_are_one_game_unless_each_is_its_own(row_per_game, hands):
    text = f"{PARTNERS} / Max,Kim,Ola,Lee,5,6"
    found = read(text, sides=SIDES, row_per_game=row_per_game, running_totals=False)
    assert [len(game.hands) for game in found.games] == hands


def test_rows_that_are_whole_games_are_never_asked_about_for_rising():
    found = read("Kim,Lee / 90,100 / 105,110 / 120,130", row_per_game=True)
    assert [game.hands for game in found.games] == [((90, 100),), ((105, 110),), ((120, 130),)]


# Names in the header

PAID = ["8,-4,-4", "-2,4,-2", "-7,-7,14", "2,-1,-1", "-5,10,-5"]


@pytest.mark.parametrize("stakes", [(4, 2, 7, 1, 5), (40, 20, 70, 10, 50)])
def test_a_column_beside_players_who_pay_each_other_is_asked_about(stakes):
    text = "Einsatz,Kim,Lee,Max / " + " / ".join(map("{},{}".format, stakes, PAID))
    assert doubted(question(text)) == ["Einsatz"]
    assert totals(read(text, columns=told(Einsatz="skip"))) == {"Kim": -4, "Lee": 2, "Max": 2}


def test_a_check_column_of_zeros_is_no_player():
    text = "Kim,Lee,Max,Probe / " + " / ".join(f"{row},0" for row in PAID)
    assert doubted(question(text)) == ["Probe"]
    assert roles(question(text))["Probe"] == "skip"


def test_running_totals_that_sum_to_zero_are_asked_about():
    text = "Kim,Lee,Max / 8,-4,-4 / 10,-5,-5 / 9,-3,-6 / 13,-5,-8 / 12,-6,-6 / 14,-7,-7"
    assert question(text).choice == "running_totals"
    assert totals(read(text, running_totals=True)) == {"Kim": 14, "Lee": -7, "Max": -7}


@pytest.mark.parametrize(
    ("rows", "last"),
    [
        ("8,-4,-4 / 10,-6, / ,-4,-6 / 13,,-9 / 15,-6, / ,-8,-7", [15, -8, -7]),
        ("500,500,500 / 540,460,500 / 520,440,540 / 510,480,510", [510, 480, 510]),
    ],
)
def test_so_are_those_with_a_blank_for_who_sits_out_or_a_sum_to_start_from(rows, last):
    assert question(f"Kim,Lee,Max / {rows}").choice == "running_totals"
    assert list(totals(read(f"Kim,Lee,Max / {rows}", running_totals=True)).values()) == last


def test_a_column_that_all_points_are_multiples_of_is_asked_about():
    text = "Wert,Kim,Lee,Max / 24,24,, / 36,,36, / 48,,,-96 / 18,18,, / 27,-54,,"
    assert doubted(question(text)) == ["Wert"]
    assert totals(read(text, columns=told(Wert="skip"))) == {"Kim": -12, "Lee": 36, "Max": -96}


def test_points_that_sum_to_zero_and_swing_are_not_asked_about():
    assert totals(read("Kim,Lee,Max / " + " / ".join(PAID))) == {"Kim": -4, "Lee": 2, "Max": 2}


def test_running_totals_are_not_overruled_by_a_player_who_looks_like_a_sum():
    text = "Kim,Lee,Max / 10,5,15 / 20,15,35 / 25,30,55 / 40,35,75"
    assert doubted(question(text, running_totals=True)) == ["Max"]
    everyone = told(Kim="player", Lee="player", Max="player")
    found = read(text, running_totals=True, columns=everyone)
    assert totals(found) == {"Kim": 40, "Lee": 35, "Max": 75}


def test_wins_as_ones_and_zeros_drop_no_player():
    rows = " / ".join(["1,0,0,0", "0,1,0,0", "0,0,1,0"] * 3)
    found = read(f"Kim,Lee,Max,Ola / {rows}", running_totals=False)
    assert totals(found) == {"Kim": 3, "Lee": 3, "Max": 3, "Ola": 0}


def test_totals_under_a_second_heading_are_no_game():
    found = read("Kim,Lee / 30,5 / 10,40 / 7,0 /  / Kim Gesamt,Lee Gesamt / 47,45")
    assert games(found) == [{"Kim": 47, "Lee": 45}]
    assert "taken for totals" in warnings(found)


THREE_HANDS = "Kim,Lee,Max / 10,20,5 / 0,17,30 / 25,0,10"


def test_nor_are_totals_in_order_of_place():
    found = read(f"{THREE_HANDS} /  / Max,Lee,Kim / 45,37,35")
    assert games(found) == [{"Kim": 35, "Lee": 37, "Max": 45}]


@pytest.mark.parametrize("rows", ["35,37,44", "35,37,45 / 1,1,1"])
def test_a_table_that_begins_with_most_of_the_totals_gets_a_warning(rows):
    found = read(f"{THREE_HANDS} /  / Kim,Lee,Max / {rows}")
    assert "In row 7: The numbers were taken for a hand." in warnings(found)


def test_scores_beside_another_table_are_asked_about():
    text = "Low,High,,Kim,Lee / 50,100,,30,5 / 20,70,,10,40 / ,,,7,0 / ,,,0,12"
    assert doubted(question(text)) == ["Low", "High", "Kim", "Lee"]
    found = read(text, columns=told(Kim="player", Lee="player"))
    assert games(found) == [{"Kim": 47, "Lee": 57}]


def test_somebody_called_per_is_not_an_average():
    found = read("Per,Kim,Points per hand / 30,6,18 / 10,40,25")
    assert totals(found) == {"Per": 40, "Kim": 46}


@pytest.mark.parametrize(
    "text",
    [
        "Kim,Lee / 1.5,2.5 / 0.5,3.5 / 2.5,0.5 / 4.5,1.5",
        "Kim;Lee / 1,5;2,5 / 0,5;3,5 / 2,5;0,5 / 4,5;1,5",
        "Player,Score / Kim,1.5 / Lee,2.5",
    ],
)
def test_points_with_decimals_are_refused_for_that(text):
    assert "Points must be whole numbers" in refusal(text)
