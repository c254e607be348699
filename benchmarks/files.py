"""How the time and memory of exports and imports grow from 1,000 to 10,000 games."""

import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import mean
from tempfile import mkdtemp
from typing import NamedTuple

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.clubs import PLAYED, League, league
from benchmarks.harness import Client, Reply, Row, Server, ratio, serving
from benchmarks.league import LARGE, MOST_GROWTH, SMALL

# Less than this is lost in the steps by which Python and SQLite take memory.
LEAST_MEGABYTES = 2.0
MOST_REPEATS = 10


class Cost(NamedTuple):
    seconds: float  # Of the server's processor time, so waiting for a core does not count.
    megabytes: float  # By which the server's peak rose.


def measure(folder: Path) -> Iterator[Row]:
    for name, file in (("CSV", "export.csv"), ("XLSX", "export.xlsx"), ("archive", "archive.json")):
        yield from _growth(f"Export as {name}", partial(_export, folder, file), SMALL, LARGE)
    yield from _growth("Export as PDF", partial(_export, folder, "export.pdf"), PLAYED, 10 * PLAYED)
    for name, file, send in (
        ("CSV", "export.csv", import_sheet),
        ("archive", "archive.json", restore_archive),
    ):
        yield from _growth(f"Import of {name}", partial(_import, folder, file, send), SMALL, LARGE)


def _growth(what: str, cost: Callable[[League], Cost], small: int, large: int) -> Iterator[Row]:
    baseline, measured = _side_by_side(cost, league(small), league(large))
    what = f"{what}, {large:,} games beside {small:,}"
    yield ratio(f"{what}: time", measured.seconds, baseline.seconds, MOST_GROWTH, "s")
    yield ratio(f"{what}: memory", measured.megabytes, baseline.megabytes, MOST_GROWTH, "MB")


def _side_by_side(
    cost: Callable[[League], Cost], small: League, large: League
) -> tuple[Cost, Cost]:
    """The machine's pace drifts, so the small job is repeated for as long as the large one runs."""
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(cost, large)
        costs = [cost(small)]
        while not running.done() and len(costs) < MOST_REPEATS:
            costs.append(cost(small))
        return Cost(*map(mean, zip(*costs, strict=True))), running.result()


def _export(folder: Path, file: str, club: League) -> Cost:
    """The file is kept in `folder`, for the imports."""
    with serving(club.folder) as server:
        server.client.get(f"/admin/{club.token('admin')}", expect=302)
        address = f"/c/{club.token('view')}"
        # One night's file loads the writer's libraries, which would hide the growth.
        night = club.value("SELECT min(id) FROM night")
        server.client.get(f"{address}/nights/{night}/{file if 'export' in file else 'export.txt'}")
        before = _spent(server)
        reply = server.client.get(f"{address}/{file}")
        (folder / f"{club.games}-{file}").write_bytes(reply.content)
        return _since(before, server)


def _import(
    folder: Path, file: str, send: Callable[[Client, str, bytes], None], club: League
) -> Cost:
    empty = League(Path(mkdtemp(dir=folder)), club.games)
    with serving(empty.folder) as server:
        server.client.get("/import")
        before = _spent(server)
        send(server.client, file, (folder / f"{club.games}-{file}").read_bytes())
        cost = _since(before, server)
    if (stored := empty.value("SELECT count(*) FROM game")) != club.games:
        raise RuntimeError(f"Importing {file} stored {stored} games of {club.games}.")
    return cost


def import_sheet(client: Client, name: str, data: bytes) -> None:
    """Both steps: the preview, and storing what it showed."""
    preview = _post(client, "/import", 200, files=FileStorage(BytesIO(data), name))
    (digest,) = re.findall(r'name="store" value="([^"]+)"', preview.content.decode())
    _post(client, "/import", 303, files=FileStorage(BytesIO(data), name), store=digest, key="once")


def restore_archive(client: Client, name: str, data: bytes) -> None:
    _post(client, "/restore", 303, file=FileStorage(BytesIO(data), name))


def _post(client: Client, path: str, expect: int, **fields: str | FileStorage) -> Reply:
    boundary, body = encode_multipart(fields)
    headers = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    return client.send("POST", path, body, expect, headers)


def _spent(server: Server) -> Cost:
    """Since the server started. Linux only."""
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = map(int, fields[11:13])
    return Cost((user + system) / os.sysconf("SC_CLK_TCK"), server.peak_megabytes())


def _since(before: Cost, server: Server) -> Cost:
    now = _spent(server)
    return Cost(
        now.seconds - before.seconds, max(now.megabytes - before.megabytes, LEAST_MEGABYTES)
    )
