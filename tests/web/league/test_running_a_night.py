"""The organiser's way from the door to the recap, without JavaScript."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store import clock
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import nights, rounds, seasons
from scorekeeper.store.models import Attendance, Game, Night, Player, Season
from tests.databases import recorded_sql
from tests.league.results import League
from tests.web.phone import Phone

EIGHT = ["Anne", "Ben", "Cia", "Dag", "Eva", "Åsa", "Ärla", "Örjan"]
ALREADY = "That was done already, or the night had changed. This is how it stands."


class Evening:
    """A league of eight that plays two hands a round, and its organiser's phone at the door."""

    def __init__(self, app):
        self.app = app
        with app.app_context():
            self.league = league = League()
            self.ids = {name: league.player(name).id for name in reversed(EIGHT)}
            self.season_id, self.home, admin = league.season.id, league.home, league.admin_link
        self.phone = Phone(app).open(admin).open(f"{self.home}/tonight").tap("Start tonight")
        self.url = self.phone.url.removesuffix("/door")

    def seat(self, names=EIGHT, how="By lot"):
        return self.phone.open(f"{self.url}/door").fill({n: n in names for n in EIGHT}).tap(how)

    def begin(self, names=EIGHT):
        return self.seat(names).tap("Start round")

    def rows(self, model, *where):
        with self.app.app_context():
            return db.session.scalars(select(model).where(*where)).all()

    def games(self):
        return sorted(self.rows(Game), key=lambda game: game.id)

    def play(self, game, count=1):
        """The first seat wins each hand."""
        with self.app.app_context(), transaction():
            (table,) = (t for t in self._tables(game) if t.game.id == game.id)
            hand = {"out": 0, "sides": [{}] + [{"left": 10}] * (len(table.seats) - 1)}
            for after in range(count):
                hands.add_hand(game.id, Author(), after, Submission(hand, confirm=True))

    def _tables(self, game):
        return rounds.tables_of(nights.find_night(game.club_id, game.night_id), game.round)

    def set_terms(self, **terms):
        with self.app.app_context(), transaction():
            for column, value in terms.items():
                setattr(db.session.get(Season, self.season_id), column, value)


@pytest.fixture
def evening(app):
    return Evening(app)


def drafted(phone):
    return [[label.text for label in group.all("label")] for group in phone.page.all("fieldset")]


def test_the_door_lists_players_the_swedish_way_without_the_retired(app, evening):
    with app.app_context():
        evening.league.player("Ben", retired=True)
    evening.phone.headers["Accept-Language"] = "sv"
    assert drafted(evening.phone.reload()) == [[name for name in EIGHT if name != "Ben"]]


def test_adding_a_guest_keeps_the_ticks_and_so_does_a_refusal(evening):
    phone = evening.phone.fill({"Anne": True}).tap("Add")
    assert (phone.status, phone.marked, phone.value("Anne")) == (422, ["Someone new"], True)
    phone.fill({"Someone new": "Omar", "As a guest": True}).tap("Add").resend()
    assert [phone.value(name) for name in ("Anne", "Ben", "Omar guest")] == [True, False, True]
    assert [player.name for player in evening.rows(Player, Player.guest)] == ["Omar"]


def test_two_phones_at_the_door_add_up(evening):
    other = evening.phone.fill({"Anne": True}).submission("Save and seat later")
    evening.phone.reload().fill({"Ben": True}).tap("Save and seat later").send(*other)
    assert "2 here" in evening.phone.text


def test_one_person_cannot_be_seated(evening):
    phone = evening.seat(["Anne"])
    assert (phone.status, phone.value("Anne")) == (422, True)


def test_seating_by_standings_puts_the_leaders_together(app, evening):
    with app.app_context():
        league = evening.league
        league.season = seasons.find_season(league.club_id, evening.season_id)
        league.night([{"Örjan": 9, "Ben": 8, "Åsa": 7, "Dag": 6, "Anne": 5}])
    assert set(drafted(evening.seat(how="By standings"))[0]) == {"Örjan", "Ben", "Åsa", "Dag"}


