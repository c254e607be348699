"""The daily backup, made beside the running server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from scorekeeper.config import SetupError
from scorekeeper.store.backups import back_up_daily
from scorekeeper.store.wal import empty_log

# Looking often beats sleeping a day: a laptop's lid stops the count, and a failure is retried.
LOOK_SECONDS = 600


@contextmanager
def daily_backups(database: Path) -> Iterator[None]:
    stopping = Event()
    thread = Thread(target=_keep_backing_up, args=(database, stopping), name="backups")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _keep_backing_up(database: Path, stopping: Event) -> None:
    while True:
        try:
            back_up_daily(database)
        except (SetupError, OSError) as error:
            logging.getLogger(__name__).error("Today's backup failed. %s", error)
        if stopping.wait(LOOK_SECONDS):
            return
        empty_log(database)  # In case a long read prevented it when a club was deleted.
