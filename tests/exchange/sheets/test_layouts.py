"""Sheets in the shapes that people keep them in."""

from datetime import date

import pytest

from scorekeeper.i18n import say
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

HANDS = ((30, 5), (10, 40), (20, 0))

ONE_GAME = {
    "pandas index": ",Anne,Ben / 0,30.0,5.0 / 1,10.0,40.0 / 2,20.0,0.0",
    "index saved twice": ",Unnamed: 0,Anne,Ben / 0,0,30,5 / 1,1,10,40 / 2,2,20,0",
    "R row names": '"Anne" "Ben" / "1" 30 5 / "2" 10 40 / "3" 20 0',
    "NumPy header": "# Anne Ben / 3.0e+01 5.0e+00 / 1.0e+01 4.0e+01 / 2.0e+01 0.0e+00",
    "three decimals": "Anne,Ben / 30.000,5.000 / 10.000,40.000 / 20.000,0.000",
    "decimal commas": "Anne;Ben / 30,0;5,0 / 10,0;40,0 / 20,0;0,0",
    "rows in quotes": '"Anne;""Ben""" / "30;5" / "10;40" / "20;0"',
    "spaces after commas": "Player, Hand 1, Hand 2, Hand 3 / Anne, 30, 10, 20 / Ben, 5, 40, 0",
    "label last": "Anne,Ben,Date / 30,5, / 10,40, / 20,0, / 60,45,Total",
    "notes first": "Notes,Anne,Ben / running late,30,5 / best,10,40 / final,20,0",
    "hand numbers respelled": "hand,name,score / 1,Anne,30 / 1.0,Ben,5 / 02,Anne,10 / 2,Ben,40"
    " / 3,Anne,20 / ３,Ben,0",
    "sep line": "sep=| / Anne|Ben / 30|5 / 10|40 / 20|0",
    "Markdown": "| Anne | Ben | / |---:|:--:| / | 30 | 5 | / | 10 | 40 | / | 20 | 0 |",
    "aligned text": "Hand     Anne  Ben / Hand 1     30    5 / Hand 2     10   40 / Hand 3  20  0",
    "titles": "Rummy,at home / Target,500 /  / Anne,Ben / 30,5 /  / 10,40 / 20,0",
    "title with a year": "Rummy 2026 / Anne Ben / 30 5 / 10 40 / 20 0",
    "ragged notes": 'Anne,Ben,Notes / 30,5 / 10,40,"gin,\nat last" / 20,0,7',
    "note rows": "Hand,Anne,Ben / 1,30,5 / New deck / 2,10,40 / 3,20,0 / Winner,Anne",
    "winner and place": "Winner,Anne,Ben,Location / Anne,30,5,Home / Ben,10,40,Pub / Anne,20,0,Pub",
    "qualified": "anne_wins,Anne_score,Ben_score,ben_wins / 1,30,5,0 / 1,10,40,1 / 2,20,0,1",
    "running beside": "Anne,Anne total,Ben,Ben total / 30,30,5,5 / 10,40,40,45 / 20,60,0,45",
    "two header rows": ",Anne,,Ben, / Hand,Score,Total,Score,Total / 1,30,30,5,5 / 2,10,40,40,45"
    " / 3,20,60,0,45",
    "sum and lead": "Anne,Ben,Total,Diff / 30,5,35,25 / 10,40,50,-30 / 20,0,20,20",
    "statistics": "#,Anne,Ben / 1,30,5 / 2,10,40 / 3,20,0 / Total:,60,45 / Avg,20,15 / Max,30,40",
    "total first": "Hand,Anne,Ben / Total,60,45 / 1,30,5 / 2,10,40 / 3,20,0",
    "bare total": "Hand,Anne,Ben / 1,30,5 / 2,10,40 / 3,20,0 / ,60,45",
    "total pushed along": "Anne Ben / 30 5 / 10 40 / 20 0 / Total 60 45",
    "total announced": "Anne,Ben / 30,5 / 10,40 / 20,0 / Total / 60,45",
    "rows to come": "Hand,Anne,Ben,Cleo / 1,30,5,NA / 2,10,40,- / 3,20,0, / 4,,, / 5,–,–,–",
    "across, numbered": "Player,1,2,3,Total / Anne,30,10,20,60 / Ben,5,40,0,45",
    "across, no corner": ",1,2,3 / Anne,30,10,20 / Ben,5,40,0",
    "across, contracts": "Name,Two sets,Set and run,Two runs / Anne,30,10,20 / Ben,5,40,0",
    "across, no header": "Anne: 30 10 20 / Ben: 5 40 0",
    "melted": "round,variable,value / 1,Anne,30 / 2,Anne,10 / 3,Anne,20 / 1,Ben,5 / 2,Ben,40"
    " / 3,Ben,0",
    "long, unnumbered": "Spelare;Poäng / Anne;30 / Ben;5 / BEN;40 / anne;10 / Anne;20 / Ben;0",
    "pairs": "player1,score1,player2,score2 / Anne,30,Ben,5 / Ben,40,Anne,10 / Anne,20,Ben,0",
    "winner and loser": "Winner,Loser,Winner score,Loser score / Anne,Ben,30,5 / Ben,Anne,40,10"
    " / Anne,Ben,20,0",
}


