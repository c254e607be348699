"""What is said of a game beside its play: its date, a note, whether it counts, who won a tie."""

from datetime import date

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.entries import Counting, Dating, GameNote, Kind, SettledTie
from scorekeeper.store import time_zones
from scorekeeper.store.game import records
from scorekeeper.store.game.changes import change, check_unchanged
from scorekeeper.store.game.records import Author
from scorekeeper.values import read_text


def set_date(game_id: int, author: Author, day: date) -> None:
    record = records.load(game_id, lock=True)
    if day == record.day:
        return
    if record.night_id:
        raise Refused(error("date", msg("A night’s game has the date of its night.")))
    if day > time_zones.today_in(record.club_id):
        raise Refused(error("date", msg("That date has not come yet.")))
    if day.year < limits.FIRST_YEAR:
        message = msg("That date is before %(year)s. Check the year.", year=limits.FIRST_YEAR)
        raise Refused(error("date", message))
    change(record, author, Kind.DATE, 0, Dating(day, record.played_on, record.dated))


def set_note(game_id: int, author: Author, given: object) -> None:
    """An empty text removes the note."""
    text = read_text(given, "note", msg("Note"), limits.NOTE_LENGTH)
    change(records.load(game_id, lock=True), author, Kind.NOTE, 0, GameNote(text) if text else None)


def set_counts(game_id: int, author: Author, counts: bool) -> None:
    record = records.load(game_id, lock=True)
    # It is the row that tells, as a game can be left out with no entry. See `rules.filing`.
    if counts != record.counts:
        check_unchanged(record, author, Kind.COUNTS, 0)
        records.append(record, author, Kind.COUNTS, 0, Counting(counts))


def settle_tie(game_id: int, author: Author, winner: int | None) -> None:
    """Name the side that won, or with None let the tie stand."""
    record = records.load(game_id, lock=True)
    sheet = record.sheet
    if not sheet.tied:
        raise Refused(error("", msg("This game has not ended in a tie.")))
    if winner is None:
        if sheet.is_settled:
            change(record, author, Kind.WINNER, 0, None)
    elif winner in sheet.tied:
        change(
            record, author, Kind.WINNER, 0, SettledTie(winner, sheet.tied, sheet.log.last_hand_id)
        )
    else:
        raise Refused(error("", msg("The winner must be one of those who are tied.")))
