"""An import by the command, beside a server, that is killed in mid-write or run twice at once."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta

import pytest
from sqlalchemy import func, select

from scorekeeper.cli import serve
from scorekeeper.store import clock, clubs
from scorekeeper.store.db import db
from scorekeeper.store.models import Club, Game
from tests.exchange.test_archive import FROZEN

GAMES = 1000


def sheet(folder):
    days = (date(2020, 1, 1) + timedelta(days) for days in range(GAMES))
    rows = (f"{day},{hand}" for day in days for hand in ("7,0", "0,25", "12,0"))
    (file := folder / "games.csv").write_text("\n".join(["Date,Anne,Ben", *rows]))
    return [str(file), "--hand-points"]


def archive(folder):
    club = json.loads(FROZEN.read_text("utf-8"))
    game = club["games"][0]
    club["games"] = [{**game, "uid": f"g{n}", "series": f"g{n}"} for n in range(GAMES)]
    (file := folder / "club.json").write_text(json.dumps(club))
    return [str(file)]


@contextmanager
def importing(host, arguments):
    command = [sys.executable, "-m", "scorekeeper", "import", *arguments]
    environment = host.servers[0].environment
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        yield process


def stored(host):
    """The number of clubs that are listed, and of games in those and in hidden ones."""
    with host.app.app_context():
        games = select(func.count()).select_from(Game).join(Club)
        shown, hidden = (
            db.session.scalar(games.where(which))
            for which in (Club.hidden_key.is_(None), Club.hidden_key.is_not(None))
        )
        return len(clubs.club_summaries()), shown, hidden


@pytest.mark.parametrize(("file", "clock_moves"), [(sheet, +11), (archive, -60)])
def test_a_killed_import_shows_nothing_and_is_swept_away(
    own_host, tmp_path, monkeypatch, file, clock_moves
):
    game, arguments = own_host.new_game(), file(tmp_path)
    assert stored(own_host) == (1, 1, 0)
    with importing(own_host, arguments) as process:
        while not stored(own_host)[2]:
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()
    assert stored(own_host)[:2] == (1, 1)
    assert game.add(10, None, "after the kill")[0] == 200

    with importing(own_host, arguments) as process:
        assert process.wait() == 0
    then = clock.now() + timedelta(minutes=clock_moves)
    monkeypatch.setattr(clock, "now", lambda: then)
    monkeypatch.setattr(serve, "LOOK_SECONDS", 0.01)
    deadline = time.monotonic() + 60
    with serve.sweeping(own_host.app):
        while stored(own_host)[2] and time.monotonic() < deadline:
            time.sleep(0.05)
    assert stored(own_host) == (2, 1 + GAMES, 0)
    game.check([10], changes=1)


def test_two_commands_at_once_import_a_file_once(own_host, tmp_path):
    arguments = sheet(tmp_path)
    with ExitStack() as stack:
        processes = [stack.enter_context(importing(own_host, arguments)) for _ in range(2)]
        assert [process.wait() for process in processes] == [0, 0]
    assert stored(own_host) == (1, GAMES, 0)
