"""Starting a game's rematch, and finding the games before and after one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import select

from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.rematch import rematch_setup
from scorekeeper.rules.setup import Setup, check_player_count
from scorekeeper.store.db import db
from scorekeeper.store.game import games, records
from scorekeeper.store.game.records import Record
from scorekeeper.store.models import Game
from scorekeeper.store.players import players_named


def start_rematch(game_id: int) -> str:
    """The uid of the rematch: same seats and rules, the first deal moved on by one."""
    record = _parent(game_id)
    if rematch := rematch_of(record):
        return rematch.uid
    if not record.sheet.finished:
        raise Refused(error("", msg("Finish this game before starting a rematch.")))
    setup = rematch_setup(record.sheet, record.sheet.seating.staying)
    return _add(record, setup, games.new_uid())


def play_again(game_id: int) -> str:
    """The uid of the game to play now: the rematch, or if that is over too, the one after it."""
    record = last_of_run(_parent(game_id))
    return start_rematch(record.id) if record.sheet.finished else record.uid


def last_of_run(record: Record) -> Record:
    """The first game from this one on that is not over, or has no rematch."""
    passed = {record.id}  # In an archive that was edited, rematches can go round in a circle.
    while record.sheet.finished and (rematch := rematch_of(record)) and rematch.id not in passed:
        passed.add(rematch.id)
        record = records.load(rematch.id)
    return record


def take_in_rematch(
    game_id: int, uid: str, seats: Sequence[int], first_dealer: int, began: datetime
) -> str:
    """The uid for a rematch that a phone has begun by itself, among these seats of the game.

    It joins another phone's rematch if that has the same players. Hands may have been played in
    it, so it is not refused because the game before it has since been reopened.
    """
    record = _parent(game_id)
    if games.find_game(record.club_id, uid):
        return uid
    players = tuple(record.player_ids[seat] for seat in seats)
    rematch = rematch_of(record)
    if rematch and records.load(rematch.id).player_ids[: len(players)] == players:
        return rematch.uid
    check_player_count(record.sheet.rules, len(seats))
    setup = replace(rematch_setup(record.sheet, seats), first_dealer=first_dealer)
    return _add(record, setup, uid, began)


def rematch_of(record: Record) -> Game | None:
    """None if it is deleted. At a league table, this is the next round's game."""
    rematch = games.find_game(record.club_id, record.rematch) if record.rematch else None
    return None if rematch is None or rematch.deleted else rematch


def reopened_before(record: Record) -> str | None:
    """The uid of the game that this is the rematch of, if that has turned out not to be over."""
    if record.series == record.uid or record.night_id:
        return None
    in_series = (Game.club_id == record.club_id) & (Game.series == record.series)
    reopened = (Game.rematch == record.uid) & ~Game.finished & ~Game.deleted
    return db.session.scalar(select(Game.uid).where(in_series, reopened))


def _parent(game_id: int) -> Record:
    record = records.load_with_club(game_id)
    if record.night_id:
        raise Refused(error("", msg("A league table has no rematch. Seat a new round instead.")))
    return record


def _add(record: Record, setup: Setup, uid: str, began: datetime | None = None) -> str:
    players = players_named(record.club_id, setup.names)
    games.add_game(record.club_id, setup, players, uid, record.series, began)
    if not rematch_of(record):
        games.revise(Game.id == record.id, rematch=uid)
    return uid
