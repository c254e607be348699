from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import func, select

from scorekeeper.league.terms import Ranking
from scorekeeper.store import clock
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import nights, rounds, seasons
from scorekeeper.store.models import Attendance, Game, Night, Seat
from tests.web.league.league_table import Room

SHEET = {"Player 1": "Anne", "Total 1": 40, "Player 3": "ben", "Total 3": -5}
TABLE_1 = {"Player 1": "Cleo", "Total 1": 30, "Player 2": "Anne", "Total 2": 20}
TABLE_1 |= {"Player 3": "Ben", "Total 3": 10}
DATE = "Date, instead of the night above"
LAST_WEEK = clock.today() - timedelta(days=7)


@pytest.fixture
def room(app):
    return Room(app)


def form(room, query=""):
    return room.admin.open(f"{room.home}/seasons/{room.season_id}/paper{query}")


def paper(room, changed=None, day=LAST_WEEK):
    """With no day, for the night that the form suggests."""
    form(room).tap("Another date").fill({DATE: day or "", **SHEET, **(changed or {})})
    return room.admin.tap("Save the result")


def query(room, statement):
    with room.app.app_context():
        return db.session.scalars(statement).all()


def new_season(room, rules="rummy", options=None, size=4):
    terms = seasons.Terms("Spring", rules, options or {}, size, Ranking())
    with room.app.app_context(), transaction():
        room.season_id = seasons.create_season(room.club_id, terms).id


def days_pass(monkeypatch, days):
    later = clock.now() + timedelta(days=days)
    monkeypatch.setattr(clock, "now", lambda: later)


def test_a_result_makes_its_dates_night_once_confirmed_and_the_next_one_joins_it(room):
    admin = paper(room)
    assert admin.notices[0].endswith("Saving makes one, in Autumn.")
    admin.tap("Save anyway")
    assert (admin.subtitle, admin.totals) == ("Anne won · from paper", {"Anne": 40, "Ben": -5})
    admin.tap("One more result").fill({**SHEET, "Player 1": "Cleo", "Total 3": 41})
    admin.tap("Save the result")
    assert room.points == {"Anne": 6, "Ben": 6, "Cleo": 0}
    assert query(room, select(Night.held_on).where(Night.closed)) == [LAST_WEEK]


def test_next_morning_a_result_goes_to_its_table_of_last_night(room, monkeypatch):
    room.close()
    days_pass(monkeypatch, 1)
    admin = paper(room, TABLE_1, day=None)
    assert admin.notices == ["Saved for table 1 in round 1."]
    assert admin.resend().totals == {"Anne": 20, "Ben": 10, "Cleo": 30}
    assert query(room, select(Night.id)) == [room.night_id]
    assert query(room, select(Game.round)) == [1, 1]
    assert room.points == {"Cleo": 6, "Anne": 3, "Ben": 0}


def test_days_later_the_night_is_offered_but_not_assumed(room, monkeypatch):
    room.close()
    days_pass(monkeypatch, 3)
    assert form(room).value("Night") == "Today, as a new night"
    last_night = room.admin.field("Night").all("option")[1].text
    room.admin.fill({"Night": last_night, **TABLE_1}).tap("Save the result")
    assert query(room, select(Night.id)) == [room.night_id]
    assert room.points == {"Cleo": 6, "Anne": 3, "Ben": 0}


def test_players_who_shared_no_table_make_an_extra_game_once_confirmed(room):
    admin = paper(room, day=None)
    assert admin.notices[0].endswith("so this is an extra game.")
    admin.tap("Save anyway")
    assert query(room, select(Night.id)) == [room.night_id]
    assert room.points == {"Anne": 6, "Ben": 0}


def test_a_resend_saves_once_and_other_content_asks_first(room):
    admin = paper(room).tap("Save anyway").resend()
    assert room.points == {"Anne": 6, "Ben": 0}
    address, sent = admin.last_sent
    assert admin.send(address, {**sent, "totals.0": "41"}).status == 409
    admin.tap("Save the result")
    assert room.points == {"Anne": 12, "Ben": 0}


def test_the_same_result_in_any_order_counts_twice_only_once_confirmed(room):
    paper(room).tap("Save anyway")
    admin = paper(room, {"Player 1": "Ben", "Total 1": -5, "Player 3": "anne", "Total 3": 40})
    assert admin.notices[0].startswith("This night has this very result already.")
    assert room.points == {"Anne": 6, "Ben": 0}
    admin.tap("Save anyway")
    assert room.points == {"Anne": 12, "Ben": 0}


@pytest.mark.parametrize(
    ("choice", "points"),
    [
        ("Replace the score of table 1 in round 1", {"Cleo": 6, "Anne": 3, "Ben": 0}),
        ("Save anyway", {"Anne": 9, "Cleo": 7.5, "Ben": 1.5}),
    ],
)
def test_a_result_for_a_scored_table_asks_what_is_meant(room, choice, points):
    room.table.play("Anne", Ben="K", Cleo="7")
    room.end_round()
    admin = paper(room, TABLE_1, day=None)
    assert admin.notices == [
        "These players have a score already, at table 1 in round 1.",
        "Saving anyway adds an extra game.",
    ]
    admin.tap(choice).resend()
    assert room.points == points


def test_a_result_does_not_end_the_next_round_of_the_same_table_unasked(room):
    room.table.play("Anne", Ben="K", Cleo="7")
    room.start_round()
    assert "which has no score" in paper(room, TABLE_1, day=None).notices[1]


