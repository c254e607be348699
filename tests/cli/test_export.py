"""`scorekeeper export`."""

import errno
import json

import pytest

from tests.cli import games
from tests.league.results import League


@pytest.fixture
def app(make_app, tmp_path, monkeypatch):
    """Thursday Rummy has had two nights. Files go to an empty folder."""
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    app = make_app()
    with app.app_context():
        league = League()
        league.night([{"Anne": 30, "Ben": 10}])
        league.night([{"Anne": 1, "Ben": 2}])
    return app


@pytest.fixture
def out(app, tmp_path):
    return tmp_path / "out"


def test_the_ending_chooses_the_format(run, out):
    for name, start in [("a.PDF", b"%PDF"), ("a.xlsx", b"PK"), ("a.csv", b"\xef\xbb\xbfThursday")]:
        assert run("export", "--club", "thursday rummy", name).exit_code == 0
        assert (out / name).read_bytes().startswith(start)
    run("export", "a.json")
    assert "Thursday Rummy" in str(json.loads((out / "a.json").read_bytes()))


def test_a_season_a_night_or_a_game_can_be_taken_alone(run, out):
    def text(*options):
        assert run("export", *options, "a.txt").exit_code == 0
        return (out / "a.txt").read_text("utf-8")

    assert "Säsongstabell\n1. Anne: 6\n2. Ben: 6" in text("--season", "autumn", "--language", "sv")
    assert "places\n1. Anne: 6\n2. Ben: 0" in text("--night", "2026-09-01")
    assert "places\n1. Ben: 6\n2. Anne: 0" in text("--night", "last")
    assert "1. Ben: 2\n2. Anne: 1" in text("--game", "last")


def test_a_club_with_no_name_is_found_by_a_link(run, app, out):
    url = games.start(app)
    games.play(app, url)
    assert "There are 2 clubs." in run("export", "a.txt").output
    assert run("export", "--club", url, "--game", url, "a.txt").exit_code == 0
    assert "1. Anne: 17" in (out / "a.txt").read_text("utf-8")
    assert run("export", "--club", "Thursday Rummy", "--game", url, "b.txt").exit_code == 2


def test_what_cannot_be_told_is_refused_with_its_cause(run, app, out):
    def cause(*arguments):
        result = run("export", *arguments)
        assert result.exit_code == 2
        return result.output

    assert "There is no club “Friday”" in cause("--club", "Friday", "a.csv")
    assert ".json, .csv, .xlsx, .pdf, .txt" in cause("a.doc")
    assert "2026-09-02, 2026-09-01" in cause("--night", "2026-01-01", "a.csv")
    assert "whole club" in cause("--season", "last", "a.json")
    assert "--tidy is for" in cause("--tidy", "a.pdf")
    with app.app_context():
        League()
    assert "There are 2 clubs “Thursday Rummy”" in cause("--club", "Thursday Rummy", "a.csv")
    assert not list(out.iterdir())


def test_a_failure_leaves_the_older_file_and_nothing_else(run, out, monkeypatch):
    def fill_the_disk(report, file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("scorekeeper.exchange.reports.csv.write", fill_the_disk)
    (out / "a.csv").write_text("older")
    assert "Cannot write a.csv: No space left" in run("export", "a.csv").output
    assert [(file.name, file.read_text()) for file in out.iterdir()] == [("a.csv", "older")]