def test_each_step_happens_once_when_sent_twice(evening):
    phone = evening.phone.resend()
    first, second = drafted(evening.seat())
    assert drafted(phone.resend()) == [first, second]
    phone.fill({first[0]: True, second[3]: True}).tap("Swap the two").resend()
    assert drafted(phone) == [[second[3], *first[1:]], [*second[:3], first[0]]]
    assert phone.tap("Start round 1").resend().notices == [ALREADY]
    assert (len(evening.rows(Night)), len(evening.games())) == (1, 2)


def test_four_phones_that_start_a_round_at_once_start_it_once(app, evening):
    start = evening.seat().submission("Start round 1")
    with app.app_context():
        admin = evening.league.admin_link
    phones = [Phone(app).open(admin) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda phone: phone.send(*start).status, phones)) == {200}
    assert len(evening.games()) == 2


def test_a_swap_takes_two_people(evening):
    phone = evening.seat().fill({"Anne": True}).tap("Swap the two")
    assert (phone.notices, phone.value("Anne")) == (["Tick exactly two people to swap."], True)


def test_whoever_sits_out_can_be_swapped_in_and_plays_the_next_round(evening, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "rummy", replace(RULE_SETS["rummy"], players=range(2, 3)))
    evening.set_terms(table_size=2)
    (first, _), (resting,) = drafted(phone := evening.seat(EIGHT[:3]))
    phone.fill({first: True, resting: True}).tap("Swap the two", "Start round 1")
    assert f"Sitting out: {first}" in phone.text
    assert first in drafted(evening.seat(EIGHT[:3]))[0]


def test_a_tables_code_leads_to_its_latest_round_dated_as_the_night(app, evening, monkeypatch):
    code = evening.begin().tap("Table cards").page.all(".address")[0].text
    monkeypatch.setattr(clock, "today", lambda zone: date(2099, 1, 1))
    evening.begin()
    first, _, third, _ = evening.games()
    assert Phone(app).open(code).url.endswith(third.uid)
    assert (first.rematch, first.finished, third.played_on) == (third.uid, True, first.played_on)


def test_time_leaves_out_a_table_with_no_hands_until_the_round_goes_on(evening):
    phone = evening.begin()
    evening.play(evening.games()[0])
    warning = "Table 2 has no hands, so it will be left out of the standings."
    assert phone.tap("Call time").notices == [warning]
    phone.tap("End round 1")
    assert [(g.finished, g.counts) for g in evening.games()] == [(True, True), (True, False)]
    phone.tap("Menu", "Let round 1 go on")
    assert [(g.finished, g.counts) for g in evening.games()] == [(False, True)] * 2


def test_a_game_that_reached_its_limit_stays_over_when_a_hand_is_deleted_after_time(evening):
    phone = evening.begin(EIGHT[:4])
    (game,) = evening.games()
    evening.play(game, 2)
    evening.begin(EIGHT[:4])
    phone.open(f"{evening.url}?round=1").tap("Table 1")
    phone.open(f"{phone.url}/hands/2").tap("Delete")
    assert (evening.games()[0].hands, evening.games()[0].finished) == (1, True)


def test_a_round_is_taken_back_only_while_it_has_no_hands(evening):
    evening.begin()
    seating = drafted(phone := evening.seat())
    phone.tap("Start round 2", "Menu", "Take back round 2")
    assert drafted(phone) == seating
    assert [game.rematch for game in evening.games()] == [None, None]
    late = phone.tap("Start round 2", "Menu").submission("Take back round 2")
    evening.play(evening.games()[2])
    assert phone.send(*late).notices == ["Only a round with no hands can be taken back."]


