"""Sending the same archive to the page more than once."""

import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from sqlalchemy import func, select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import clubs
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import Club, Link
from tests.exchange.test_archive import FROZEN, changed
from tests.web.phone import Phone

ARCHIVE = FROZEN.read_bytes()
ASKED = "Restore it again?"


def send(phone, data=ARCHIVE, key=None):
    key = key or phone.open("/restore").submission("Restore")[1]["key"]
    return phone.send("/restore", {"key": key, "file": (BytesIO(data), "club.json")})


def count_clubs(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Club.id)))


def test_the_phone_that_has_it_is_offered_to_open_it(app):
    phone = send(Phone(app))
    first = phone.url
    assert send(phone).heading == ASKED
    assert phone.tap("Open the games").url == first
    assert count_clubs(app) == 1


def test_a_second_copy_is_made_once_however_often_that_is_tapped(app):
    phone = send(Phone(app))
    first = phone.url
    send(phone).tap("Make a second copy").resend()
    assert (phone.heading, count_clubs(app)) == ("Thursday Rummy", 2)
    assert phone.url != first


def test_a_stranger_is_asked_and_gets_none_of_its_links(app):
    send(Phone(app))
    stranger = send(Phone(app))
    assert "This phone does not have those games" in stranger.text
    with app.app_context():
        tokens = db.session.scalars(select(Link.token)).all()
    assert not [token for token in tokens if token in stranger.response.text]
    assert "Thursday Rummy" not in stranger.open("/").text


def test_a_double_tap_is_no_second_sending_even_if_the_cookie_never_came(app):
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: send(Phone(app), key="same"), range(2))
    later = send(Phone(app), key="same")
    assert one.url == other.url == later.url
    assert "Start tonight" in later.offers
    assert count_clubs(app) == 1


def test_it_is_known_by_its_content_and_however_it_was_restored(app):
    with app.app_context():
        restore_archive(ARCHIVE)
    saved_again = json.dumps(json.loads(ARCHIVE), indent=2).encode("utf-16")
    assert send(Phone(app), saved_again).heading == ASKED
    assert send(Phone(app), changed("club", to="Other")).heading == "Other"


def test_nothing_is_asked_once_the_first_is_deleted(app):
    with app.app_context():
        club_id = restore_archive(ARCHIVE)
        with transaction():
            clubs.delete_club(club_id)
    assert send(Phone(app)).heading == "Thursday Rummy"
