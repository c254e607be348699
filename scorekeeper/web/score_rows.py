"""How each side stands, as the table's score rows show it."""

from dataclasses import dataclass

from scorekeeper.message import Message, msg
from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True)
class Standing:
    side: int
    name: str
    total: int
    place: int
    playing: bool
    deals: bool
    notes: list[Message]
    reminder: Message | None
    # The bar runs between zero and the total, in percent of its track.
    bar_start: float
    bar_width: float


def standings(sheet: Sheet) -> list[Standing]:
    """In seat order during play, and by place once the game is over."""
    seating = sheet.seating
    low = min(0, *sheet.totals)
    goal = sheet.options["limit"] if sheet.options["end"] == "target" else 1
    span = max(goal, *sheet.totals) - low
    rows = [
        Standing(
            side=side,
            name=seating.side_names[side],
            total=sheet.totals[side],
            place=sheet.places[side],
            playing=side in seating.playing_sides,
            deals=sheet.next is not None and sheet.next.dealer in seating.sides[side],
            notes=_notes(sheet, side),
            reminder=None
            if sheet.finished
            else sheet.rules.reminder(sheet.options, sheet.totals[side]),
            bar_start=round(100 * (min(0, sheet.totals[side]) - low) / span, 1),
            bar_width=round(100 * abs(sheet.totals[side]) / span, 1),
        )
        for side in seating.side_order
    ]
    return sorted(rows, key=lambda row: row.place) if sheet.finished else rows


def _notes(sheet: Sheet, side: int) -> list[Message]:
    seat, total = sheet.seating.sides[side][0], sheet.totals[side]
    if seat in sheet.seating.left:
        return [msg("has left")]
    if sheet.finished:
        return []
    if seat in sheet.seating.resting:
        return [msg("sits out")]
    notes = [msg("leads")] if sheet.leaders == [side] else []
    if sheet.options["end"] == "target":
        to_go = sheet.options["limit"] - total
        notes.append(msg("%(points)s to go", points=to_go) if to_go > 0 else msg("plays on"))
    elif behind := abs(sheet.totals[sheet.leaders[0]] - total):
        notes.append(msg("%(points)s behind", points=behind))
    return notes
