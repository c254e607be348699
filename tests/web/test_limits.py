"""A limit holds by every way in. The answer names it, and nothing is stored."""

import io
import json

import pytest
from sqlalchemy import select
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from scorekeeper import limits
from scorekeeper.store.db import db
from tests.exchange.test_archive import FROZEN, changed
from tests.web.scorer import Scorer


@pytest.fixture
def refusal(app):
    """What a phone is told after this action, which must fail and leave every table as it was."""

    def everything():
        with app.app_context():
            return [db.session.execute(select(table)).all() for table in db.metadata.sorted_tables]

    def told(action, *arguments):
        before = everything()
        phone = action(*arguments)
        assert 400 <= phone.status < 500
        assert everything() == before
        return phone.text

    return told


@pytest.fixture
def organiser(app):
    """At the door of a league night, where Anne and Ben have come."""
    phone = Scorer(app).open("/league").fill({"Club name": "Club"})
    phone.tap("Start the league", "Start tonight")
    for name in ("Anne", "Ben"):
        phone.fill({"Someone new": name}).tap("Add")
    return phone


def restore(phone, data):
    # Encoded here, as the test client would leave a temporary file open for a large body.
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(data), "club.json")})
    phone.headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
    phone.send("/restore", body)
    del phone.headers["Content-Type"]
    return phone


def send_import(phone, text):
    phone.send("/import", {"pasted": text})
    return phone.tap("Import 1 game") if phone.status == 200 else phone


def ways_to_add(phone, name):
    club, night = phone.url.partition("/nights/")[0], phone.url.partition("/door")[0]
    paper = {"players.0": "Anne", "players.1": name, "totals.0": 5, "totals.1": 0}

    def type_in_paper():
        phone.send(f"{club}/seasons/1/paper", {**paper, "key": "a", "date": "2026-03-05"})
        asked = "Add to the roster and save" in phone.offers
        return phone.tap("Add to the roster and save") if asked else phone

    return [
        (phone.send, f"{club}/roster/new", {"name": name}),
        (phone.send, f"{night}/door", {"name": name, "then": "add"}),
        (type_in_paper,),
        (lambda: phone.seat("Anne", name).tap("Start the game"),),
    ]


def test_a_full_club_takes_no_new_player(organiser, refusal, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_CLUB", 2)
    files = [(send_import, organiser, "Anne,Cleo\n5,0"), (restore, organiser, FROZEN.read_bytes())]
    for way in ways_to_add(organiser, "Cleo") + files:
        assert "at most 2 players" in refusal(*way)


def test_a_latecomer_is_told_that_the_club_is_full(game, refusal, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_CLUB", 3)
    game.menu("Players", "Add a player").fill({"Name": "Dag"})
    assert "at most 3 players" in refusal(game.tap, "Add the player")


def test_a_name_has_at_most_40_characters(organiser, refusal):
    name = "å" * 41
    archives = [changed("club", to=name), changed("players", 0, "name", to=name)]
    for way in ways_to_add(organiser, name) + [(restore, organiser, data) for data in archives]:
        assert "at most 40 characters" in refusal(*way)


def test_an_archive_of_more_players_than_a_query_can_hold_is_refused(app, refusal):
    crowd = changed("players", to=[{"name": str(number)} for number in range(70_000)])
    assert "at most 2000 players" in refusal(restore, Scorer(app), crowd)


def test_an_archive_names_the_limit_on_hands(app, refusal, monkeypatch):
    monkeypatch.setattr(limits, "HANDS_IN_GAME", 2)
    assert "at most 2 hands" in refusal(restore, Scorer(app), FROZEN.read_bytes())


@pytest.mark.parametrize(
    ("fact", "limit"),
    [({"note": "a" * 501}, "500"), ({"together": 1_000_001}, "1,000,000")],
    ids=["note", "number"],
)
def test_an_archive_names_the_limits_on_a_hand(app, refusal, fact, limit):
    hand = json.loads(FROZEN.read_bytes())["games"][1]["log"][0]["value"]
    data = changed("games", 1, "log", 0, "value", to=hand | fact)
    assert limit in refusal(restore, Scorer(app), data)


def test_a_form_and_an_archive_have_a_size(organiser, refusal):
    assert "64 KB" in refusal(organiser.send, organiser.url, {"name": "a" * 2**16})
    assert "20 MB" in refusal(restore, organiser, bytes(limits.UPLOAD_BYTES + 1))


def test_an_archive_may_be_as_large_as_the_limit(app, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", FROZEN.stat().st_size)
    assert restore(Scorer(app), FROZEN.read_bytes()).status == 200


def test_an_address_makes_only_so_many_clubs_an_hour(app, refusal, monkeypatch):
    monkeypatch.setattr(limits, "NEW_CLUBS_AN_HOUR", 0)
    phone = Scorer(app)
    for way in [
        (lambda: phone.open("/league").fill({"Club name": "Club"}).tap("Start the league"),),
        (send_import, phone, "Anne,Ben\n5,0"),
        (restore, phone, FROZEN.read_bytes()),
    ]:
        assert "At most 0 new clubs an hour" in refusal(*way)


@pytest.mark.parametrize("broken", [b"\xff", b"%ff", b"%ed%a0%80"])
def test_text_that_is_not_utf_8_is_refused(organiser, refusal, broken):
    for path in ("/", "/new", "/nowhere", "/api/games"):
        query = {"QUERY_STRING": "page=" + broken.decode("latin-1")}
        response = organiser.client.get(path, environ_overrides=query)
        assert (response.status_code, "not valid UTF-8" in response.text) == (400, True)
    organiser.headers["Content-Type"] = "application/x-www-form-urlencoded"
    assert "not valid UTF-8" in refusal(organiser.send, organiser.url, b"name=A" + broken)
