from datetime import date

import pytest
from sqlalchemy import func, select

from scorekeeper.store.db import db
from scorekeeper.store.models import Night, Seat
from tests.web.league.league_table import Room

SHEET = {"Date": "2020-03-05", "Player 1": "Anne", "Total 1": 40, "Player 3": "ben", "Total 3": -5}


@pytest.fixture
def room(app):
    return Room(app)


def paper(room, changed=None, query=""):
    room.admin.open(f"{room.home}/seasons/{room.season_id}/paper{query}")
    values = {**SHEET, **(changed or {})}
    if query:
        del values["Date"]
    return room.admin.fill(values).tap("Save the result")


def query(room, statement):
    with room.app.app_context():
        return db.session.scalars(statement).all()


def test_a_result_makes_its_dates_night_which_the_next_one_joins(room):
    admin = paper(room)
    assert (admin.subtitle, admin.totals) == ("Anne won · from paper", {"Anne": 40, "Ben": -5})
    paper(room, {"Player 1": "Cleo", "Total 3": 41})
    assert room.points == {"Anne": 6, "Ben": 6, "Cleo": 0}
    assert query(room, select(Night.held_on).where(Night.closed)) == [date(2020, 3, 5)]


def test_a_result_can_be_for_the_night_in_play(room):
    paper(room, query=f"?night={room.night_id}")
    assert query(room, select(Night.id)) == [room.night_id]
    assert room.points == {"Anne": 6, "Ben": 0}


def test_a_resend_saves_once_and_other_content_asks_first(room):
    admin = paper(room).resend()
    assert room.points == {"Anne": 6, "Ben": 0}
    address, sent = admin.last_sent
    assert admin.send(address, {**sent, "totals.0": "41"}).status == 409
    admin.tap("Save the result")
    assert room.points == {"Anne": 12, "Ben": 0}


@pytest.mark.parametrize(
    ("changed", "marked", "cause"),
    [
        ({"Total 3": "x"}, ["Total 2"], "Total for ben: give a whole number"),
        ({"Player 3": ""}, ["Player 2"], "A name cannot be empty."),
        ({"Player 3": "ANNE"}, ["Player 2"], "Two players are called"),
        ({"Player 3": "", "Total 3": ""}, [], "Rummy takes 2 to 7 players."),
        ({"Date": "5/3"}, ["Date"], "Give the date as"),
        ({"Date": "2999-01-01"}, ["Date"], "That date has not come yet."),
    ],
)
def test_bad_input_is_named_and_kept(room, changed, marked, cause):
    admin = paper(room, changed)
    assert (admin.status, admin.marked, admin.value("Total 1")) == (422, marked, "40")
    assert admin.notices[0].startswith(cause)
    assert room.points == {}


def test_a_new_name_joins_the_roster_only_once_confirmed(room):
    assert paper(room, {"Player 3": "Bne"}).notices == ["Bne is not on the roster."]
    assert "Bne" not in room.roster
    room.admin.tap("Add to the roster and save")
    assert room.points == {"Anne": 6, "Bne": 0}


def test_totals_replace_a_tables_hands_and_can_be_corrected_and_undone(room):
    table, admin = room.table.play("Anne", Ben="K", Cleo="7"), room.admin
    admin.menu("Type in final totals").fill({"Anne": 17, "Ben": 90, "Cleo": 30})
    admin.tap("Save the result").resend()
    assert room.points == {"Ben": 6, "Cleo": 3, "Anne": 0}
    assert query(room, select(func.sum(Seat.hands + Seat.best_hand))) == [0]
    sheet = table.client.get(f"/api{table.table}").json
    assert (sheet["from_paper"], sheet["next"], sheet["hands"][0]["counted"]) == (True, None, False)
    assert table.send(f"{table.table}/undo/2").status == 403

    admin.menu("Correct the totals").fill({"Ben": 9}).tap("Save the result")
    assert room.points == {"Cleo": 6, "Anne": 3, "Ben": 0}
    assert "Final totals corrected: Anne 17, Ben 9, Cleo 30" in admin.menu("History").text
    admin.to_table().tap("Undo the correction", "Undo the final totals")
    assert admin.totals == {"Anne": 17, "Ben": 0, "Cleo": 0}
    assert admin.deal.startswith("Hand 2 of 2")


def test_a_table_that_scored_on_paper_counts_while_it_has_its_totals(room):
    room.close()
    room.admin.menu("Type in final totals").fill({"Anne": 3, "Ben": 2, "Cleo": 1})
    room.admin.tap("Save the result")
    assert room.points == {"Anne": 6, "Ben": 3, "Cleo": 0}
    room.admin.menu("Correct the totals", "Remove the totals")
    assert room.points == {}
    room.admin.menu("History", "Restore this version")
    assert room.points == {"Anne": 6, "Ben": 3, "Cleo": 0}


def test_totals_that_another_phone_changed_are_not_overwritten_unseen(room):
    admin = room.admin.menu("Type in final totals").fill({"Anne": 3, "Ben": 2, "Cleo": 1})
    address, sent = admin.submission("Save the result")
    admin.send(address, {**sent, "key": "other", "totals.0": "0"})
    assert admin.send(address, sent).status == 409
    assert admin.tap("Save the result").totals["Anne"] == 3
