"""Servers on one database, games played through them, and a look at what they stored."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from threading import Barrier
from urllib.parse import urlsplit

from sqlalchemy import select

from scorekeeper import create_app
from scorekeeper.store import links
from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.models import Game, Seat
from tests.databases import close
from tests.rules.table import hand
from tests.server import call, serving

WRITERS = 16


def at_once(action):
    """What `action(writer)` gives for each of the writers, who all set off together."""
    line = Barrier(WRITERS)

    def write(writer):
        line.wait(timeout=30)
        return action(writer)

    with ThreadPoolExecutor(WRITERS) as threads:
        return list(threads.map(write, range(WRITERS)))


class Host(ExitStack):
    def __init__(self, settings):
        super().__init__()
        self.settings = settings
        self.servers = []

    def start(self, folder):
        server = serving(folder, SCOREKEEPER_DATABASE_URL=self.settings.database_url)
        self.servers.append(self.enter_context(server))

    def kill(self):
        """As `kill -9` does: the process gets no chance to finish anything."""
        [server] = self.servers
        server.process.kill()
        server.process.wait()

    def restart(self):
        self.servers.clear()
        self.start(self.settings.instance)

    def call(self, method, path, body=None, writer=0):
        """Writers are spread over the processes."""
        return call(method, self.servers[writer % len(self.servers)].origin + path, body)

    def new_game(self):
        body = {"players": ["Anne", "Ben"], "options": {"limit": 1_000_000}, "first_dealer": 0}
        status, created = self.call("POST", "/api/games", body)
        assert status == 201, created
        return HostedGame(self, urlsplit(created["url"]).path)

    @cached_property
    def app(self):
        """For reading the tables behind the servers' backs."""
        app = create_app(self.settings)
        self.callback(close, app)
        return app


@dataclass(frozen=True)
class HostedGame:
    """Anne wins every hand, so her points are what Ben has left, and tell the hands apart."""

    host: Host
    path: str

    def add(self, points, after, key, writer=0):
        body = {"key": key, "after": after, "hand": hand(None, points), "confirm": True}
        return self.host.call("POST", f"{self.path}/hands", body, writer)

    def correct(self, hand_id, points, seen, key, writer=0):
        body = {"key": key, "seen": seen, "hand": hand(None, points), "confirm": True}
        return self.host.call("PUT", f"{self.path}/hands/{hand_id}", body, writer)

    def check(self, points, changes):
        """Every process shows just these hands, and the log and the caches agree with them."""
        for writer in range(len(self.host.servers)):
            _, sheet = self.host.call("GET", self.path, writer=writer)
            assert [row["points"] for row in sheet["hands"]] == [[won, 0] for won in points]
            assert [side["total"] for side in sheet["sides"]] == [sum(points), 0]
            assert sheet["revision"] == changes

        with self.host.app.app_context():
            game_id = links.find_game_link(*self.path.split("/")[-2:]).game_id
            record = records.load(game_id)
            assert [entry.revision for entry in record.log.entries] == list(range(1, changes + 1))
            game = db.session.get(Game, game_id)
            assert (game.revision, game.hands, game.finished) == (changes, len(points), False)
            seats = select(Seat.total, Seat.place).filter_by(game_id=game_id).order_by(Seat.number)
            replayed = list(zip(record.sheet.totals, record.sheet.places, strict=True))
            assert db.session.execute(seats).all() == replayed
