"""`scorekeeper import`."""

import json
import shlex
from pathlib import Path

import pytest

SHEET = "Date,Anne,Ben\n2026-03-05,25,0\n2026-03-05,-5,34\n"
GAMES = [{"date": "2026-03-05", "hands": 2, "totals": {"Anne": 20, "Ben": 34}}]
PARTNERS = """north,south,east,west,score_ns,score_ew
Ada,Bo,Cleo,Dan,1510,880
Ada,Cleo,Bo,Dan,640,1275
"""
STAKED = "{};Karla;Lutz;Mona\n4;8;-4;-4\n2;-2;4;-2\n7;-7;-7;14\n1;2;-1;-1\n5;-5;10;-5\n"


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text(SHEET)


def test_a_dry_run_makes_no_club(run):
    result = run("import", "a.csv", "--dry-run", "--json", "--club", "Ours")
    columns = [
        {"letter": "A", "heading": "Date", "role": "date"},
        {"letter": "B", "heading": "Anne", "role": "player"},
        {"letter": "C", "heading": "Ben", "role": "player"},
    ]
    table = {"file": "a.csv", "sheet": None, "row": 1, "sides": [], "row_per_game": False}
    reading = [{**table, "columns": columns}]
    assert json.loads(result.stdout) == {"games": GAMES, "warnings": [], "reading": reading}
    assert "No clubs yet" in run("links").output


