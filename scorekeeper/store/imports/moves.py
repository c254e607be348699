"""Moving rows between a hidden club and a real one, within one short transaction.

The database does all the work here, as Python would hold the lock for several times as long.
"""

from collections.abc import Iterable, Mapping
from dataclasses import fields

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import aliased

from scorekeeper.message import msg
from scorekeeper.rules.entries import Entry
from scorekeeper.rules.tally import Tally
from scorekeeper.store import clock, players
from scorekeeper.store.db import db
from scorekeeper.store.imports.bulk import in_chunks
from scorekeeper.store.models import (
    Game,
    Import,
    ImportedGame,
    Link,
    LogEntry,
    Player,
    Seat,
)

# A plan is made without the lock, so it is made again if the club has changed by the time it is
# carried out. Of several imports at once, one succeeds each time.
ATTEMPTS = 10
KEEPS_CHANGING = msg("These games keep changing in the meantime, so nothing was done. Try again.")


def lock_unchanged(club_id: int, revisions: Mapping[str, int]) -> bool:
    """Whether the games with these uids are still at these revisions, which only ever rise."""
    for uids in in_chunks(revisions):
        games = select(Game.revision).where(Game.club_id == club_id, Game.uid.in_(uids))
        locked = games.order_by(Game.id).with_for_update().subquery()
        found = db.session.execute(select(func.count(), func.sum(locked.c.revision))).one()
        if tuple(found) != (len(uids), sum(revisions[uid] for uid in uids)):
            return False
    return True


def join_rosters(hidden_id: int, club_id: int) -> list[str]:
    """Give the seats to the club's players, and add those that it lacks. Returns their names."""
    connection = db.session.connection()
    member = aliased(Player)
    pairs = (
        select(Player.id, member.id)
        .join(member, (member.club_id == club_id) & (member.key == Player.key))
        .where(Player.club_id == hidden_id)
    )
    for double, known in connection.execute(pairs).all():
        connection.execute(update(Seat).where(Seat.player_id == double).values(player_id=known))
        connection.execute(delete(Player).where(Player.id == double))
    names = select(Player.name).where(Player.club_id == hidden_id).order_by(Player.id)
    newcomers = list(connection.scalars(names))
    connection.execute(update(Player).where(Player.club_id == hidden_id).values(club_id=club_id))
    players.check_roster_size(
        connection.scalars(select(func.count()).where(Player.club_id == club_id)).one()
    )
    return newcomers


def apply_stand_ins(hidden_id: int) -> None:
    """Give each game what its `bulk.stand_in` holds."""
    execute = db.session.connection().execute
    stand_in, its_seat = aliased(Game), aliased(Seat)
    ours, real_id = stand_in.club_id == hidden_id, stand_in.stands_in_for

    columns = [field.name for field in fields(Entry)]
    entries = select(real_id, *(getattr(LogEntry, name) for name in columns))
    entries = entries.where(ours, LogEntry.game_id == stand_in.id)
    execute(insert(LogEntry).from_select(["game_id", *columns], entries))

    seats = update(Seat).where(ours, its_seat.game_id == stand_in.id)
    seats = seats.where(Seat.game_id == real_id, Seat.number == its_seat.number)
    execute(seats.values({field.name: getattr(its_seat, field.name) for field in fields(Tally)}))

    caches = {name: getattr(stand_in, name) for name in ("revision", "hands", "finished")}
    execute(update(Game).where(ours, Game.id == real_id).values(changed_at=clock.now(), **caches))

    parts = update(ImportedGame).where(ours, ImportedGame.game_id == stand_in.id)
    execute(parts.values(game_id=real_id))


def publish(hidden_id: int, club_id: int, **game_columns: object) -> None:
    """Move everything but the players, who go first with `join_rosters`."""
    execute = db.session.connection().execute
    execute(update(Game).where(Game.club_id == hidden_id).values(club_id=club_id, **game_columns))
    for table in (Link, Import):
        execute(update(table).where(table.club_id == hidden_id).values(club_id=club_id))


def withdraw(hidden_id: int, club_id: int, game_ids: Iterable[int]) -> None:
    """Move games and their links into the hidden club, to be deleted with it.

    None of them may have a rematch, which would share those links.
    """
    execute = db.session.connection().execute
    for ids in in_chunks(game_ids):
        execute(update(Game).where(Game.id.in_(ids)).values(club_id=hidden_id, season_id=None))
    withdrawn = select(Game.id).where(Game.club_id == hidden_id)
    series = select(Game.series).where(Game.club_id == hidden_id)
    links = update(Link).where(Link.club_id == club_id, Link.series.in_(series))
    execute(links.values(club_id=hidden_id))
    for table in (Seat, ImportedGame):
        execute(delete(table).where(table.game_id.in_(withdrawn)))
