"""What every part uses: a server, a client, interleaved timing, and the row that it reports."""

import gzip
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Row:
    """One line of the table that is printed. `holds` is None if it could not be measured."""

    what: str
    measured: str
    baseline: str
    target: str
    holds: bool | None


def ratio(what: str, measured: float, baseline: float, most: float, unit: str = "ms") -> Row:
    times = measured / baseline
    figure = f"{amount(measured, unit)} ({times:.2f}×)"
    return Row(what, figure, amount(baseline, unit), f"{most:g}×", times <= most)


def at_most(what: str, measured: float, most: float, unit: str, baseline: str = "") -> Row:
    return Row(what, amount(measured, unit), baseline, f"{most:g} {unit}", measured <= most)


def amount(number: float, unit: str) -> str:
    decimals = 2 if number < 10 else 1 if number < 100 else 0
    return f"{number:,.{decimals}f} {unit}"


def medians(*actions: Callable[[], object], rounds: int, warm_up: int = 2) -> list[float]:
    """Each action's median in ms. They take turns, so a busy moment slows them all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(warm_up + rounds):
        for action, taken in zip(actions, times, strict=True):
            start = time.perf_counter()
            action()
            taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[warm_up:]) for taken in times]


@dataclass(frozen=True)
class Reply:
    headers: HTTPMessage
    body: bytes  # As it was sent, so that unpacking it is not timed.

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.body) if self.headers["Content-Encoding"] else self.body

    def json(self) -> Any:
        return json.loads(self.content)


class WrongStatus(RuntimeError):
    def __init__(self, request: str, status: int, reply: Reply) -> None:
        super().__init__(f"{request} gave {status}: {reply.content[:500]!r}")
        self.status = status


class Client:
    """One kept-alive connection that accepts gzip and keeps its cookies, as a phone does."""

    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)
        self.cookies: dict[str, str] = {}

    def get(self, url: str, expect: int = 200, headers: Mapping[str, str] = {}) -> Reply:
        return self.send("GET", url, None, expect, headers)

    def post(self, url: str, body: object, expect: int = 200) -> Reply:
        headers = {"Content-Type": "application/json"}
        return self.send("POST", url, json.dumps(body).encode(), expect, headers)

    def send(
        self, method: str, url: str, body: bytes | None, expect: int, headers: Mapping[str, str]
    ) -> Reply:
        """Only the path and query of `url` are used. A wrong status must not pass as a fast one."""
        path = urlsplit(url)._replace(scheme="", netloc="").geturl()
        cookie = {"Cookie": "; ".join(self.cookies.values())} if self.cookies else {}
        self.connection.request(
            method, path, body, {"Accept-Encoding": "gzip", **cookie, **headers}
        )
        response = self.connection.getresponse()
        reply = Reply(response.headers, response.read())
        if response.status != expect:
            raise WrongStatus(f"{method} {path}", response.status, reply)
        for given in response.headers.get_all("Set-Cookie", []):
            self.cookies[given.partition("=")[0]] = given.partition(";")[0]
        return reply

    def close(self) -> None:
        self.connection.close()


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    client: Client

    def peak_megabytes(self) -> float:
        """The most memory that the process has had resident. Linux only."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def serving(
    folder: Path, *, module: str = "scorekeeper serve --port 0", **variables: str
) -> Iterator[Server]:
    """The server as a process of its own on a free loopback port, with its data in `folder`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SCOREKEEPER_")}
    environment = {**inherited, "SCOREKEEPER_INSTANCE": str(folder), **variables}
    command = [sys.executable, "-m", *module.split()]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout and re.search(r":(\d+)$", process.stdout.readline())
            if not address:
                raise RuntimeError(f"{module} did not start.")
            with closing(Client(int(address[1]))) as client:
                yield Server(process.pid, int(address[1]), client)
        finally:
            process.terminate()
