"""Two phones that enter the same hand. It is recorded once, and neither loses anything."""

from dataclasses import replace

from sqlalchemy import select, update

from scorekeeper import limits
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.fold import Row
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.models import Agreement, Game
from scorekeeper.store.retries import fingerprint_of


def agree(record: Record, author: Author, fingerprint: str, row: Row, note: str) -> Record:
    """The log has no entry with this request's key, so the request is remembered here."""
    if author.key:
        request = fingerprint_of(author.key, fingerprint)
        db.session.add(Agreement(game_id=record.id, request=request, hand_id=row.id))
    now = clock.now()
    news = {"agreed_hand": row.id, "agreed_at": now, "changed_at": now}
    db.session.execute(update(Game).where(Game.id == record.id).values(news))
    earlier = row.hand.note
    if not note or f" · {note} · " in f" · {earlier} · ":
        return record
    both = f"{earlier} · {note}" if earlier else note
    # Where both do not fit, the first is still in the history.
    facts = {**row.hand.facts, "note": both if len(both) <= limits.NOTE_LENGTH else note}
    noted = replace(row.hand, facts=facts)
    return records.append(record, Author(author.phone), Kind.HAND, row.id, noted)


def hand_agreed_on(record: Record, author: Author, fingerprint: str) -> int | None:
    """The id of the hand that this same request has already been taken to mean."""
    if record.agreed_hand is None:
        return None
    request = fingerprint_of(author.key, fingerprint)
    query = select(Agreement.hand_id).filter_by(game_id=record.id, request=request)
    return db.session.scalar(query)
