"""`scorekeeper import`."""

import json
from pathlib import Path

import pytest

SHEET = "Date,Anne,Ben\n2026-03-05,25,0\n2026-03-05,-5,34\n"
GAMES = [{"date": "2026-03-05", "hands": 2, "totals": {"Anne": 20, "Ben": 34}}]


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text(SHEET)


def test_a_dry_run_makes_no_club(run):
    result = run("import", "a.csv", "--dry-run", "--json", "--club", "Ours")
    assert json.loads(result.stdout) == {"games": GAMES, "warnings": []}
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
        ('{"scorekeeper": 1}', [], "Import it alone"),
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
