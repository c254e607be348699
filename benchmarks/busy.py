"""How a table's saves fare while the server makes exports, or takes in a whole league."""

import re
import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.clubs import PLAYED, League, league
from benchmarks.files import import_sheet, restore_archive
from benchmarks.harness import Client, Row, Server, WrongStatus, at_most, ratio, serving
from benchmarks.league import LARGE
from benchmarks.tables import USUAL_HANDS, add_hand, new_game

EXPORTS_AT_ONCE = 16
PAUSE_SECONDS = 0.05
# The games of the table that is timed are neither finished nor part of a night.
_LEAGUE_GAMES = "SELECT count(*) FROM game WHERE finished OR night_id IS NOT NULL"


class Table:
    """Saves one hand after another, with a new game now and then, and times each in ms."""

    def __init__(self, server: Server) -> None:
        self.client = server.client
        self.failures = 0

    def times_while(self, busy: Callable[[], bool]) -> list[float]:
        times: list[float] = []
        while busy():
            try:
                self._play(times, busy)
            except WrongStatus:
                self.failures += 1
        return times

    def times_during(self, *jobs: Callable[[], object]) -> list[float]:
        with ThreadPoolExecutor(len(jobs)) as pool:
            running = [pool.submit(job) for job in jobs]
            times = self.times_while(lambda: not all(job.done() for job in running))
        for job in running:
            job.result()
        return times

    def failed(self, what: str) -> Row:
        return Row(f"Saves that fail during {what}", str(self.failures), "", "0", not self.failures)

    def _play(self, times: list[float], busy: Callable[[], bool]) -> None:
        game = new_game(self.client)
        for played in range(USUAL_HANDS):
            start = time.perf_counter()
            add_hand(self.client, game, played)
            times.append((time.perf_counter() - start) * 1000)
            time.sleep(PAUSE_SECONDS)
            if not busy():
                return


def exports(folder: Path) -> Iterator[Row]:
    club = league(PLAYED)
    shutil.copytree(club.folder, folder / "club")
    with serving(folder / "club") as server:
        table = Table(server)
        fetch = partial(_fetch_patiently, server.port, f"/c/{club.token('view')}/export.pdf")
        idle = partial(time.sleep, 3)
        before = table.times_during(idle)
        during = table.times_during(*[fetch] * EXPORTS_AT_ONCE)
        after = table.times_during(idle)
    what = f"{EXPORTS_AT_ONCE} club PDFs"
    yield ratio(f"A save during {what}, against none", median(during), median(before + after), 5)
    yield table.failed(what)


def _fetch_patiently(port: int, path: str) -> None:
    """Asks again sooner than the page would, so that the server is never without work."""
    with closing(Client(port)) as client:
        for _ in range(300):
            try:
                client.get(path)
                return
            except WrongStatus as refusal:
                if refusal.status != 503:
                    raise
            time.sleep(1)
    raise RuntimeError(f"{path} never came.")


def imports(folder: Path) -> Iterator[Row]:
    club = league(LARGE)
    with serving(club.folder) as server:
        server.client.get(f"/admin/{club.token('admin')}", expect=302)
        sheet, archive = (
            server.client.get(f"/c/{club.token('view')}/{file}").content
            for file in ("export.csv", "archive.json")
        )
    with serving(folder) as server, closing(Client(server.port)) as admin:
        table = Table(server)
        jobs = (
            ("an import", partial(import_sheet, admin, "club.csv", sheet), 1),
            ("its undoing", partial(_undo, admin), 0),
            ("a restore", partial(restore_archive, admin, "club.json", archive), 1),
        )
        for what, job, leagues in jobs:
            longest = max(table.times_during(job)) / 1000
            if League(folder, LARGE).value(_LEAGUE_GAMES) != leagues * LARGE:
                raise RuntimeError(f"The wrong number of games is left after {what}.")
            yield at_most(f"The longest save during {what}, {LARGE:,} games", longest, 1, "s")
    yield table.failed("the import, its undoing and the restore")


def _undo(admin: Client) -> None:
    (path,) = re.findall(r'href="([^"]+/undo)"', admin.get("/import").content.decode())
    admin.send("POST", path, None, 303, {})
