"""A game's sheet as the API shows it."""

from typing import Any

from flask import url_for

from scorekeeper.rules import describe
from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import show_hand
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.game.records import Record
from scorekeeper.web.language import say

HANDS_A_PAGE = 100


def sheet_json(record: Record, token: str, before: int | None = None) -> dict[str, Any]:
    sheet = record.sheet
    end = len(sheet.rows) if before is None else sheet.count_before(before)
    return {
        "url": url_for("api.sheet", token=token, uid=record.uid, _external=True),
        "page": url_for("table.show", token=token, uid=record.uid, _external=True),
        "exports": {
            kind: url_for(
                "exports.game_file", token=token, uid=record.uid, kind=kind, _external=True
            )
            for kind in ("csv", "xlsx", "pdf")
        },
        "revision": record.revision,
        "date": record.day and record.day.isoformat(),
        "rules": sheet.rules.key,
        "options": sheet.options,
        "finished": sheet.finished,
        "from_paper": sheet.from_paper,
        "sides": [_side_json(sheet, side) for side in range(len(sheet.totals))],
        "hand_count": len(sheet.rows),
        "hands": [_hand_json(row) for row in sheet.rows[max(end - HANDS_A_PAGE, 0) : end]],
        "next": _next_json(sheet),
    }


def _side_json(sheet: Sheet, side: int) -> dict[str, Any]:
    own = sheet.rules.side_fields(sheet.state, side)
    return {
        "players": [sheet.seating.names[seat] for seat in sheet.seating.sides[side]],
        "total": sheet.totals[side],
        "place": sheet.places[side],
        **(dict.fromkeys(own) if sheet.from_paper else own),
    }


def _next_json(sheet: Sheet) -> dict[str, Any] | None:
    if (deal := sheet.next) is None:
        return None
    shown: dict[str, Any] = {
        "dealer": deal.dealer,
        "starts": deal.starts,
        "cards_each": deal.cards_each,
    }
    if deal.round:
        shown["round"] = deal.number
    if note := describe.next_note(sheet):
        shown["note"] = " · ".join(map(say, note))
    return shown


def _hand_json(row: Row) -> dict[str, Any]:
    return {
        "id": row.id,
        "dealer": row.hand.dealer,
        "points": row.points,
        "counted": row.counted,
        "hand": show_hand(row.hand),
    }