NOT_COUNTED = {
    "ragged notes": ["Notes"],
    "qualified": ["anne_wins", "ben_wins"],
    "sum and lead": ["Diff"],
}


@pytest.mark.parametrize("shape", ONE_GAME)
def test_every_shape_gives_the_same_game(shape):
    found = read(ONE_GAME[shape])
    assert [(game.players, game.hands) for game in found.games] == [(("Anne", "Ben"), HANDS)]
    note = "In row 1: Column “{}” has numbers, but they were not counted."
    if shape == "across, contracts":
        assert "“Two sets”, “Set and run”, “Two runs” were counted as hands" in warnings(found)
    else:
        assert warnings(found) == " ".join(map(note.format, NOT_COUNTED.get(shape, [])))


TWO_GAMES = {
    "game column": "Game,Anne,Ben / 1,30,5 / ,10,0 / 2,20,40",
    "timestamps": "When,Anne,Ben / 2026-03-05 19:00,30,5 / 2026-03-05T19:10:00Z,10,0"
    " / 2026-03-06 09:00,20,40",
    "date parts": "Year,Month,Day,Anne,Ben / 2026,3,5,30,5 / 2026,3,5,10,0 / 2026,3,6,20,40",
    "new header": "Anne,Ben / 30,5 / 10,0 / ben,ANNE / 40,20",
    "captions": "Anne,Ben / Game 1 / 30,5 / 10,0 / Game 2 / 20,40",
    "date rows": "Anne,Ben / 5 March 2026 / 30,5 / 10,0 / 6 March 2026 / 20,40",
    "hand 1 again": "Hand,Anne,Ben / 1,30,5 / 2,10,0 / 1,20,40",
    "totals": "Hand,Anne,Ben / 1,30,5 / 2,10,0 / Sum,40,5 / 3,20,40 / Sum,20,40 / Total,60,45",
    "side by side": "Anne,Ben,,Anne,Ben / 30,5,,20,40 / 10,0,,,",
    "game 1 each night": "Date,Game,Anne,Ben / 2026-03-05,1,30,5 / ,1,10,0 / 2026-03-06,1,20,40",
    "across": "Game,Player,R1,R2 / 1,Anne,30,10 / 1,Ben,5,0 / 2,Anne,20, / 2,Ben,40,",
}


@pytest.mark.parametrize("text", TWO_GAMES.values(), ids=TWO_GAMES)
def test_games_are_told_apart(text):
    found = read(text, running_totals=False)
    assert games(found) == [
        {"Anne": 40, "Ben": 5},
        {"Anne": 20, "Ben": 40},
    ]
    assert warnings(found) == ""


