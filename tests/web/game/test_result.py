"""The end of a game: what each link is told of the games before it."""

import json
from datetime import timedelta

import pytest

from scorekeeper.store import clock, links
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games
from scorekeeper.store.links import Role
from scorekeeper.store.models import Game
from tests.web.scorer import Scorer


def win(phone, side, *hands):
    for points in hands:
        phone.add(out=side, sides=[{} if each == side else {"left": points} for each in range(2)])
    return phone.table


def new_win(phone, side, *hands):
    return win(phone.start(2, {"Target score": 20}), side, *hands or (10, 10))


def rematch(phone):
    phone.table = phone.to_table().tap("Rematch").url
    return phone


def told(phone):
    return phone.page.one(".highlight").text, *(each.text for each in phone.page.seen(".evening"))


def picture(phone):
    (data,) = (each for each in phone.page.all("script") if each.attrs.get("id") == "picture")
    return json.loads(data.children[0])


def revise(app, table, **columns):
    with app.app_context(), transaction():
        games.revise(Game.uid == table.split("/")[-1], **columns)


@pytest.fixture
def tables(phone):
    """Ben wins a game, and Anne the next three. Only the last is a rematch."""
    return [*(new_win(phone, side) for side in (1, 0, 0)), win(rematch(phone), 0, 10, 10)]


def test_the_admin_and_the_clubs_link_are_told_of_all_games(app, phone, tables):
    assert told(phone) == ("3 wins in a row", "Won tonight Anne 3 Ben 1")
    _, _, token, uid = tables[-1].split("/")
    with app.app_context():
        club = links.tokens(links.find_game_link(token).club_id)[Role.VIEW]
    assert told(Scorer(app).visit(f"/g/{club}/{uid}")) == told(phone)


def test_a_games_link_is_told_only_of_its_rematches(app, tables):
    guest = Scorer(app).visit(tables[-1])
    assert told(guest) == ("By 20 points", "Won tonight Anne 2 Ben 0")
    assert picture(guest)["evening"]["wins"] == [["Anne", 2], ["Ben", 0]]
    win(rematch(guest), 0, 10, 10)
    assert told(guest) == ("3 wins in a row at this table", "Won tonight Anne 3 Ben 0")


def test_a_record_is_the_clubs_or_the_tables(app, phone, tables):
    guest = Scorer(app).visit(win(rematch(phone), 1, 9, 11))
    assert told(phone)[0] == "A record: 11 in one hand, by Ben"
    assert told(guest)[0] == "By 20 points"
    win(rematch(guest), 1, 8, 12)
    assert told(guest)[0] == "Best hand yet at this table: 12, by Ben"


def test_an_old_game_does_not_tell_of_later_ones(phone, tables, monkeypatch):
    assert told(phone.visit(tables[1])) == ("By 20 points", "Won tonight Anne 1 Ben 1")
    later = clock.now() + timedelta(days=2)
    monkeypatch.setattr(clock, "now", lambda: later)
    assert told(phone.to_table()) == ("By 20 points", "Won that day Anne 1 Ben 1")


@pytest.mark.parametrize("columns", [{"counts": False}, {"dated": False}])
def test_a_game_left_out_or_with_no_date_tells_only_of_itself(app, phone, tables, columns):
    revise(app, tables[-1], **columns)
    assert told(phone.to_table()) == ("By 20 points",)


def test_a_game_with_no_date_keeps_its_record_though_imported_later(app, phone, tables):
    record = new_win(phone, 1, 9, 11)
    revise(app, new_win(phone, 1, 5, 15), dated=False)
    assert told(phone.visit(record))[0] == "By 20 points"


def test_a_game_with_no_date_is_no_part_of_a_streak(app, phone, tables):
    revise(app, tables[1], dated=False)
    assert told(phone.to_table())[0] == "By 20 points"


def test_a_poll_hears_of_a_change_to_a_game_that_it_tells_of(app, phone, tables):
    def polls(each):
        tag = each.client.get(tables[-1]).headers["ETag"]
        return lambda: each.client.get(tables[-1], headers={"If-None-Match": tag}).status_code

    admin, guest = polls(phone), polls(Scorer(app))
    new_win(phone, 1)
    assert (admin(), guest()) == (304, 304)
    revise(app, tables[1], counts=False)
    assert (admin(), guest()) == (200, 304)
    assert told(phone.visit(tables[-1])) == ("By 20 points", "Won tonight Anne 2 Ben 1")
    revise(app, tables[2], counts=False)
    assert guest() == 200


def test_a_copy_that_an_admin_was_given_is_not_current_for_anyone_else(app, phone, tables):
    headers = {"If-None-Match": phone.client.get(tables[-1]).headers["ETag"]}
    assert Scorer(app).client.get(tables[-1], headers=headers).status_code == 200


def test_without_scripts_the_result_is_shared_as_text(phone):
    new_win(phone, 1)
    assert "Ben won" in phone.open(phone.page.one(".secondary").attrs["href"]).text


def test_only_the_table_may_show_a_picture_of_its_own_making(phone):
    policy = phone.client.get(new_win(phone, 1)).headers["Content-Security-Policy"]
    assert policy.endswith("; img-src 'self' data:")
    assert "data:" not in phone.client.get("/").headers["Content-Security-Policy"]
