"""Head to head for a couple with 5,000 games, and with 500, over ten years."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.clubs import League
from benchmarks.files import import_sheet
from benchmarks.harness import Client, Row, medians, ratio, serving
from scorekeeper.store import clock

SMALL, LARGE = 500, 5_000
DAYS = 3_650
MOST_GROWTH = 3


def measure(folder: Path) -> Iterator[Row]:
    with _couple(folder, SMALL) as (small, in_small), _couple(folder, LARGE) as (large, in_large):
        for name, query in (("all time", ""), ("this year", "&span=year")):
            measured, baseline = medians(
                partial(large.get, in_large + query),
                partial(small.get, in_small + query),
                rounds=41,
            )
            what = f"Head to head, {name}, {LARGE:,} games beside {SMALL:,}"
            yield ratio(what, measured, baseline, MOST_GROWTH)


@contextmanager
def _couple(folder: Path, games: int) -> Iterator[tuple[Client, str]]:
    """A server into which the games are imported, and the address of their head to head."""
    club = League(folder / str(games), games)
    with serving(club.folder) as server:
        import_sheet(server.client, "games.csv", _sheet(games))
        if (stored := club.value("SELECT count(*) FROM game WHERE finished")) != games:
            raise RuntimeError(f"The import stored {stored} games of {games}.")
        yield server.client, f"/c/{club.token('view')}/head-to-head?one=1&other=2"


def _sheet(games: int) -> bytes:
    chance, lines = Random(1), ["Game,Date,Ann,Bo"]
    for game in range(1, games + 1):
        day = clock.today() - timedelta(days=DAYS - DAYS * game // games)
        lines += [f"{game},{day},{chance.randrange(99)},{chance.randrange(99)}" for _ in range(2)]
    return "\n".join(lines).encode()
