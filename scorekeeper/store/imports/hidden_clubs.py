"""Where large writes are made in short steps, so that tables can save in between.

No link reaches a hidden club. An import fills one, and then moves its rows to a real club in one
transaction. Undoing moves rows the other way. Whatever is left in it afterwards is thrown away.
An archive fills one that then becomes the real club.
"""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Delete, delete, select, tuple_, update
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.message import msg
from scorekeeper.store import clock, clubs
from scorekeeper.store.db import db, transaction
from scorekeeper.store.errors import Conflict, outage
from scorekeeper.store.models import Club, Game, Link, LogEntry

# A generator that writes, and yields wherever a commit would do no harm.
Writes = Iterator[None]

STEP_SECONDS = 0.1
ABANDONED_AFTER = timedelta(minutes=10)
_ROWS_A_DELETE = 500

# Two imports that filled each other's pauses would leave none for the tables.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class HiddenClub:
    id: int
    key: str  # A sweep that takes the club over changes it.

    @contextmanager
    def step(self) -> Iterator[None]:
        """A transaction, then a pause as long, in which other writers can get SQLite's lock."""
        with _one_at_a_time:
            with transaction():
                began = time.monotonic()
                self.keep()
                yield
            time.sleep(time.monotonic() - began)

    def write(self, writes: Writes) -> None:
        """Run the writes in steps of about `STEP_SECONDS`."""
        while True:
            with self.step():
                until = time.monotonic() + STEP_SECONDS
                for _ in writes:
                    if time.monotonic() >= until:
                        break
                else:
                    return

    def discard(self) -> None:
        """If the database cannot serve just now, a later sweep finishes the job."""
        try:
            self.write(_deletions(self.id))
        except Conflict:
            pass  # Another process has taken it over, or it has become a real club.
        except SQLAlchemyError as failure:
            if outage(failure) is None:
                raise
            logging.getLogger(__name__).warning("An import's leftovers will be removed later.")

    def keep(self) -> None:
        """Mark the club as in use, or fail if a sweep has taken it. Call it in a transaction."""
        ours = update(Club).where(Club.id == self.id, Club.hidden_key == self.key)
        if not db.session.connection().execute(ours.values(worked_at=clock.now())).rowcount:
            raise Conflict(msg("This stood still for too long, so nothing was changed. Try again."))


@contextmanager
def hidden_club() -> Iterator[HiddenClub]:
    sweep()
    key = secrets.token_hex(16)
    with transaction():
        club = Club(created_at=clock.now(), hidden_key=key, worked_at=clock.now())
        db.session.add(club)
    hidden = HiddenClub(club.id, key)
    try:
        yield hidden
    finally:
        hidden.discard()


def sweep() -> None:
    """Delete abandoned hidden clubs. Each gets a new key first, in case its owner wakes up."""
    abandoned = ~Club.worked_at.between(*clock.around_now(ABANDONED_AFTER))
    for club_id in db.session.scalars(select(Club.id).where(abandoned)).all():
        key = secrets.token_hex(16)
        with transaction():
            take_over = update(Club).where(Club.id == club_id, abandoned).values(hidden_key=key)
            db.session.connection().execute(take_over)
        HiddenClub(club_id, key).discard()


def _deletions(club_id: int) -> Writes:
    games = select(Game.id).where(Game.club_id == club_id).order_by(Game.id)
    some_games = games.limit(_ROWS_A_DELETE // 10)
    some_links = select(Link.token).where(Link.club_id == club_id).limit(_ROWS_A_DELETE)
    while _delete(delete(Link).where(Link.token.in_(some_links))):
        yield
    while ids := db.session.scalars(some_games).all():
        entry = LogEntry.game_id, LogEntry.revision
        some_entries = select(*entry).where(LogEntry.game_id.in_(ids)).limit(_ROWS_A_DELETE)
        while _delete(delete(LogEntry).where(tuple_(*entry).in_(some_entries))):
            yield
        _delete(delete(Game).where(Game.id.in_(ids)))
        yield
    clubs.delete_club(club_id)


def _delete(statement: Delete) -> int:
    return db.session.connection().execute(statement).rowcount
