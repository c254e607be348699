"""What the games of an import are called.

The name is put in the options that each game began with, as if the file had said it. Nothing is
added to a log, so the games do not count as changed when the import is undone.
"""

import json

from sqlalchemy import Text, cast, exists, select

from scorekeeper.rules.entries import Kind
from scorekeeper.rules.options import NAME
from scorekeeper.store import players
from scorekeeper.store.db import db
from scorekeeper.store.errors import Missing
from scorekeeper.store.game import games, records
from scorekeeper.store.imports.undoing import find_import
from scorekeeper.store.models import Game, ImportedGame, LogEntry
from scorekeeper.values import name_key

# PostgreSQL cannot compare JSON.
_OPTIONS = cast(Game.options, Text)
_HAS_CHANGED_RULES = exists().where(LogEntry.game_id == Game.id, LogEntry.kind == Kind.OPTIONS)


def name_import(club_id: int, uid: str, given: object) -> str | None:
    """Name the games that it made, or with a blank, take their name away. Returns the name.

    A game that has been named on its own page keeps that name.
    """
    name = NAME.read(given)
    players.lock_club(club_id)
    batch = find_import(club_id, uid)
    if batch is None:
        raise Missing
    made = select(ImportedGame.game_id).where(ImportedGame.import_id == batch.id, ImportedGame.made)
    its_own = Game.id.in_(made)
    caches = {"variant": name or "", "variant_key": name_key(name or "")}
    # Thousands of games share a few sets of options, so a few statements do all the work.
    for stored in db.session.scalars(select(_OPTIONS).where(its_own).distinct()).all():
        options = {**json.loads(stored), NAME.name: name}
        games.revise(its_own & (stored == _OPTIONS), options=options, **caches)
    for game_id in db.session.scalars(select(Game.id).where(its_own, _HAS_CHANGED_RULES)).all():
        records.store_caches(records.load(game_id, lock=True))
    return name
