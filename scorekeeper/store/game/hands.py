"""Adding, correcting and deleting hands, safely against retries and rival phones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import select, update

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import (
    Confirmed,
    Problem,
    Refused,
    error,
    refuse_any,
    unconfirmed,
    warning,
)
from scorekeeper.rules import buying_back
from scorekeeper.rules.effects import effects
from scorekeeper.rules.entries import Entry, Kind
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.reading import Reading, read_hand, read_hands
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import clock
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.models import Agreement, Game
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import read_number

TOO_SOON = timedelta(minutes=1)  # No real hand is played in less.

_BETWEEN_NOTES = " · "


@dataclass(frozen=True)
class Submission:
    """A hand as someone sent it."""

    hand: object
    language: str = "en"
    confirm: Confirmed = False
    ask: bool = False  # True from a page, where a person can answer questions.
    adjusts: bool = False  # Sent as an adjustment. A blank one must not save as a void hand.

    def read(self, sheet: Sheet, replaces: Row | None) -> Reading:
        return read_hand(sheet, self.hand, self.language, replaces, ask=self.ask)


@dataclass(frozen=True)
class Saved:
    record: Record
    hand_id: int
    agreed: bool = False  # Another phone had just entered the same hand.


def add_hand(game_id: int, author: Author, after: int | None, submission: Submission) -> Saved:
    """Add the hand that follows `after`, the last one that the sender knows of."""
    record = records.load(game_id, lock=True)
    fingerprint = fingerprint_of("add", after or 0, submission.hand)
    if repeat := _repeat(record, author, fingerprint):
        return repeat
    if hand_id := _hand_agreed_on(record, author, fingerprint):
        return Saved(record, hand_id, agreed=True)
    sheet = record.sheet
    previous = 0 if after is None else read_number(after, "after", msg("Previous hand"), 0)
    if previous >= sheet.next_hand_id:
        raise Conflict(msg("The hand before this one is not on the sheet. Was a backup restored?"))
    rival, reading = _with_its_rival(record, author, previous, submission)
    if submission.adjusts and not reading.hand.is_adjustment:
        raise Refused(error("sides", msg("Give the points to add or take off.")))
    if rival:
        if (reading.points, reading.hand.void) == (rival.points, rival.hand.void):
            record = _agree(record, author, fingerprint, rival, reading.hand.note)
            return Saved(record, rival.id, agreed=True)
        raise Conflict(msg("Another phone has already entered this hand differently."), rival.id)
    check_room(record)
    if _repeats_another_phone(record, author, reading):
        message = msg("Another phone saved the same result a moment ago. Is this a new hand?")
        reading = replace(reading, warnings=[*reading.warnings, warning("hand", message)])
    hand = reading.hand
    record = records.append(record, author, Kind.HAND, hand.id, hand, fingerprint=fingerprint)
    # A played hand may end the game without a question. An adjustment that does so asks first.
    unforeseen = effects(sheet, record.sheet) if hand.void else []
    _require_confirmation(submission, reading.warnings, unforeseen)
    return Saved(record, hand.id)


def _with_its_rival(
    record: Record, author: Author, after: int, submission: Submission
) -> tuple[Row | None, Reading]:
    """The row, if any, that someone else has entered in this hand's place, and the hand as read.

    An adjustment takes no hand's place. Its only rival is the same one from another phone.
    """
    sheet = record.sheet
    later = sheet.rows[sheet.count_before(after + 1) :]
    rival = next((row for row in later if not row.hand.is_adjustment), None)
    reading = submission.read(sheet, rival)
    if not later or not reading.hand.is_adjustment:
        return rival, reading
    for row in later:
        is_same = row.hand.is_adjustment and row.hand.adjustments == reading.hand.adjustments
        phone = record.log.versions(Kind.HAND, row.id)[0].phone
        if is_same and (phone is None or phone != author.phone):
            return row, submission.read(sheet, row)
    return None, submission.read(sheet, None)


def add_hands(game_id: int, given: Sequence[object], language: str = "en") -> Record:
    """Many hands at once, with one replay. Errors refuse them all; warnings are accepted."""
    record = records.load(game_id, lock=True)
    check_room(record)
    entries = entries_for(record.sheet, record.revision, given, language)
    return records.extend(record, entries) if entries else record


def entries_for(sheet: Sheet, revision: int, given: Sequence[object], language: str) -> list[Entry]:
    """The entries that add these hands to a game that is at this revision."""
    check_hand_count(len(sheet.rows) + len(given))
    now, readings = clock.now(), enumerate(read_hands(sheet, given, language), revision + 1)
    return [Entry(number, Kind.HAND, read.hand.id, read.hand, now) for number, read in readings]


def correct_hand(game_id: int, author: Author, hand_id: int, submission: Submission) -> Saved:
    record = records.load(game_id, lock=True)
    fingerprint = fingerprint_of("correct", hand_id, submission.hand)
    if repeat := _repeat(record, author, fingerprint):
        return repeat
    row = _unchanged_row(record, author, hand_id)
    reading = submission.read(record.sheet, row)
    hand = _with_unseen_note(record, author, reading.hand)
    changed = records.append(record, author, Kind.HAND, hand_id, hand, fingerprint=fingerprint)
    _require_confirmation(submission, reading.warnings, effects(record.sheet, changed.sheet))
    return Saved(changed, hand_id)


def buy_back(game_id: int, author: Author, hand_id: int, side: int, confirm: Confirmed) -> None:
    """Correct the hand that put this side out. Several sides may do so, each from its own phone."""
    record = records.load(game_id, lock=True)
    sheet = record.sheet
    row = sheet.row(hand_id)
    if row is None or side >= len(sheet.totals):
        raise Missing
    if side not in sheet.seating.out:
        return
    if hand_id != sheet.last_hand_id or side not in buying_back.offers(sheet):
        raise Refused(error("", msg("It is too late to buy back: the game has moved on.")))
    submission = Submission(buying_back.bought_back(sheet, row.hand, side), confirm=confirm)
    correct_hand(game_id, replace(author, seen=record.revision), hand_id, submission)


def delete_hand(game_id: int, author: Author, hand_id: int, confirm: Confirmed = True) -> Saved:
    record = records.load(game_id, lock=True)
    fingerprint = fingerprint_of("delete", hand_id)
    if repeat := _repeat(record, author, fingerprint):
        return repeat
    _unchanged_row(record, author, hand_id)
    changed = records.append(record, author, Kind.HAND, hand_id, None, fingerprint=fingerprint)
    refuse_any(unconfirmed(effects(record.sheet, changed.sheet), confirm))
    return Saved(changed, hand_id)


def check_room(record: Record) -> None:
    """Refuse a new hand for a game that cannot take one."""
    if record.sheet.from_paper:
        raise Refused(error("hand", msg("This game’s totals were typed in, so it takes no hands.")))
    if record.sheet.finished and record.night_id:
        raise Refused(error("hand", msg("This game is over. Only the organiser can reopen it.")))
    if record.sheet.finished:
        raise Refused(error("hand", msg("This game is over. Reopen it to add a hand.")))
    check_hand_count(len(record.sheet.rows) + 1)


def check_hand_count(count: int) -> None:
    if count > limits.HANDS_IN_GAME:
        message = msg("A game has at most %(limit)s hands.", limit=limits.HANDS_IN_GAME)
        raise Refused(error("hand", message))


def _repeats_another_phone(record: Record, author: Author, reading: Reading) -> bool:
    """Whether another phone has just saved the same points, so this may be that hand again."""
    if not author.phone or not record.sheet.rows:
        return False
    last = record.sheet.rows[-1]
    if last.points != reading.points:
        return False
    entered = record.log.versions(Kind.HAND, last.id)[0]
    return entered.phone not in (None, author.phone) and clock.is_recent(entered.at, TOO_SOON)


def _repeat(record: Record, author: Author, fingerprint: str) -> Saved | None:
    entry = record.log.with_key(author.key)
    return Saved(record, entry.number) if entry and is_retry(entry, fingerprint) else None


def _unchanged_row(record: Record, author: Author, hand_id: int) -> Row:
    if record.changed_unseen(author, Kind.HAND, hand_id):
        raise Conflict(msg("Another phone has changed this hand in the meantime."), hand_id)
    row = record.sheet.row(hand_id)
    if row is None:
        raise Missing
    record.require_seen(author)
    return row


def _require_confirmation(
    submission: Submission, warnings: Sequence[Problem], unforeseen: Sequence[Problem]
) -> None:
    """Ask about all warnings at once. The refusal rolls back the entry that was just appended."""
    questions = [*warnings, *(unforeseen if submission.ask else ())]
    refuse_any(unconfirmed(questions, submission.confirm))


def _agree(record: Record, author: Author, fingerprint: str, row: Row, note: str) -> Record:
    """Two phones entered the same hand: keep it once, with both notes.

    The log gets no entry with this request's key, so an `Agreement` recognises a resend.
    """
    if author.key:
        request = fingerprint_of(author.key, fingerprint)
        db.session.add(Agreement(game_id=record.id, request=request, hand_id=row.id))
    now = clock.now()
    news = {"agreed_hand": row.id, "agreed_at": now, "changed_at": now}
    db.session.execute(update(Game).where(Game.id == record.id).values(news))
    noted = _with_note(row.hand, _joined_notes(row.hand.note, note))
    if noted == row.hand:
        return record
    return records.append(record, Author(author.phone), Kind.HAND, row.id, noted)


def _with_unseen_note(record: Record, author: Author, corrected: Hand) -> Hand:
    """A correction keeps the note that another phone added after its author last looked."""
    seen = record.log.value_at(Kind.HAND, corrected.id, author.seen)
    now = record.log.get(Hand, corrected.id)
    if not isinstance(seen, Hand) or now is None or now.note == seen.note:
        return corrected
    added = now.note.removeprefix(seen.note).removeprefix(_BETWEEN_NOTES)
    return _with_note(corrected, _joined_notes(corrected.note, added))


def _joined_notes(first: str, second: str) -> str:
    """If both notes do not fit, the first is cut short. It is still whole in the history."""
    gap = _BETWEEN_NOTES
    if not second or f"{gap}{second}{gap}" in f"{gap}{first}{gap}":
        return first
    room = limits.NOTE_LENGTH - len(gap + second)
    if not first or room < 1:
        return second
    return (first if len(first) <= room else first[: room - 1] + "…") + gap + second


def _with_note(hand: Hand, note: str) -> Hand:
    return replace(hand, facts={**hand.facts, "note": note}) if note else hand


def _hand_agreed_on(record: Record, author: Author, fingerprint: str) -> int | None:
    """If this request is the resend of an agreement, the id of its hand."""
    if record.agreed_hand is None:
        return None
    request = fingerprint_of(author.key, fingerprint)
    query = select(Agreement.hand_id).filter_by(game_id=record.id, request=request)
    return db.session.scalar(query)
