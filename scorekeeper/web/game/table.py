"""The table: a game's main page and its rules."""

from datetime import timedelta

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import labels
from scorekeeper.chart import Chart, line_chart
from scorekeeper.problems import Refused
from scorekeeper.rules import buying_back
from scorekeeper.rules.fold import Row
from scorekeeper.rules.rematch import rematch_setup
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import clock
from scorekeeper.store.game import earlier, history, rematches
from scorekeeper.store.game.records import Record
from scorekeeper.store.league import endings
from scorekeeper.web import phone
from scorekeeper.web.access import GAME_PATH, Access, Right, needs, render_game
from scorekeeper.web.game import script_texts
from scorekeeper.web.game.description import Json, next_table_json, rules_json, unfilled
from scorekeeper.web.game.result import picture_json, result_of
from scorekeeper.web.game.score_rows import column_labels, side_scores
from scorekeeper.web.live import unless_unchanged
from scorekeeper.web.paging import paged

blueprint = Blueprint("table", __name__, url_prefix=GAME_PATH)

ROWS_A_PAGE = 50
KEYS_TOLD = 12
DEAL_LETTERS = 9


@blueprint.get("")
@needs(Right.WATCH, even_deleted=True)
def show(access: Access) -> ResponseReturnValue:
    link = access.link
    if link.deleted:
        return render_game("game/deleted.html", access)
    # A result tells of earlier games too, so it must change when they do.
    past = f"-{earlier.version(link.game_id, access.sees_club)}" if link.finished else ""
    return unless_unchanged(f"{link.revision}{past}", link.changed_at, lambda: _table(access))


def _table(access: Access) -> str:
    # The service worker asks in the background, and its cookie could overwrite a newer one.
    if "Scorekeeper-Copy" not in request.headers:
        phone.remember_game(access.link)
    record, sheet = access.record, access.record.sheet
    page = paged(sheet.rows[::-1], ROWS_A_PAGE)
    can_enter = access.may(Right.HANDS) and not sheet.finished
    result = result_of(access) if sheet.finished else None
    return render_game(
        "game/table.html",
        access,
        standings=side_scores(sheet),
        page=page,
        undo=history.undo_on_offer(record, phone.identity()),
        agreed=_recently_agreed(record),
        chart=_running_totals(sheet) if sheet.finished and sheet.played else None,
        result=result,
        picture=result and picture_json(access, result),
        can_enter=can_enter,
        rematch=rematches.rematch_of(record),
        final_of=endings.season_of_final(record.id) if sheet.finished else None,
        reopened=rematches.reopened_before(record),
        buy_backs=buying_back.offers(sheet) if can_enter else {},
        described=_described(access) if access.may(Right.HANDS) else None,
    )


def _described(access: Access) -> Json:
    """All that `static/js/table/` needs to go on with no server."""
    record, sheet = access.record, access.record.sheet
    names = sheet.seating.side_names
    return {
        "id": record.uid,
        "url": url_for("api.sheet"),
        "revision": record.revision,
        "last_hand": sheet.last_hand_id,
        # A hand whose reply was lost is on this page already, and must not be added again.
        "keys": [entry.key for entry in record.log.entries[-KEYS_TOLD:] if entry.key],
        "rules": rules_json(sheet.rules, sheet.options),
        "table": next_table_json(sheet),
        "labels": {
            "initials": labels.initials(names),
            "deal": labels.safe_to_clip(sheet.seating.names, DEAL_LETTERS),
            "columns": column_labels(names, listed=False),
            "listed": column_labels(names, listed=True),
        },
        "rematch": _rematch(sheet) if access.may(Right.MANAGE) and not record.night_id else None,
        "texts": unfilled(script_texts.ENTRY | script_texts.TABLE),
    }


def _rematch(sheet: Sheet) -> Json | None:
    """Its rules are left out where they are this game's."""
    seats = sheet.seating.staying
    try:
        setup = rematch_setup(sheet, seats)
    except Refused:  # An old game may have rules that a new one cannot. Its table must still open.
        return None
    rules = None if setup.options == sheet.options else rules_json(setup.rules, setup.options)
    return {"seats": seats, "first_dealer": setup.first_dealer, "rules": rules}


def _recently_agreed(record: Record) -> Row | None:
    """The hand that two phones entered alike, for as long as that is worth telling.

    That is until the next hand, but at least two minutes, as a phone that was offline may send
    several hands at once.
    """
    row = record.sheet.row(record.agreed_hand) if record.agreed_hand else None
    if row is None or row.id == record.sheet.last_hand_id:
        return row
    is_fresh = record.agreed_at and clock.is_recent(record.agreed_at, timedelta(minutes=2))
    return row if is_fresh else None


def _running_totals(sheet: Sheet) -> Chart:
    """One step a hand. An adjustment between hands shows with the hand before it."""
    after_hand = [(0,) * len(sheet.totals)]
    for row in sheet.rows:
        if row.counted and row.number:
            after_hand.append(row.totals)
        elif row.counted:
            after_hand[-1] = row.totals
    series = {side: [totals[side] for totals in after_hand] for side in sheet.seating.side_order}
    return line_chart(series, width=170, height=130)


@blueprint.get("/rules")
@needs(Right.WATCH)
def rules(access: Access) -> str:
    return render_game("game/rules.html", access)
