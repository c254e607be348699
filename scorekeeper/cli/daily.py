"""Chores beside the running server: the daily backup, and clearing up after stopped imports."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from threading import Event, Thread

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.config import SetupError
from scorekeeper.store.backups import back_up_daily
from scorekeeper.store.imports import hidden_clubs
from scorekeeper.store.wal import empty_log

# Looking often beats sleeping a day: a laptop's lid stops the count, and a failure is retried.
LOOK_SECONDS = 600


def daily_backups(database: Path) -> AbstractContextManager[None]:
    return _in_background("backups", partial(_keep_backing_up, database))


def sweeping(app: Flask) -> AbstractContextManager[None]:
    return _in_background("sweeps", partial(_keep_sweeping, app))


@contextmanager
def _in_background(name: str, chore: Callable[[Event], None]) -> Iterator[None]:
    stopping = Event()
    thread = Thread(target=chore, args=(stopping,), name=name)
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


def _keep_sweeping(app: Flask, stopping: Event) -> None:
    while not stopping.wait(LOOK_SECONDS):
        try:
            with app.app_context():
                hidden_clubs.sweep()
        except SQLAlchemyError as error:
            logging.getLogger(__name__).error("Could not look for stopped imports. %s", error)