def test_a_night_started_by_mistake_leaves_nothing(app, evening):
    code = evening.begin().tap("Table cards").page.all(".address")[0].text
    link = Phone(app).open(code).url.rpartition("/")[0]
    phone = evening.phone.open(evening.url).tap("Menu", "Take back round 1", "Back to the night")
    phone.tap("Menu", "Cancel the night")
    assert evening.rows(Night) == evening.rows(Attendance) == evening.games() == []
    phone.tap("Start tonight").fill({"Anne": True, "Ben": True}).tap("By lot", "Start round 1")
    assert "The night is closed." in Phone(app).open(link).text


def test_a_latecomer_joins_the_smallest_table_once_and_stays_for_the_next_round(evening):
    phone = evening.begin(EIGHT[:7]).tap("Seat a latecomer")
    assert phone.value("Sits at").endswith("(3 seated)")
    phone.fill({"Name": "örjan"}).tap("Add the player").resend()
    assert (phone.status, phone.text.count("Örjan 0")) == (200, 1)
    rows = evening.rows(Attendance, Attendance.player_id == evening.ids["Örjan"])
    assert {row.round: row.seat for row in rows} == {0: None, 1: 3}
    phone.tap("Seat a latecomer").fill({"Name": "Örjan", "Sits at": "Table 1 (4 seated)"})
    assert phone.tap("Add the player").notices == ["Örjan is at table 2 in this round."]


def test_closing_shuts_the_games_and_only_one_night_is_open_at_a_time(evening, monkeypatch):
    phone = evening.begin(EIGHT[:4])
    evening.play(evening.games()[0], 2)
    assert phone.reload().tap("Close the night").url.endswith("/recap")
    assert evening.games()[0].closed
    next_week = clock.now() + timedelta(days=7)
    monkeypatch.setattr(clock, "now", lambda: next_week)
    phone.open(f"{evening.home}/tonight").tap("Start tonight")
    phone.open(evening.url).tap("Menu", "Reopen the night")
    assert phone.notices[0].endswith("is open. Close it first.")
    phone.tap("Tonight", "Menu", "Cancel the night").open(evening.url)
    phone.tap("Menu", "Reopen the night")
    assert not evening.games()[0].closed


@pytest.mark.parametrize("page", ["", "/wall"])
def test_the_live_pages_follow_hands_and_hold_no_score_link(app, evening, page):
    code = evening.begin().tap("Table cards").page.all(".address")[0].text
    token = Phone(app).open(code).url.split("/")[2]
    client, url = evening.phone.client, evening.url + page
    seen = {"If-None-Match": client.get(url).headers["ETag"]}
    assert client.get(url, headers=seen).status_code == 304
    evening.play(evening.games()[0])
    fresh = client.get(url, headers=seen).text
    assert "hand 2 of 2" in fresh
    assert token not in fresh


def test_more_tables_take_no_more_queries(app, evening):
    def queries():
        with recorded_sql(app) as statements:
            for page in ("", "/wall", "/door", "/time", "/latecomer"):
                assert evening.phone.open(evening.url + page).status == 200
        return len(statements)

    evening.set_terms(table_size=2)
    evening.begin(EIGHT[:2])
    few = queries()
    evening.begin()
    assert queries() == few


def test_a_closed_nights_game_offers_no_undo_that_would_restart_it(evening):
    evening.begin(EIGHT[:4])
    (game,) = evening.games()
    evening.play(game)
    evening.phone.open(f"{evening.url}/time").tap("End round 1")
    table = evening.phone.open(f"{evening.home.replace('/c/', '/g/')}/{game.uid}")
    assert "won" in table.text
    assert "Undo ending the game" not in table.offers


def test_an_old_cancel_button_keeps_what_another_phone_did_at_the_door(evening):
    phone = evening.phone
    old = phone.open(evening.url).tap("Menu").submission("Cancel the night")
    seating = drafted(evening.seat())
    assert phone.send(*old).notices == [ALREADY]
    assert drafted(phone.tap("Go on to round 1")) == seating