def test_a_numbered_game_may_go_on_past_midnight():
    found = read("Date,Game,Anne,Ben / 2026-03-05,1,30,5 / 2026-03-06,1,10,0 / 2026-03-06,2,5,9")
    assert [(game.date.day, len(game.hands)) for game in found.games] == [(5, 2), (6, 1)]


def test_bare_totals_and_an_empty_row_end_a_game():
    found = read("Anne,Ben / 25, / ,40 / 25,40 /  / 9,8 / 3,2 / 12,10")
    assert [game.hands for game in found.games] == [((25, None), (None, 40)), ((9, 8), (3, 2))]


def test_a_title_can_give_the_date():
    assert read("Rummy 5 mars 2026 / Anne,Ben / 30,5").games[0].date == date(2026, 3, 5)
    assert read("Exported 2026-03-05 / Anne,Ben / 30,5").games[0].date is None


def test_a_log_of_winners_seats_both_of_a_couple():
    found = read("Date,Winner,Points / 2026-03-05,Anne,25 / ,Anne,31 / 2026-03-06,Ben,12")
    assert games(found) == [{"Anne": 56, "Ben": 0}, {"Anne": 0, "Ben": 12}]


def test_running_columns_are_no_players_and_show_where_a_game_starts():
    rows = "10,5,10,5 / 20,15,30,20 / 30,25,60,45 / 40,35,40,35 / 50,45,90,80"
    found = read(f"Anne,Ben,A,B / {rows}")
    assert games(found) == [
        {"Anne": 60, "Ben": 45},
        {"Anne": 90, "Ben": 80},
    ]


def test_a_counter_is_no_player_whatever_its_heading_but_can_be_chosen():
    text = "Anne,Ben,Cleo / 30,5,1 / 10,40,1 / 20,0,2 / 5,0,3"
    found = read(text)
    assert roles(found) == {"Anne": "player", "Ben": "player", "Cleo": "skip"}
    assert "Cleo" in warnings(found)
    assert totals(read(text, players=("anne", "Cleo"))) == {"Anne": 65, "Cleo": 7}


def test_someone_who_hardly_ever_scores_is_no_counter():
    rows = " / ".join(f"{50 - hand},0,{25 * (hand == 9)}" for hand in range(20))
    assert totals(read(f"Anne,Ben,Cleo / {rows}")) == {"Anne": 810, "Ben": 0, "Cleo": 25}


@pytest.mark.parametrize("heading", ["Pot", "Stake", "Insats", "Pott (kr)"])
def test_what_is_played_for_or_with_is_no_player(heading):
    found = read(f"Anne,Ben,{heading} / 30,5,20 / 10,40,50 / 20,0,10")
    assert totals(found) == {"Anne": 60, "Ben": 45}


def test_teams_may_be_named_after_cards():
    found = read("The Jokers,The Aces,Kings / 30,5,20 / 10,40,0 / 5,0,10")
    assert totals(found) == {"The Jokers": 45, "The Aces": 45, "Kings": 30}


