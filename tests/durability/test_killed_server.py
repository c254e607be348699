"""The server is killed while it writes: acknowledged hands stay, and no half of one does."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path

from sqlalchemy import text

from scorekeeper.store.db import db, transaction

NO_ANSWER = (OSError, HTTPException)
TABLES = 8
MOST_HANDS = 99


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "The server never got that far."
        time.sleep(0.005)


def test_every_acknowledged_hand_is_there_and_a_resent_one_counts_once(own_host):
    acknowledged = {own_host.new_game(): [] for _ in range(TABLES)}

    def send_next(game):
        played = len(acknowledged[game])
        status, sheet = game.add(10 + played, played or None, f"hand-{played}")
        assert (status, sheet["hand_id"], sheet["agreed"]) == (200, played + 1, False)
        acknowledged[game].append(10 + played)

    def play_until_cut_off(game):
        with suppress(*NO_ANSWER):
            for _ in range(MOST_HANDS):
                send_next(game)

    with ThreadPoolExecutor(TABLES) as threads:
        playing = threads.map(play_until_cut_off, acknowledged)
        wait_until(lambda: sum(map(len, acknowledged.values())) >= 40)
        own_host.kill()
        list(playing)
    own_host.restart()

    for game, points in acknowledged.items():
        stored = own_host.call("GET", game.path)[1]["hand_count"]
        # The hand that got no answer may have been stored or not, but only as a whole.
        assert stored in {len(points), len(points) + 1}
        game.check([*points, 10 + len(points)][:stored], changes=stored)
        send_next(game)
        game.check(points, changes=len(points))


def test_a_hand_cut_off_between_the_log_and_the_caches_leaves_no_trace(own_host):
    game = own_host.new_game()
    game.add(10, None, "first")
    with own_host.app.app_context(), ThreadPoolExecutor() as threads:
        stalling = stalling_sqlite if db.engine.name == "sqlite" else stalling_postgresql
        with stalling() as has_stalled:
            sending = threads.submit(game.add, 20, 1, "second")
            wait_until(has_stalled)
            own_host.kill()
            own_host.restart()
        assert isinstance(sending.exception(), NO_ANSWER)

    game.check([10], changes=1)
    assert game.add(20, 1, "second")[0] == 200
    game.check([10, 20], changes=2)


@contextmanager
def stalling_sqlite():
    """A write to a seat spills uncommitted pages into the WAL file, and then counts for long."""
    spilled = 4_000_000  # Twice SQLite's page cache.
    wal = Path(f"{db.engine.url.database}-wal")
    execute(
        "CREATE TABLE ballast (bytes)",
        f"""CREATE TRIGGER stall AFTER UPDATE ON seat BEGIN
            INSERT INTO ballast VALUES (zeroblob({2 * spilled}));
            SELECT max(n) FROM (
                WITH counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT 2e8)
                SELECT n FROM counter
            );
        END""",
    )
    db.engine.dispose()  # With no connection left, the next start has to recover the file.
    yield lambda: wal.stat().st_size > spilled
    execute("DROP TRIGGER stall")


@contextmanager
def stalling_postgresql():
    """A write to a seat waits for a lock that the test holds."""
    waiting = text(
        "SELECT count(*) FROM pg_locks "
        "WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    )
    with transaction():
        db.session.execute(text("LOCK TABLE seat IN SHARE MODE"))
        yield lambda: db.session.scalar(waiting)


def execute(*statements):
    with transaction():
        for statement in statements:
            db.session.execute(text(statement))
