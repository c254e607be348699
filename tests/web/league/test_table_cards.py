"""A card on each table, printed once and scanned every night."""

from datetime import time, timedelta

import pytest
from sqlalchemy import delete, update

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import clock, clubs, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.league import cards, nights, rounds, seasons
from scorekeeper.store.models import Game, Link, PlannedNight
from scorekeeper.store.uniting.moving import move_club
from tests.databases import recorded_sql
from tests.web.league.league_table import Room
from tests.web.scorer import Scorer

HAND = {"key": "waited", "hand": {"out": 0, "sides": [{}, {"left": 10}, {"left": 7}]}}


@pytest.fixture
def room(app):
    return Room(app)


def printed(phone):
    return [address.text for address in phone.page.all(".address")]


def card(room, table=1):
    return printed(room.admin.open(f"{room.home}/cards"))[table - 1]


def scan(room, address):
    phone = Scorer(room.app).open(address)
    return phone.visit(phone.url) if phone.url.startswith("/g/") else phone


def a_week_on(monkeypatch):
    then = clock.now() + timedelta(days=7)
    monkeypatch.setattr(clock, "now", lambda: then)


def start_another_night(room):
    with room.app.app_context(), transaction():
        night = nights.start_night(seasons.find_season(room.club_id, room.season_id), clock.today())
        nights.mark_attendance(night, room.ids)
    room.night_id = night.id


def take_back(room):
    with room.night() as night:
        rounds.take_back_round(night)


def test_more_cards_leave_the_printed_ones_as_they_are(room):
    phone = room.admin.open(f"{room.home}/cards")
    two = printed(phone)
    five = printed(phone.fill({"Number of tables": 5}).tap("Show"))
    assert (len(two), len(set(five)), five[:2]) == (2, 5, two)
    assert printed(phone.fill({"Number of tables": 1}).tap("Show")) == two[:1]
    for wrong in ("0", "many", ""):
        phone.fill({"Number of tables": wrong}).tap("Show")
        assert (phone.status, phone.value("Number of tables")) == (422, wrong)


def test_a_card_scores_tonight_then_watches_then_scores_next_week(room, monkeypatch):
    address = card(room)
    assert scan(room, address).play("Anne", Ben="K", Cleo="7").totals["Anne"] == 17
    room.close()
    phone = scan(room, address)
    assert "No night is under way" in phone.text
    assert room.token not in phone.response.text
    assert room.home not in phone.response.text
    last_week = phone.tap("Round 1").url
    assert phone.client.post(f"/api{last_week}/hands", json=HAND).status_code == 403

    a_week_on(monkeypatch)
    start_another_night(room)
    assert "Waiting for round 1" in scan(room, address).text
    room.start_round()
    phone = scan(room, address).play("Ben", Anne="2", Cleo="3")
    assert phone.totals == {"Anne": 0, "Ben": 5, "Cleo": 0}
    # Neither week's link reaches the other's game.
    this_week = phone.table
    for link, game in [(this_week, last_week), (room.table.table, this_week)]:
        crossed = f"/api/g/{link.split('/')[2]}/{game.split('/')[3]}/hands"
        assert phone.client.post(crossed, json=HAND).status_code == 404


def test_between_nights_a_card_says_when_the_next_is(room):
    room.close()
    first = clock.today() + timedelta(days=3)
    assert "Next:" not in scan(room, card(room)).text
    plan(room, first)
    assert "19:00 The Red Lion" in scan(room, card(room)).text


def plan(room, day):
    with room.app.app_context(), transaction():
        planned = PlannedNight(usual_day=day, day=day, starts=time(19), place="The Red Lion")
        planned.club_id = room.club_id
        db.session.add(planned)


def test_a_night_that_was_left_open_is_not_tonights(room, monkeypatch):
    address = card(room)
    a_week_on(monkeypatch)
    phone = scan(room, address)
    assert "No night is under way" in phone.text
    assert room.token not in phone.response.text


def test_a_table_that_is_empty_this_round_says_so_and_can_correct_its_earlier_game(room):
    address = card(room, 2)
    scan(room, address).play("Dag", Eva="K", Finn="7")
    with room.night() as night:
        nights.mark_attendance(night, [], room.ids[3:])
    room.ids = room.ids[:3]
    room.start_round()
    phone = scan(room, address)
    assert "This table is empty in round 2" in phone.text
    phone.visit(phone.tap("Round 1").url).correct("Hand 1").fill({"Eva": "K K"}).tap("Save")
    assert phone.totals["Dag"] == 27


