"""Two phones that enter the same hand. It is recorded once, and neither loses anything."""

from dataclasses import replace

from sqlalchemy import select, update

from scorekeeper import limits
from scorekeeper.rules.entries import Kind
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import Hand
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.models import Agreement, Game
from scorekeeper.store.retries import fingerprint_of

_BETWEEN = " · "


def agree(record: Record, author: Author, fingerprint: str, row: Row, note: str) -> Record:
    """The log has no entry with this request's key, so the request is remembered here."""
    if author.key:
        request = fingerprint_of(author.key, fingerprint)
        db.session.add(Agreement(game_id=record.id, request=request, hand_id=row.id))
    now = clock.now()
    news = {"agreed_hand": row.id, "agreed_at": now, "changed_at": now}
    db.session.execute(update(Game).where(Game.id == record.id).values(news))
    noted = _with_note(row.hand, _joined(row.hand.note, note))
    if noted == row.hand:
        return record
    return records.append(record, Author(author.phone), Kind.HAND, row.id, noted)


def with_unseen_note(record: Record, author: Author, corrected: Hand) -> Hand:
    """A correction keeps the note that another phone added after its author last looked."""
    seen = record.log.value_at(Kind.HAND, corrected.id, author.seen)
    now = record.log.get(Hand, corrected.id)
    if not isinstance(seen, Hand) or now is None or now.note == seen.note:
        return corrected
    added = now.note.removeprefix(seen.note).removeprefix(_BETWEEN)
    return _with_note(corrected, _joined(corrected.note, added))


def _joined(first: str, second: str) -> str:
    """Where both do not fit, the first is cut short. It is still whole in the history."""
    if not second or f"{_BETWEEN}{second}{_BETWEEN}" in f"{_BETWEEN}{first}{_BETWEEN}":
        return first
    room = limits.NOTE_LENGTH - len(_BETWEEN + second)
    if not first or room < 1:
        return second
    return (first if len(first) <= room else first[: room - 1] + "…") + _BETWEEN + second


def _with_note(hand: Hand, note: str) -> Hand:
    return replace(hand, facts={**hand.facts, "note": note}) if note else hand


def hand_agreed_on(record: Record, author: Author, fingerprint: str) -> int | None:
    """The id of the hand that this same request has already been taken to mean."""
    if record.agreed_hand is None:
        return None
    request = fingerprint_of(author.key, fingerprint)
    query = select(Agreement.hand_id).filter_by(game_id=record.id, request=request)
    return db.session.scalar(query)
