"""A game's sheet as the API shows it."""

from dataclasses import asdict
from typing import Any

from flask import url_for

from scorekeeper.rules.fold import Row
from scorekeeper.rules.hand import show_hand
from scorekeeper.store.game.records import Record

HANDS_A_PAGE = 100


def sheet_json(record: Record, token: str, before: int | None = None) -> dict[str, Any]:
    sheet, seating = record.sheet, record.sheet.seating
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
        "sides": [
            {"players": [seating.names[seat] for seat in seats], "total": total, "place": place}
            for seats, total, place in zip(seating.sides, sheet.totals, sheet.places, strict=True)
        ],
        "hand_count": len(sheet.rows),
        "hands": [_hand_json(row) for row in sheet.rows[max(end - HANDS_A_PAGE, 0) : end]],
        "next": sheet.next and asdict(sheet.next),
    }


def _hand_json(row: Row) -> dict[str, Any]:
    return {
        "id": row.id,
        "dealer": row.hand.dealer,
        "points": row.points,
        "counted": row.counted,
        "hand": show_hand(row.hand),
    }