def test_an_earlier_round_is_reached_from_the_game_in_play(room):
    room.start_round()
    phone = scan(room, card(room)).menu("Earlier rounds")
    assert phone.tap("Round 1").url == room.table.table


def test_replacing_the_cards_shuts_out_the_old_ones_and_what_they_led_to(room):
    old = card(room)
    new = printed(room.admin.tap("Menu", "Replace the cards", "Replace the cards"))
    assert printed(room.admin.resend()) == new
    assert scan(room, old).status == room.table.reload().status == 404
    assert scan(room, new[0]).play("Anne", Ben="K", Cleo="7").totals["Anne"] == 17


def test_a_card_is_no_link_to_a_game_or_the_club(room):
    token, uid = card(room).rpartition("/")[2], room.table.table.rpartition("/")[2]
    for address in (f"/g/{token}/{uid}", f"/c/{token}", f"/admin/{token}"):
        assert Scorer(room.app).open(address).status == 404


def test_a_night_from_an_archive_keeps_its_tables_links_into_the_next_round(room):
    archive = room.admin.client.get(f"{room.home}/archive.json", buffered=True).data
    with room.app.app_context():
        room.club_id = restore_archive(archive)
        night = nights.open_night(room.club_id)
        room.night_id, room.ids = night.id, sorted(nights.attending(night))
        token = links.tokens(room.club_id, cards.series_at(night, 1))["score"]
    room.start_round()
    assert "Round 2" in scan(room, f"/g/{token}").text


def test_a_poll_is_one_query_at_a_game_and_while_waiting(room):
    room.admin.send(f"{room.home}/cards", {"tables": 3})
    for table in (1, 3):
        phone = scan(room, card(room, table))
        seen = {"If-None-Match": phone.response.headers["ETag"]}
        with recorded_sql(room.app) as statements:
            status = phone.client.get(phone.url, headers=seen).status_code
        assert (status, sum(each.startswith("SELECT") for each in statements)) == (304, 1)


@pytest.mark.parametrize("number", [1, 2])
def test_after_take_back_a_table_waits_and_a_waiting_hand_finds_its_game(room, number):
    if number == 2:
        room.start_round()
    phone = scan(room, f"/g/{room.token}")
    game = phone.table
    take_back(room)
    assert phone.client.post(f"/api{game}/hands", json=HAND).status_code == 404
    assert phone.open(game).response.headers["Refresh"] == f"0; url=/t/{room.token}"
    assert f"Waiting for round {number}" in phone.tap("Wait for the next round").text
    room.start_round()
    assert phone.reload().url == game
    assert phone.client.post(f"/api{game}/hands", json=HAND).status_code == 200


def test_a_waiting_hand_never_goes_to_a_game_with_other_seats(room):
    game = room.table.table
    take_back(room)
    assert "Waiting for round 1" in scan(room, f"/g/{room.token}").text
    room.ids.reverse()
    room.start_round()
    assert room.table.client.post(f"/api{game}/hands", json=HAND).status_code == 404
    phone = room.table.open(game).tap("Wait for the next round")
    assert phone.visit(phone.url).totals == {"Finn": 0, "Eva": 0, "Dag": 0}


def test_after_take_back_the_clubs_link_leads_to_the_night(room):
    game = f"{room.home.replace('/c/', '/g/')}/{room.table.table.rpartition('/')[2]}"
    take_back(room)
    assert "Seating for round 1" in Scorer(room.app).open(game).tap("Wait for the next round").text


def test_cards_stay_behind_when_their_club_moves_into_another(room):
    with room.app.app_context():
        with transaction():
            old_id = clubs.create_club()
            cards.make_cards(old_id, [1, 9])
        own = cards.card_tokens(room.club_id)
        move_club(old_id, room.club_id)
        assert cards.card_tokens(room.club_id) == own


def test_a_tables_link_from_the_first_release_keeps_score_and_follows_the_rounds(room):
    """That release had no cards, gave its games random uids, and named a series like this."""
    series = f"night-{clock.today()}-{room.night_id}-1"
    with room.night():
        db.session.execute(delete(Link).where(Link.series.startswith(links.CARD)))
        db.session.execute(update(Game).where(Game.series == series).values(uid="0123456789abcdef"))
        link = f"/g/{links.tokens(room.club_id, series)['score']}"
    assert scan(room, link).play("Anne", Ben="K", Cleo="7").totals["Anne"] == 17
    room.start_round()
    assert scan(room, link).play("Ben", Anne="2", Cleo="3").totals["Ben"] == 5
