"""Keeping exports and imports from slowing the tables."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore

# Python runs one thread at a time. A save gives up its turn at every query, and while an export
# computes, it waits one switch interval to get it back. At the usual 5 ms, that is most of a save.
_SHORT_TURN_SECONDS = 0.0001
_USUAL_TURN_SECONDS = sys.getswitchinterval()
_heavy_jobs = 0
_counting = Lock()

# An export that waits holds one of the server's 8 threads, so two are always left for the tables.
_places = Semaphore(6)
_places_for_large = Semaphore(3)
# One of each size is made at a time, so that a game's sheet never waits for a whole club's.
_making_small, _making_large = Lock(), Lock()


class QueueFull(Exception):
    """So many exports are waiting that this one must be asked for again."""


@contextmanager
def giving_way() -> Iterator[None]:
    """Short turns cost a busy server some speed, so they last only while there is heavy work."""
    _count_heavy_jobs(+1)
    try:
        yield
    finally:
        _count_heavy_jobs(-1)


@contextmanager
def small_export() -> Iterator[None]:
    with _one_of(_places), _making_small, giving_way():
        yield


@contextmanager
def large_export() -> Iterator[None]:
    with _one_of(_places_for_large), _one_of(_places), _making_large, giving_way():
        yield


def _count_heavy_jobs(change: int) -> None:
    global _heavy_jobs
    with _counting:
        _heavy_jobs += change
        sys.setswitchinterval(_SHORT_TURN_SECONDS if _heavy_jobs else _USUAL_TURN_SECONDS)


@contextmanager
def _one_of(places: Semaphore) -> Iterator[None]:
    if not places.acquire(blocking=False):
        raise QueueFull
    try:
        yield
    finally:
        places.release()
