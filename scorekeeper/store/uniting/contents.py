"""Comparing thousands of games as they are stored, many times quicker than by replaying them."""

from collections import defaultdict
from collections.abc import Hashable

from sqlalchemy import Text, cast, select

from scorekeeper.store.db import db
from scorekeeper.store.models import Game, LogEntry, Player, Seat


def of_club(club_id: int) -> dict[int, Hashable]:
    """By game id, a value that is equal for games with the same set-up, date, players and log."""
    execute, ours = db.session.connection().execute, Game.club_id == club_id
    games = select(Game.id, Game.rules, cast(Game.options, Text), Game.dated, Game.played_on)
    seats = select(Seat.game_id, Player.key).join_from(Game, Seat).join(Player)
    log = select(LogEntry.game_id, LogEntry.kind, LogEntry.number, cast(LogEntry.value, Text))
    found: dict[int, list[Hashable]] = defaultdict(list)
    for game_id, rules, options, dated, day in execute(games.where(ours)):
        found[game_id].append((rules, options, day if dated else None))
    for query in (seats.order_by(Seat.number), log.join(Game).order_by(LogEntry.revision)):
        for game_id, *row in execute(query.where(ours)).all():
            found[game_id].append(tuple(row))
    return {game_id: tuple(parts) for game_id, parts in found.items()}
