"""Writing games by the thousand into a hidden club, without a round of queries for each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from sqlalchemy import insert, select

from scorekeeper.rules.entries import Entry
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.db import Base, db
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Columns, Record
from scorekeeper.store.imports.hidden_clubs import Writes
from scorekeeper.store.links import Role, new_token
from scorekeeper.store.models import Game, ImportedGame, Link, LogEntry, Player, Seat
from scorekeeper.values import name_key

Item = TypeVar("Item")

_AT_ONCE = 200


@dataclass(frozen=True)
class WholeGame:
    columns: Columns
    names: Sequence[str]
    seats: Sequence[Columns]  # The caches for each name.
    log: Sequence[Entry]


def whole_game(sheet: Sheet, **columns: object) -> WholeGame:
    """`columns` are those of the game's row that its sheet does not decide."""
    row = {**records.game_columns(sheet), **columns}
    return WholeGame(row, sheet.seating.names, records.seat_caches(sheet), sheet.log.entries)


def in_chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Few enough to write in a moment, and to name in one query."""
    rest = iter(items)
    while chunk := list(islice(rest, _AT_ONCE)):
        yield chunk


def stand_in(record: Record, entries: Sequence[Entry]) -> WholeGame:
    """A temporary game that holds new entries for a stored one, and its caches after them.

    `moves.apply_stand_ins` copies both into the real game.
    """
    game = whole_game(
        record.extended(entries).sheet,
        stands_in_for=record.id,
        uid=record.uid,
        series=record.series,
        played_on=record.played_on,
        changed_at=entries[-1].at,
    )
    return replace(game, log=entries)


def add_rows(table: type[Base], rows: Iterable[Columns]) -> Writes:
    for chunk in in_chunks(rows):
        db.session.connection().execute(insert(table), chunk)
        yield


def player_ids_by_key(club_id: int) -> dict[str, int]:
    """By key."""
    query = select(Player.key, Player.id).where(Player.club_id == club_id)
    return dict(db.session.execute(query).all())


def add_players(club_id: int, games: Iterable[WholeGame]) -> Writes:
    """Everyone in these games, as first spelled."""
    names: dict[str, str] = {}
    for name in dict.fromkeys(name for game in games for name in game.names):
        names.setdefault(name_key(name), name)
    return add_rows(Player, ({"club_id": club_id, "key": k, "name": n} for k, n in names.items()))


def add_games(club_id: int, games: Iterable[WholeGame], **part: object) -> Writes:
    """Given `part` (columns of `ImportedGame`), also note that an import wrote each log."""
    players = player_ids_by_key(club_id)
    for chunk in in_chunks(games):
        yield from add_rows(Game, ({"club_id": club_id, **game.columns} for game in chunk))
        uids = [game.columns["uid"] for game in chunk]
        query = select(Game.uid, Game.id).where(Game.club_id == club_id, Game.uid.in_(uids))
        id_of = dict(db.session.execute(query).all())
        by_id = {id_of[game.columns["uid"]]: game for game in chunk}
        yield from add_rows(Seat, _seats(by_id, players))
        yield from add_rows(LogEntry, _entries(by_id))
        if part:
            yield from add_rows(ImportedGame, _parts(by_id, part))


def add_links(club_id: int, games: Iterable[WholeGame]) -> Writes:
    links = (
        {"token": new_token(), "role": role, "club_id": club_id, "series": series}
        for series in sorted({game.columns["series"] for game in games})
        for role in (Role.SCORE, Role.VIEW)
    )
    return add_rows(Link, links)


def _seats(games: Mapping[int, WholeGame], players: Mapping[str, int]) -> Iterator[Columns]:
    return (
        {"game_id": game_id, "number": number, "player_id": players[name_key(name)], **caches}
        for game_id, game in games.items()
        for number, (name, caches) in enumerate(zip(game.names, game.seats, strict=True))
    )


def _entries(games: Mapping[int, WholeGame]) -> Iterator[Columns]:
    return (
        records.entry_columns(each, entry) for each, game in games.items() for entry in game.log
    )


def _parts(games: Mapping[int, WholeGame], part: Columns) -> Iterator[Columns]:
    for game_id, game in games.items():
        first, last = game.log[0].revision, game.log[-1].revision
        yield {"game_id": game_id, "first_revision": first, "last_revision": last, **part}
