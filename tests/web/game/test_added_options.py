"""A game that was stored before one of its options existed."""

import pytest
from sqlalchemy import update

from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import Game
from tests.rules.table import hand


def stored_with_only(app, kept, **body):
    client = app.test_client()
    sheet = client.post("/api/games", json={"players": ["Anne", "Ben"], **body}).json
    with app.app_context(), transaction():
        db.session.execute(update(Game).values(options=kept))
    return client, sheet


@pytest.mark.parametrize("key", RULE_SETS)
def test_a_game_that_lacks_options_opens_everywhere(app, key):
    client, sheet = stored_with_only(app, {}, rules=key)
    assert client.get(sheet["url"]).json["options"] == sheet["options"]
    for url in (sheet["page"], f"{sheet['page']}/rules", *sheet["exports"].values()):
        with client.get(url) as response:
            assert response.status_code == 200


def test_a_missing_option_is_used_as_its_default(app):
    client, sheet = stored_with_only(app, {"end": "open", "limit": 500})
    body = {"key": "a", "after": None, "hand": hand(None, "A K", going_rummy=True)}
    assert client.post(f"{sheet['url']}/hands", json=body).json["hands"][0]["points"] == [22, 0]


def test_a_missing_option_follows_the_games_preset(app):
    client, sheet = stored_with_only(app, {"preset": "femhundra"}, rules="rummy500")
    assert client.get(sheet["url"]).json["options"]["going_out"] == 50
