"""With SCOREKEEPER_NEW_CLUBS=cli, visitors cannot make clubs."""

from dataclasses import replace

import pytest

from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.links import Role
from tests.web.scorer import Scorer


@pytest.fixture
def settings(settings):
    return replace(settings, visitors_make_clubs=False)


def test_a_visitor_is_told_before_filling_in_the_form(app):
    phone = Scorer(app).open("/new")
    assert (phone.status, phone.offers) == (403, ["To the start page"])
    assert "Add another phone" in phone.notices[0]


def test_neither_a_form_nor_the_api_makes_a_club(app):
    assert Scorer(app).send("/new", {"players.0": "Anne", "players.1": "Ben"}).status == 403
    response = app.test_client().post("/api/games", json={"players": ["Anne", "Ben"]})
    assert response.status_code == 403
    assert "Add another phone" in response.json["problems"][0]["message"]
    with app.app_context():
        assert clubs.club_summaries() == []


def test_an_admin_starts_games_and_a_guest_keeps_score(app):
    with app.app_context(), transaction():
        token = links.tokens(clubs.create_named_club("Thursdays"))[Role.ADMIN]
    table = Scorer(app).open(f"/admin/{token}").start(2).table
    assert Scorer(app).visit(table).play("Ben", Anne="K").totals == {"Ben": 10, "Anne": 0}
