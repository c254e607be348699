"""The entries of a game's log, told in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.cards.card import Pile
from scorekeeper.message import Message, msg
from scorekeeper.rules import describe, going_back
from scorekeeper.rules.entries import (
    Absence,
    Arrival,
    ChosenDealer,
    Entry,
    GameNote,
    Kind,
    PaperResult,
    Renaming,
    SettledTie,
    Value,
)
from scorekeeper.rules.filing import filed_by
from scorekeeper.rules.fold import step
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.options import END
from scorekeeper.rules.reading import piles_of
from scorekeeper.rules.sheet import Sheet


@dataclass(frozen=True)
class Change:
    entry: Entry
    title: Message
    can_restore: bool
    # For a hand: as it became, or if it was deleted, as it was.
    result: Sequence[Message] = ()
    piles: Sequence[tuple[Message | str, Pile]] = ()
    note: str = ""
    remarks: Sequence[Message] = ()


def tell(sheet: Sheet, entry: Entry) -> Change:
    """`sheet` is the present one, whose names the reader knows."""
    log = sheet.log
    can_restore = going_back.is_restorable(log, entry) and not going_back.is_in_force(
        sheet.setup, log, entry
    )
    if going_back.during_undone_join(log, entry):
        sheet = sheet.at(entry.revision)
    if entry.kind == Kind.HAND:
        return _hand_change(sheet, entry, can_restore)
    if entry.kind == Kind.RESULT:
        return _result_change(sheet, entry, can_restore)
    if entry.kind == Kind.OPTIONS:
        return Change(entry, _options_title(sheet, entry), can_restore)
    if entry.kind in {Kind.DATE, Kind.COUNTS}:
        return Change(entry, _filing_title(sheet, entry), can_restore)
    note = entry.value.text if isinstance(entry.value, GameNote) else ""
    return Change(entry, _title(sheet, entry), can_restore, note=note)


def _number_then(sheet: Sheet, entry: Entry) -> int:
    """A deletion renumbers later hands, so present numbers would give several hands the same."""
    log = sheet.log
    later = (other for other in log.revisits if other.revision > entry.revision)
    changed_since = {other.number for other in later if other.number < entry.number}
    difference = sum(
        _has_number(log.value_at(Kind.HAND, hand_id, entry.revision))
        - _has_number(log.get(Hand, hand_id))
        for hand_id in changed_since
    )
    return 1 + sheet.state_before(entry.number).numbered + difference


def _has_number(value: Value | None) -> bool:
    return isinstance(value, Hand) and not value.void


def _hand_change(sheet: Sheet, entry: Entry, can_restore: bool) -> Change:
    earlier = [e.value for e in sheet.log.versions(*entry.subject) if e.revision < entry.revision]
    shown = next(value for value in [entry.value, *earlier[::-1]] if isinstance(value, Hand))
    before, names = sheet.state_before(entry.number), sheet.seating.side_names
    _, row = step(before, shown)
    hand, points = row.hand, row.points
    if hand.void:
        name = describe.hand_title(row)
    else:
        name = msg("Hand %(number)s", number=hand.round or _number_then(sheet, entry))

    if entry.value is None:
        title = msg("%(hand)s deleted", hand=name)
    elif not earlier:
        title = msg("%(hand)s entered", hand=name)
    elif (buyer := describe.buyer(sheet, entry)) is not None:
        title = msg("%(name)s bought back", name=names[buyer])
    elif entry.value in earlier[:-1]:
        title = msg("%(hand)s restored", hand=name)
    elif sheet.log.only_adds_note(entry):
        title = msg("%(hand)s got a note", hand=name)
    else:
        title = msg("%(hand)s corrected", hand=name)
    result = describe.hand_result(sheet, hand, points) if any(points) or not hand.void else []
    piles = [(describe.holder(sheet, given), given.value) for given in piles_of(sheet, hand)]
    remarks = [
        msg("%(name)s: %(value)s", name=names[side], value=own)
        for side in sheet.seating.side_order
        if (own := describe.remarks(before, row, side))
    ]
    return Change(entry, title, can_restore, result, piles, hand.note, remarks)


def _result_change(sheet: Sheet, entry: Entry, can_restore: bool) -> Change:
    if not isinstance(entry.value, PaperResult):
        return Change(entry, msg("Final totals removed"), can_restore)
    corrects = sheet.log.value_before(entry)
    title = msg("Final totals corrected") if corrects else msg("Final totals typed in")
    totals = zip(sheet.seating.side_names, entry.value.totals, strict=False)
    result = [msg("%(name)s %(points)s", name=name, points=total) for name, total in totals]
    places = [
        msg("%(rank)s. %(name)s", rank=place, name=name)
        for place, name in sorted(zip(entry.value.places, sheet.seating.side_names, strict=False))
    ]
    return Change(entry, title, can_restore, result, remarks=places)


def _options_title(sheet: Sheet, entry: Entry) -> Message:
    before = sheet.setup.options_after(sheet.log.value_before(entry))
    after = sheet.setup.options_after(entry.value)
    if not going_back.only_moves_end(sheet.setup, sheet.log, entry):
        settings = describe.changed_settings(sheet.rules, before, after)
        return msg("Rules changed: %(settings)s", settings=settings)
    if END.of(after) == "open":
        return msg("Target removed")
    return msg("Target changed: %(game)s", game=describe.game_title(sheet.rules, after))


def _filing_title(sheet: Sheet, entry: Entry) -> Message:
    match filed_by(sheet.log, [entry]):
        case {"counts": True}:
            return msg("Game counted in the statistics again")
        case {"counts": False}:
            return msg("Game left out of the statistics")
        case {"dated": True, "played_on": day}:
            return msg("Date changed to %(date)s", date=day)
    return msg("Date removed")


def _title(sheet: Sheet, entry: Entry) -> Message:
    names = sheet.seating.names
    match entry.kind, entry.value, sheet.log.value_before(entry):
        case _, ChosenDealer(seat), _:
            return msg("%(name)s was made the dealer", name=names[seat])
        case Kind.DEALER, _, _:
            return msg("The deal went back to its usual order")
        case _, Arrival(name), _:
            return msg("%(name)s joined", name=name)
        case _, _, Arrival(name):
            return msg("%(name)s was taken out of the game", name=name)
        case _, Absence(left=True), _:
            return msg("%(name)s left", name=names[entry.number])
        case _, Absence(), _:
            return msg("%(name)s began to sit out", name=names[entry.number])
        case Kind.AWAY, _, _:
            return msg("%(name)s came back", name=names[entry.number])
        case _, Renaming(name, was), _ if not entry.undoes:
            return msg("%(was)s was renamed %(name)s", was=was, name=name)
        case _, _, Renaming(name, was):
            return msg("%(was)s was renamed %(name)s", was=name, name=was)
        case Kind.ENDED, value, _:
            return msg("Game ended") if value else msg("Game reopened")
        case Kind.DELETED, value, _:
            return msg("Game deleted") if value else msg("Game restored")
        case Kind.SEATS, _, _:
            then = sheet.at(entry.revision).seating
            return msg("Seats changed: %(names)s", names=[then.names[s] for s in then.staying])
        case _, SettledTie(winner), _:
            name = sheet.seating.side_names[winner]
            return msg("%(name)s was named the winner of the tie", name=name)
        case Kind.WINNER, _, _:
            return msg("The tie was left to stand")
        case Kind.NOTE, GameNote(), earlier:
            return msg("The game’s note changed") if earlier else msg("The game got a note")
        case Kind.NOTE, _, _:
            return msg("The game’s note removed")
    raise ValueError(f"No words for an entry of the kind {entry.kind}.")
