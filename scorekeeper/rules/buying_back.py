"""The way back for a side that the latest hand put out."""

from typing import Any

from scorekeeper.problems import Refused
from scorekeeper.rules.hand import Hand, show_hand
from scorekeeper.rules.reading import read_hand
from scorekeeper.rules.sheet import Sheet


def offers(sheet: Sheet) -> dict[int, int]:
    """By side, the total to go on from. The offer lasts until the next hand."""
    if not sheet.rules.way_back or not sheet.rows or sheet.finished:
        return {}
    row, found = sheet.rows[-1], {}
    for side in sorted(row.state.seating.out - sheet.state_before(row.id).seating.out):
        try:
            reading = read_hand(sheet, bought_back(sheet, row.hand, side), "en", row)
        except Refused:
            continue
        found[side] = reading.row.totals[side]
    return found


def bought_back(sheet: Sheet, hand: Hand, side: int) -> dict[str, Any]:
    """The hand as it would be entered, had the side bought back."""
    entered = show_hand(hand)
    if flag := sheet.rules.way_back:
        entered["sides"][side][flag.name] = True
    return entered
