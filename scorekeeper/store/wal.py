"""SQLite's write-ahead log, the -wal file, which keeps old copies of rows until it is emptied."""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from scorekeeper.store.db import open_existing

# Writers wait while an attempt waits for readers, so the attempts are short and have gaps.
_ATTEMPTS = 10
_ATTEMPT_SECONDS = 0.1


def empty_log(database: Path) -> None:
    """Move the log into the database and cut it to nothing. A long read can prevent that."""
    try:
        with closing(open_existing(database, _ATTEMPT_SECONDS)) as connection:
            for _ in range(_ATTEMPTS):
                busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                if not busy:
                    return
                time.sleep(_ATTEMPT_SECONDS)
    except sqlite3.DatabaseError as error:
        # What was saved is safe in the log, so this must not fail the work that came before.
        logging.getLogger(__name__).warning("Could not empty %s-wal: %s", database, error)