def test_nought_all_is_a_tie_also_at_a_table_and_after_closing(room):
    paper(room, {"Total 1": 0, "Total 3": 0}).tap("Save anyway")
    assert room.points == {"Anne": 3, "Ben": 3}
    paper(room, {**TABLE_1, "Total 1": 0, "Total 2": 0, "Total 3": 0}, day=None)
    room.close()
    assert room.points == {"Anne": 6, "Ben": 6, "Cleo": 3}


def test_a_date_of_last_season_counts_in_last_season(room):
    paper(room, day=LAST_WEEK - timedelta(days=7)).tap("Save anyway")
    room.close()
    autumn = room.season_id
    new_season(room)
    admin = paper(room, TABLE_1, day=clock.today())
    assert admin.notices[0].endswith("is in Autumn, so the result counts there.")
    admin.tap("Save anyway")
    assert paper(room).notices[0].endswith("Saving makes one, in Autumn.")
    admin.tap("Save anyway")
    assert query(room, select(Night.season_id)) == [autumn] * 3
    assert set(query(room, select(Game.season_id))) == {autumn}


def test_a_night_of_another_game_is_not_given_this_seasons_figures(room):
    new_season(room, "gin", size=2)
    admin = form(room).fill({"Player 1": "Anne", "Total 1": 9, "Player 2": "Ben", "Total 2": 0})
    assert "is in Autumn, which has other rules" in admin.tap("Save the result").notices[0]


@pytest.mark.parametrize(
    ("changed", "marked", "cause"),
    [
        ({"Total 3": "x"}, ["Total 2"], "Total for ben: give a whole number"),
        ({"Player 3": ""}, ["Player 2"], "A name cannot be empty."),
        ({"Player 3": "ANNE"}, ["Player 2"], "Two players are called"),
        ({"Player 3": "Cleo & Ben"}, ["Player 2"], "“Cleo & Ben” looks like several people."),
        ({"Player 3": "Al och Bo"}, ["Player 2"], "“Al och Bo” looks like several people."),
        ({"Player 3": "", "Total 3": ""}, [], "Rummy takes 2 to 7 players."),
        ({DATE: "5/3"}, [DATE], "Give the date as"),
        ({DATE: "2999-01-01"}, [DATE], "That date has not come yet."),
        ({DATE: "1926-03-05"}, [DATE], "That date is before"),
    ],
)
def test_bad_input_is_named_and_kept(room, changed, marked, cause):
    admin = paper(room, changed)
    assert (admin.status, admin.marked, admin.value("Total 1")) == (422, marked, "40")
    assert admin.notices[0].startswith(cause)
    assert room.points == {}


def test_a_new_name_joins_the_roster_only_once_confirmed(room):
    assert paper(room, {"Player 3": "Bne"}).notices[-1] == "Bne is not on the roster."
    assert "Bne" not in room.roster
    room.admin.tap("Add to the roster and save")
    assert room.points == {"Anne": 6, "Bne": 0}


def fill_sides(admin):
    admin.fill({"Player": "Anne", "Partner": "Ben", "Total 1": 900}, under="Side 1")
    return admin.fill({"Player": "Cleo", "Partner": "Dag", "Total 2": 5000}, under="Side 2")


def test_partners_are_asked_for_as_sides_and_three_play_alone(room):
    room.close()
    new_season(room, "canasta")
    admin = fill_sides(form(room).tap("Another date").fill({DATE: LAST_WEEK}))
    admin.tap("Save the result", "Save anyway")
    assert room.points == {"Cleo": 6, "Dag": 6, "Anne": 0, "Ben": 0}
    admin.tap("One more result", "3").fill(TABLE_1).tap("Save the result")
    assert room.points == {"Cleo": 12, "Dag": 6, "Anne": 3, "Ben": 0}


def test_a_table_with_no_score_takes_its_partners_from_the_paper(room):
    room.close()
    new_season(room, "canasta")
    with room.app.app_context(), transaction():
        season = seasons.find_season(room.club_id, room.season_id)
        night = nights.start_night(season, LAST_WEEK)
        nights.mark_attendance(night, room.ids[:4])
        # Anne and Cleo against Ben and Dag.
        db.session.add_all(
            Attendance(night_id=night.id, round=1, player_id=player, table_number=1, seat=seat)
            for seat, player in enumerate(room.ids[:4])
        )
        rounds.start_round(night, Author(), Random(0))
    admin = fill_sides(form(room, f"?night={night.id}")).tap("Save the result")
    assert admin.notices == ["Saved for table 1 in round 1."]
    assert room.points == {"Cleo": 6, "Dag": 6, "Anne": 0, "Ben": 0}


def move(admin, day):
    admin.table = admin.url
    admin.menu("History and details", "Move to another night").tap("Another date").fill({DATE: day})
    return admin.tap("Move the result")


def test_a_result_is_moved_and_the_night_that_it_made_goes(room):
    earlier = LAST_WEEK - timedelta(days=1)
    admin = move(paper(room).tap("Save anyway"), earlier).tap("Move anyway").resend()
    assert (admin.status, room.points) == (200, {"Anne": 6, "Ben": 0})
    assert query(room, select(Night.held_on).where(Night.closed)) == [earlier]
    assert query(room, select(Game.played_on).where(Game.finished)) == [earlier]


def test_a_moved_result_goes_to_the_table_that_lacked_it(room):
    admin = move(paper(room, TABLE_1).tap("Save anyway"), clock.today())
    assert admin.resend().notices[-1] == "Saved for table 1 in round 1."
    assert query(room, select(Night.id)) == [room.night_id]
    assert room.points == {"Cleo": 6, "Anne": 3, "Ben": 0}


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
