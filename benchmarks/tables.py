"""One table at a time: saving, polling, and what a full database or a long game costs."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from benchmarks.clubs import DATABASE, league
from benchmarks.harness import Client, Row, medians, ratio, serving
from scorekeeper import create_app
from scorekeeper.config import Settings
from scorekeeper.store import links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands

PLAYERS = ["Anne", "Ben", "Charlotte", "Dag"]
USUAL_HANDS = 10


def new_game(client: Client) -> Any:
    body = {"players": PLAYERS, "options": {"end": "open"}, "first_dealer": 0}
    return client.post("/api/games", body, expect=201).json()


def hand(number: int) -> dict[str, Any]:
    """The players go out in turn, and the other three are left with typed cards."""
    out = number % len(PLAYERS)
    sides = [{"left": "K 7"}, {"left": "A 4 9"}, {"left": f"Q {2 + number % 9}"}]
    sides.insert(out, {})
    return {"out": out, "sides": sides}


def next_hand(played: int) -> dict[str, object]:
    return {"key": f"after-{played}", "after": played or None, "hand": hand(played)}


def add_hand(client: Client, game: Any, played: int) -> None:
    client.post(f"{game['url']}/hands", next_hand(played))


def usual_game(client: Client) -> Any:
    game = new_game(client)
    for played in range(USUAL_HANDS):
        add_hand(client, game, played)
    return game


def save(folder: Path) -> Iterator[Row]:
    with serving(folder / "app") as app, serving(folder, module="benchmarks.baselines") as bare:
        games = [new_game(app.client) for _ in range(50)]
        saves = [(game, played) for game in games for played in range(USUAL_HANDS)]
        due = iter(saves)
        times = medians(
            lambda: add_hand(app.client, *next(due)),
            lambda: bare.client.post("/notes", {}),
            rounds=len(saves) - 20,
            warm_up=20,
        )
    yield ratio("Saving a hand, against committing one row", *times, most=3)


def poll(folder: Path) -> Iterator[Row]:
    with serving(folder / "app") as app, serving(folder, module="benchmarks.baselines") as bare:
        game = usual_game(app.client)
        note = bare.client.post("/notes", {}).json()["id"]
        # Opening the page gives the client its cookie, which it sends from then on.
        for name, url in ("page", game["page"]), ("API", game["url"]):
            headers = {"If-None-Match": app.client.get(url).headers["ETag"]}
            bare.client.cookies = app.client.cookies
            times = medians(
                partial(app.client.get, url, 304, headers),
                partial(bare.client.get, f"/notes/{note}", 304, headers),
                rounds=1500,
                warm_up=50,
            )
            yield ratio(f"An unchanged poll of the {name}, against one query", *times, most=1.5)


def crowded(folder: Path) -> Iterator[Row]:
    shutil.copytree(league(10_000).folder, folder / "full")
    with serving(folder / "full") as full, serving(folder / "empty") as empty:
        opens = [partial(s.client.get, usual_game(s.client)["page"]) for s in (full, empty)]
        times = medians(*opens, rounds=300, warm_up=20)
    yield ratio("The game page beside 10,000 games, against none", *times, most=1.2)


def long_game(folder: Path) -> Iterator[Row]:
    with serving(folder) as server:
        client = server.client
        for length, most in (2500, 2), (9900, 3):
            games = {hands: new_game(client) for hands in (length, 250)}
            _play(folder, games)
            tables = [_LongGame(client, game, hands) for hands, game in games.items()]
            for what, action in _AT_A_LONG_TABLE.items():
                times = medians(*(partial(action, table) for table in tables), rounds=20)
                yield ratio(f"{what} at {length:,} hands, against 250", *times, most=most)


@dataclass
class _LongGame:
    client: Client
    game: Any
    played: int

    def open(self) -> None:
        self.client.get(self.game["page"])

    def read_history(self) -> None:
        self.client.get(f"{self.game['page']}/history")

    def preview(self) -> None:
        self.client.post(f"{self.game['url']}/preview", {"hand": hand(self.played)})

    def save(self) -> None:
        add_hand(self.client, self.game, self.played)
        self.played += 1

    def send_form(self) -> None:
        given = hand(self.played)
        fields = {"key": f"form-{self.played}", "after": self.played, "out": given["out"]}
        fields |= {f"sides.{n}.left": side.get("left", "") for n, side in enumerate(given["sides"])}
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        url = f"{self.game['page']}/hands/new"
        self.client.send("POST", url, urlencode(fields).encode(), 303, headers)
        self.played += 1


_AT_A_LONG_TABLE = {
    "Opening the table": _LongGame.open,
    "A page of the history": _LongGame.read_history,
    "A preview": _LongGame.preview,
    "Saving by the API": _LongGame.save,
    "Saving by the form": _LongGame.send_form,
}


def _play(folder: Path, games_by_length: dict[int, Any]) -> None:
    """Straight into the database, as a hand at a time would take minutes."""
    with create_app(Settings(folder, f"sqlite:///{DATABASE}")).app_context():
        for length, game in games_by_length.items():
            link = links.find_game_link(*game["url"].split("/")[-2:])
            assert link
            with transaction():
                hands.add_hands(link.game_id, [hand(number) for number in range(length)])
        db.engine.dispose()
