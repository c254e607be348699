"""Feed a reader damaged input for a while: `python -m scripts.fuzz cards|sheets|archive SECONDS`.

Each fault is printed once, with the seed that repeats it. The exit status is 1 if there was any.
"""

import argparse
import secrets
import sys
import time
import traceback
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from scorekeeper import create_app
from tests.databases import KINDS, close, empty_database
from tests.fuzz import archive, cards, sheets

READERS = {"cards": cards, "sheets": sheets, "archive": archive}


def fuzz(app, reader, seconds, run_seed):
    """How many rounds were run, and the places that failed."""
    rounds, faults = 0, set()
    deadline, random = time.monotonic() + seconds, Random(run_seed)

    @settings(
        max_examples=30,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=[*HealthCheck],
    )
    @given(st.data(), st.integers())
    def one_round(data, _variety):
        nonlocal rounds
        rounds += 1
        try:
            reader.attempt(app, data.draw, random)
        except Exception as fault:
            place = tuple((f.filename, f.lineno) for f in traceback.extract_tb(fault.__traceback__))
            if place[-3:] not in faults:
                faults.add(place[-3:])
                traceback.print_exception(fault, limit=-6)

    while time.monotonic() < deadline:
        seed(random.random())(one_round)()
    return rounds, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    parser.add_argument("--database", choices=KINDS, default="sqlite")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, empty_database(asked.database, Path(folder)) as chosen:
        app = create_app(chosen)
        app.testing = True
        rounds, faults = fuzz(app, READERS[asked.reader], asked.seconds, asked.seed)
        close(app)
    print(f"{asked.reader}: {rounds} rounds, {len(faults)} faults, --seed {asked.seed}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
