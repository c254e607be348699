"""How the table shows the score: each side's row, and the sheet's layout."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper import labels
from scorekeeper.message import Message, msg
from scorekeeper.rules import describe
from scorekeeper.rules.fold import Row
from scorekeeper.rules.options import END, LIMIT
from scorekeeper.rules.ruleset import by_total
from scorekeeper.rules.sheet import Sheet

# How many digits, signs and gaps the sheet has room for across a screen of 320 px.
SHEET_WIDTH = 20


@dataclass(frozen=True)
class SideScore:
    side: int
    name: str
    total: int
    place: int
    playing: bool
    deals: bool
    notes: list[Message]
    reminder: Message | None
    progress: float | None  # In percent. A total below zero has made none.


def side_scores(sheet: Sheet) -> list[SideScore]:
    """In seat order during play, and by place once the game is over."""
    seating = sheet.seating
    span = None if sheet.finished else _span(sheet)
    rows = [
        SideScore(
            side=side,
            name=seating.side_names[side],
            total=sheet.totals[side],
            place=sheet.places[side],
            playing=side in seating.playing_sides,
            deals=sheet.next is not None and sheet.next.dealer in seating.sides[side],
            notes=_notes(sheet, side),
            reminder=_reminder(sheet, side),
            progress=span and round(100 * max(0, sheet.totals[side]) / span, 1),
        )
        for side in seating.side_order
    ]
    return sorted(rows, key=lambda row: row.place) if sheet.finished else rows


def _span(sheet: Sheet) -> int | None:
    """The total that fills a bar. With no target to near, a loser's long bar would mislead."""
    limit = LIMIT.of(sheet.options) if END.of(sheet.options) == "target" else None
    if not limit and sheet.rules.lowest_wins(sheet.options):
        return None
    return max(limit or 1, *sheet.totals)


def fits_in_columns(rows: Sequence[Row]) -> bool:
    """Whether the narrowest phone has room for a column of these hands' figures for each side."""
    figures = [f"{points:+}" for row in rows for points in row.points]
    figures += [str(total) for row in rows for total in row.totals]
    widest = max(len("+10"), *map(len, figures))
    return len(rows[0].points) * (widest + 1) <= SHEET_WIDTH


def column_labels(names: Sequence[str], listed: bool) -> list[str]:
    """What stands over each side's figures in the sheet."""
    letters = 8 if listed else (SHEET_WIDTH + 1) // len(names) - 1
    shorten = labels.short_labels if listed or len(names) > 4 else labels.safe_to_clip
    return shorten(names, letters)


def _notes(sheet: Sheet, side: int) -> list[Message]:
    seat, total = sheet.seating.sides[side][0], sheet.totals[side]
    if seat in sheet.seating.left:
        return [msg("has left")]
    if sheet.finished or side in sheet.seating.out:
        return [status] if (status := describe.status(sheet, side)) else []
    if seat in sheet.seating.resting:
        return [msg("sits out")]
    notes = [msg("leads")] if sheet.leaders == [side] else []
    if END.of(sheet.options) == "target":
        to_go = LIMIT.of(sheet.options) - total
        notes.append(msg("%(points)s to go", points=to_go) if to_go > 0 else msg("plays on"))
    elif sheet.rules.rank is by_total and (behind := abs(sheet.totals[sheet.leaders[0]] - total)):
        notes.append(msg("%(points)s behind", points=behind))
    return notes


def _reminder(sheet: Sheet, side: int) -> Message | None:
    if sheet.finished or sheet.seating.sides[side][0] in sheet.seating.left:
        return None
    return sheet.rules.reminder(sheet.state, side)
