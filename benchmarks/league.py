"""The league's pages at 1,000 and 10,000 games, and all-time standings beside bare SQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from benchmarks.clubs import League, league
from benchmarks.harness import Client, Row, medians, ratio, serving

SMALL, LARGE = 1_000, 10_000
MOST_GROWTH = 12

# Those that belong to a season, and so are also measured with every game in the one season.
SEASON_PAGES = {
    "Tonight": "nights/{tonight}",
    "A closed night": "nights/{night}",
    "Wall": "nights/{tonight}/wall",
    "Season": "season",
    "Race": "season/{season}/race",
    "A player's season": "season/{season}/players/{player}",
    "Recap": "nights/{night}/recap",
}
CLUB_PAGES = {
    "Nights": "nights",
    "Door": "nights/{tonight}/door",
    "All time": "all-time",
    "Roster": "roster",
    "Player": "players/{player}",
    "Records": "records",
    "History": "games",
}
_IDS = {
    "tonight": "SELECT id FROM night WHERE NOT closed",
    "night": "SELECT max(id) FROM night WHERE closed",
    "season": "SELECT max(id) FROM season",
    "player": "SELECT player_id FROM seat GROUP BY player_id ORDER BY count(*) DESC",
}
AGGREGATE = """
    SELECT player_id, sum(share), count(*), sum(place = 1), sum(margin)
    FROM game JOIN seat ON seat.game_id = game.id
    WHERE club_id = 1 AND finished AND counts AND NOT deleted
    GROUP BY player_id
"""


def measure(_folder: Path) -> Iterator[Row]:
    yield _all_time(league(LARGE))
    # The first of these pages after a start rates every game. Later ones remember the ratings.
    yield from _growth({"Records after a start": "records"}, rounds=1, warm_up=0)
    yield from _growth({**SEASON_PAGES, **CLUB_PAGES})
    yield from _growth(SEASON_PAGES, one_season=True)


def _all_time(club: League) -> Row:
    with _as_admin(club) as client, closing(sqlite3.connect(club.database)) as bare:
        page, query = medians(
            partial(client.get, _address(club, "all-time")),
            lambda: bare.execute(AGGREGATE).fetchall(),
            rounds=31,
        )
    return ratio(f"All-time standings of {club.games:,} games, beside bare SQL", page, query, 3)


def _growth(
    pages: dict[str, str], one_season: bool = False, rounds: int = 9, warm_up: int = 1
) -> Iterator[Row]:
    small, large = league(SMALL, one_season), league(LARGE, one_season)
    sizes = f"{LARGE:,} games{' in one season' if one_season else ''} beside {SMALL:,}"
    with _as_admin(small) as in_small, _as_admin(large) as in_large:
        for name, path in pages.items():
            measured, baseline = medians(
                partial(in_large.get, _address(large, path)),
                partial(in_small.get, _address(small, path)),
                rounds=rounds,
                warm_up=warm_up,
            )
            yield ratio(f"{name}, {sizes}", measured, baseline, MOST_GROWTH)


@contextmanager
def _as_admin(club: League) -> Iterator[Client]:
    with serving(club.folder) as server:
        server.client.get(f"/admin/{club.token('admin')}", expect=302)
        yield server.client


def _address(club: League, path: str) -> str:
    ids = {name: club.value(query) for name, query in _IDS.items()}
    return f"/c/{club.token('view')}/{path.format_map(ids)}"
