"""`scorekeeper import --name`."""

import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text("Date,Anne,Ben\n2026-03-25,25,0\n")


def test_new_games_get_the_name_and_known_ones_keep_theirs(run):
    def warnings(name):
        return json.loads(run("import", "a.csv", "--name", name, "--json").stdout)["warnings"]

    assert warnings("Rummy") == warnings("rummy") == []
    assert "does not get the name" in warnings("Plump")[0]
    run("export", "--club", "Imported scores", "all.json")
    (game,) = json.loads(Path("all.json").read_bytes())["games"]
    assert (game["rules"], game["options"]["name"]) == ("points", "Rummy")
    assert "leave out --name" in run("import", "all.json", "--name", "Plump").stderr


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_a_bad_name_stores_nothing(run, flags):
    result = run("import", "a.csv", "--name", "x" * 41, *flags)
    assert (result.exit_code, "at most 40 characters" in result.stderr) == (2, True)
    assert "No clubs yet" in run("links").output