def test_a_grown_file_under_another_name_finds_the_same_club(run, make_app):
    first = run("import", "a.csv", "--lowest-wins").output
    Path("b.csv").write_text(SHEET.upper() + "2026-03-05,3,0\n")
    answer = json.loads(run("import", "a.csv", "b.csv", "--json").stdout)
    assert answer["admin"] in first
    assert (answer["new"], answer["extended"], answer["skipped"]) == (0, 1, 1)
    rows = make_app().test_client().get(answer["standings"]).json["standings"]
    assert [(row["player"], row["games"], row["wins"]) for row in rows] == [
        ("Anne", 1, 1),
        ("Ben", 1, 0),
    ]


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("Date,A,B\n03/04/2026,5,0\n03/04/2026,0,3\n", [], "--day-first"),
        ("A,B\n10,5\n20,15\n35,30\n50,42\n", [], "--running-totals"),
        ("25 0\n0 34\n7 0\n", [], "--players"),
        ("A,B\n25,0\n0,5l\n7,0\n0,9\n", [], "b.csv: "),
        ('{"format": "scorekeeper-archive"}', [], "Import it alone"),
        (SHEET, ["--season", "Spring"], "no season called Spring"),
    ],
)
def test_one_file_that_cannot_be_read_stops_them_all(run, text, flags, cause):
    Path("b.csv").write_text(text)
    result = run("import", "a.csv", "b.csv", "--json", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "No clubs yet" in run("links").output


def test_an_archive_becomes_a_new_club(run):
    run("import", "a.csv", "--club", "Ours")
    run("export", "--club", "Ours", "ours.json")
    assert run("import", "ours.json", "--club", "ours").exit_code == 2
    assert json.loads(run("import", "ours.json", "--dry-run", "--json").stdout)["games"] == GAMES
    assert "1 new" in run("import", "ours.json", "--club", "Copy").output
    assert run("links").output.count("/admin/") == 2


def test_our_own_export_keeps_which_way_its_games_are_won(run, make_app):
    run("import", "a.csv", "--lowest-wins", "--club", "One")
    run("export", "--club", "One", "b.csv")
    answer = json.loads(run("import", "b.csv", "--club", "Two", "--json").stdout)
    rows = make_app().test_client().get(answer["standings"]).json["standings"]
    assert (answer["warnings"], rows[0]["player"]) == ([], "Anne")


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
@pytest.mark.parametrize("file", ["ours.json", "a.csv"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "--club: Give the club a name."),
        ("\u3164", "--club: A name needs at least one character that can be seen."),
        ("x" * 500, "--club: Name: at most"),
        ("http://a/admin/b", "link"),
    ],
)
def test_a_new_clubs_name_is_checked(run, file, flags, name, cause):
    run("import", "a.csv", "--club", "Ours")
    run("export", "ours.json")
    result = run("import", file, "--club", name, *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
    assert run("links").output.count("/admin/") == 1


def read(run, text, *flags):
    Path("b.csv").write_text(text)
    return run("import", "b.csv", "--dry-run", *flags)


def totals(result):
    assert result.exit_code == 0, result.stderr
    return [game["totals"] for game in json.loads(result.stdout)["games"]]


def pasted(question):
    """The options that a question offers, as a shell would pass them on."""
    assert (question.exit_code, question.stdout) == (2, "")
    return shlex.split(question.stderr.partition("add:\n")[2].splitlines()[0])


def test_the_reading_is_printed_before_the_games(run):
    assert run("import", "a.csv", "--dry-run").stdout.splitlines()[:6] == [
        "a.csv: row 1",
        "  A  Date  date",
        "  B  Anne  player",
        "  C  Ben   player",
        "",
        "new       2026-03-05  2 hands: Anne 20, Ben 34",
    ]


def test_only_the_first_tables_are_printed_but_json_has_all(run):
    text = "\n".join(f"Anne,Ben {letter}\n25,0\n0,34\n" for letter in "ABCDEFGHIJKLMN")
    printed = read(run, text).stdout
    assert (printed.count("b.csv: "), "and 4 more, with other headings" in printed) == (10, True)
    assert len(json.loads(read(run, text, "--json").stdout)["reading"]) == 14


@pytest.mark.parametrize("heading", ["Wert", "Bo's $tal", "x=y, z", "-n", "W" * 60, "W\x9b2J"])
def test_a_question_about_columns_offers_options_that_answer_it(run, heading):
    question = read(run, STAKED.format(heading))
    assert all(word in question.stderr for word in ("skip?", "--column", "--players"))
    answered = read(run, STAKED.format(heading), "--json", *pasted(question))
    assert totals(answered) == [{"Karla": -4, "Lutz": 2, "Mona": 2}]


def test_confirming_a_player_in_doubt_keeps_the_other_players(run):
    text = "Anne,Ben,Cleo\n3,0,1\n0,4,2\n2,0,3\n0,2,4\n5,0,5\n"
    question = read(run, text)
    assert question.stderr.count("player?") == 1
    answered = read(run, text, "--json", "--hand-points", *pasted(question))
    assert totals(answered) == [{"Anne": 10, "Ben": 6, "Cleo": 15}]


def test_a_question_about_partners_offers_options_that_answer_it(run):
    question = read(run, PARTNERS)
    assert "“north” and “south” are partners, with their points in “score_ns”." in question.stderr
    assert all(option in question.stderr for option in ("--side", "--row-per-game", "--column"))
    answered = read(run, PARTNERS, "--json", *pasted(question))
    assert totals(answered) == [
        {"Ada": 1510, "Bo": 1510, "Cleo": 880, "Dan": 880},
        {"Ada": 640, "Cleo": 640, "Bo": 1275, "Dan": 1275},
    ]
    (table,) = json.loads(answered.stdout)["reading"]
    sides = [{"names": ["A", "B"], "points": "E"}, {"names": ["C", "D"], "points": "F"}]
    assert (table["sides"], table["row_per_game"]) == (sides, False)


def test_headings_may_hold_commas_and_equals_signs(run):
    text = "we, 1;we=2;they, 1;they=2;us, all;them=all;a=b, c\nAda;Bo;Cleo;Dan;15;8;3\n"
    sides = ["--side", '"we, 1",we=2=us, all', "--side", '"they, 1", D="them=all"']
    result = read(run, text, "--json", *sides, "--column", "a=b, c=Skip")
    assert totals(result) == [{"Ada": 15, "Bo": 15, "Cleo": 8, "Dan": 8}]


@pytest.mark.parametrize(
    ("option", "value", "allowed"),
    [
        *(("--column", bad, "hand-points, total") for bad in ("Anne", "Anne=", "=skip", "A=who")),
        *(("--side", bad, "A,B=C") for bad in ("A,B", "A,B=", "=C", " =C", "A,,B=C", 'A="')),
        ("--column", "Cleo=skip", "no column “Cleo”"),
    ],
)
def test_a_bad_option_says_what_is_allowed(run, option, value, allowed):
    result = run("import", "a.csv", option, value)
    assert (result.exit_code, allowed in result.stderr) == (2, True), result.stderr


def test_a_column_need_not_be_in_each_of_several_files(run):
    Path("b.csv").write_text(STAKED.format("Wert"))
    result = run("import", "a.csv", "b.csv", "--json", "--column", "Wert=skip")
    assert totals(result) == [{"Anne": 20, "Ben": 34}, {"Karla": -4, "Lutz": 2, "Mona": 2}]


@pytest.mark.parametrize(
    "text",
    [SHEET + "2026-03-05,\x1b[2J1,0\n", STAKED.format("W\x9b2J"), "A,B,\x1b\n5,0,x\n0,3,y\n"],
)
def test_a_file_cannot_steer_the_terminal(run, text):
    Path("b\x1b]0;x\x07.csv").write_text(text)
    output = run("import", "b\x1b]0;x\x07.csv", "--dry-run").output
    assert "b\ufffd]0;x\ufffd.csv" in output
    assert not {"\x1b", "\x07", "\x9b"} & set(output)


def test_a_reading_that_gives_no_game_is_not_offered_as_an_answer(run):
    Path("a.csv").write_text("Game,Player,Won\n1,Ann,1\n1,Bob,0\n2,Ann,1\n2,Bob,0\n")
    question = run("import", "a.csv", "--dry-run")
    assert "--column" in question.stderr
    assert "If the reading above is right" not in question.stderr
    answer = run("import", "a.csv", "--dry-run", "--json", "--column", "Won=points")
    assert [g["totals"] for g in json.loads(answer.stdout)["games"]] == [{"Ann": 1, "Bob": 0}] * 2
