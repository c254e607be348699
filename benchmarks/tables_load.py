"""A hall full of tables at once: are there errors, and how soon do watchers see a hand?"""

import asyncio
import json
import os
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, inf
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.harness import Row, Server, at_most, serving
from benchmarks.tables import USUAL_HANDS, next_hand, usual_game

TABLES, WATCHERS, HANDS_A_SECOND, SECONDS = 100, 4, 10, 20
POLL_SECONDS, PATIENCE_SECONDS = 1, 3  # As in static/js/table/live.js.
FAILURES = (OSError, EOFError, TimeoutError)


class Phone:
    """Just enough HTTP for waitress's replies, so that 400 phones leave the cores to the server."""

    def __init__(self, server: Server) -> None:
        self.port = server.port
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.headers = {"Host": f"127.0.0.1:{self.port}", "Accept-Encoding": "gzip"}

    async def send(self, method: str, url: str, body: str = "") -> None:
        """Keeps the cookie and the ETag. Raises one of FAILURES unless the answer is 200 or 304."""
        headers = {**self.headers, "Content-Length": len(body)}
        lines = [f"{method} {urlsplit(url).path} HTTP/1.1"]
        lines += [*(f"{name}: {value}" for name, value in headers.items()), "", body]
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                status, given = await self._exchange("\r\n".join(lines).encode())
        except FAILURES:
            self.close()
            raise
        if given.get("connection") == "close":
            self.close()
        if status not in (200, 304):
            raise ConnectionError(status)
        for answer, question in ("etag", "If-None-Match"), ("set-cookie", "Cookie"):
            if answer in given:
                self.headers[question] = given[answer].partition(";")[0]

    async def _exchange(self, request: bytes) -> tuple[int, dict[str, str]]:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(request)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        given = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        await reader.readexactly(int(given.get("content-length", 0)))
        return int(status.split()[1]), given

    @property
    def revision(self) -> int:
        return int(self.headers["If-None-Match"].split("-")[1])

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


@dataclass
class Table:
    url: str
    page: str  # By the link to watch.
    sent_at: list[float] = field(default_factory=list)  # For each hand saved during the run.


@dataclass
class Hall:
    servers: Sequence[Server]
    tables: Sequence[Table]
    requests: int = 0
    errors: int = 0
    delays: list[float] = field(default_factory=list)

    async def run(self) -> None:
        """A table's phones are spread over the servers, as a load balancer would spread them."""
        watchers = [
            (table, Phone(self.servers[seat % len(self.servers)]))
            for table in self.tables
            for seat in range(WATCHERS)
        ]
        for table, phone in watchers:
            await phone.send("GET", table.page)
        chance = random.Random(1)
        until = time.monotonic() + SECONDS + PATIENCE_SECONDS
        await asyncio.gather(
            *(self._watch(*each, chance.random() * POLL_SECONDS, until) for each in watchers),
            *(self._save(number) for number in range(SECONDS * HANDS_A_SECOND)),
        )

    async def _save(self, number: int) -> None:
        """On the clock, however slowly the server answers."""
        await asyncio.sleep(number / HANDS_A_SECOND)
        table = self.tables[number % len(self.tables)]
        phone = Phone(self.servers[number % len(self.servers)])
        body = json.dumps(next_hand(USUAL_HANDS + len(table.sent_at)))
        table.sent_at.append(time.monotonic())
        await self._count(phone, "POST", f"{table.url}/hands", body)
        phone.close()

    async def _watch(self, table: Table, phone: Phone, pause: float, until: float) -> None:
        seen = 0
        while time.monotonic() < until:
            await asyncio.sleep(pause)
            await self._count(phone, "GET", table.page)
            shown = phone.revision - USUAL_HANDS
            self.delays += [time.monotonic() - sent for sent in table.sent_at[seen:shown]]
            seen, pause = shown, POLL_SECONDS
        self.delays += [inf] * (len(table.sent_at) - seen)
        phone.close()

    async def _count(self, phone: Phone, method: str, url: str, body: str = "") -> None:
        self.requests += 1
        try:
            await phone.send(method, url, body)
        except FAILURES:
            self.errors += 1


def on_sqlite(folder: Path) -> Iterator[Row]:
    with serving(folder) as server:
        yield from _measure("SQLite", [server])


def on_postgresql(folder: Path) -> Iterator[Row]:
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        yield Row("100 tables on PostgreSQL", "needs .ci/with-postgres", "", "", None)
        return
    with (
        serving(folder, SCOREKEEPER_DATABASE_URL=url) as first,
        serving(folder, SCOREKEEPER_DATABASE_URL=url) as second,
    ):
        yield from _measure("PostgreSQL", [first, second])


def _measure(database: str, servers: Sequence[Server]) -> Iterator[Row]:
    games = [usual_game(servers[0].client) for _ in range(TABLES)]
    tables = [Table(game["url"], game["view_url"].replace("/api/", "/")) for game in games]
    hall = Hall(servers, tables)
    asyncio.run(hall.run())
    name = f"{TABLES} tables on {database}"
    errors = f"{hall.errors} in {hall.requests:,} requests"
    yield Row(f"{name}: errors", errors, "", "0", hall.errors == 0)
    slow = sorted(hall.delays)[ceil(len(hall.delays) * 0.95) - 1]
    yield at_most(f"{name}: 95% of updates seen within", slow, 1.5, "s")
    memory = max(server.peak_megabytes() for server in servers)
    yield at_most(f"{name}: a process’s peak memory", memory, 150, "MB")