def test_names_that_are_also_words_stay_players():
    found = read("Dealer,Max,Dag,Nan,May,Player 5 / Max,9,8,7,6,5 / Dag,4,3,2,0,0")
    assert totals(found) == {"Max": 13, "Dag": 11, "Nan": 9, "May": 6, "Player 5": 5}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hand,Anne,Ben / 1,30,5 / 2,10,0 / Total,41,5", "row 4: “Anne” has the total 41, but"),
        ("Anne,Ben,Sum / 30,5,35 / 10,0,11", "total 11, but the points add up to 10"),
        ("Anne,Ben / 30,5 / 10,40 / 20,0 / 60,45", "row 5: The numbers were taken for totals"),
        ("Hand,Anne,Ben / 1,30,5 / 2,10,0 / ,41,6", "row 4: The numbers were taken for a hand"),
        ("Anne,Ben,Cleo / 30,5,9-4 / 10,0,50-45 / 2,2,70-35", "Column “Cleo”"),
        ("Anne,Ben, / 30,5,20 / 10,0,7", "Column “C”"),
        ("Date,Anne,Ben / 31/2/26,30,5", "“31/2/26” is not a full date"),
    ],
)
def test_doubts_are_warnings(text, said):
    assert said in warnings(read(text, running_totals=False))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Anne,Ben / 30,5 / 1O,4o / 2,2", "row 3, column A: “1O” is not a number"),
        ("Anne,Ben / 30,5 / gin, / 2,2", "row 3, column A: “gin”"),
        ("Anne,Ben / 30,gin / 10,gin / 2,2", "row 2, column B: “gin”"),
        ("Anne,Ben,Cleo / 30,5,10+5 / 10,0,20+5 / 2,2,5+30", "row 2, column C: “10+5”"),
        ("Anne,Ben,Cleo / 30,5,10 + 5 / 10,0,20 - 5 / 2,2,2*30", "row 2, column C: “10 + 5”"),
        ("Anne,Ben / 30,5 / Total,30,5 / gin,5", "row 4, column A: “gin”"),
        ("Anne,Ben / 30,5 / 2.5,0", "“2.5” is not a whole number"),
        ("Anne,Ben / 30,5 / 1000001,0", "past ±1,000,000"),
        ("Anne,Ben / 30,5 / 1,200,0", "row 3: 3 cells"),
        ("Anne Ben Cleo / 30 5 5 / 10 7", "row 3: 2 cells"),
        ('Anne,Ben,Note / 30,5,"oops / 10,0, / 5,5,', "Row 2 has a quotation mark"),
        ("Anne,ANNE / 30,5", "Two players are called"),
        (f"Anne,{'B' * 41} / 30,5", "at most 40 characters"),
        (",".join("ABCDEFGHIJKLM") + " / " + ",".join("5" * 13), "13 players, and 12 is the most"),
        ("Game,Anne,Ben,Cleo / 1,30,5,5 / 2,10,,", "row 3: Only Anne has points in this game"),
        ("hand,player,score / 1,Anne,5 / 1,Ben,3 / 1,Anne,7", "Anne has a second score"),
        ("Anne / 30 / 10", "at least two players"),
        ("Total,30", "No scores were found"),
        ("", "No scores were found"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, said):
    assert said in refusal(text)


def test_a_game_has_at_most_ten_thousand_hands():
    text = "Anne,Ben\n" + "30,5\n10,40\n" * 5_000
    assert len(read(text).games[0].hands) == 10_000
    assert "more than 10,000 hands" in refusal(text + "7,7")


@pytest.mark.parametrize(
    "header", ["Kim meld,Kim left,Lee meld,Lee left", "meld_kim,left_kim,meld_lee,left_lee"]
)
def test_several_columns_for_each_player_are_asked_about(header):
    text, names = f"{header} / 45,5,20,0 / 10,0,65,15 / 8,20,15,0", header.split(",")
    assert doubted(question(text)) == names
    assert list(totals(read(text, players=tuple(names[::2]))).values()) == [63, 100]


def test_a_shared_surname_is_not_asked_about():
    assert len(totals(read("Kim Ek,Lee Ek,Kim Alm,Bo Alm / 45,5,20,0"))) == 4


def test_names_in_aligned_text_can_have_spaces():
    found = read("Rummy 5/13/24 / Mary Ann   Bob / 45   20 / 10   65 / 8   15")
    assert totals(found) == {"Mary Ann": 63, "Bob": 100}


def test_columns_without_a_header_need_names():
    text = "1,30,5 / 2,10,40 / 3,20,0"
    assert question(text).choice == "players"
    assert read(text, players=("Anne", "Ben")).games[0].hands == HANDS


def test_an_unknown_player_is_asked_about_with_the_candidates():
    asked = question("Anne,Ben / 30,5", players=("Anne", "Bob"))
    assert "Choose among: Anne, Ben." in say(asked.message, "en")
