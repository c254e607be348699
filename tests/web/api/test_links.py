"""What each link may do."""

from dataclasses import replace

import pytest
from sqlalchemy import delete

from scorekeeper.store import links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes
from scorekeeper.store.links import Role
from scorekeeper.store.models import Link
from tests.web.api.remote_game import (
    ANNE_WINS,
    BEN_WINS,
    RemoteGame,
    answer,
    problems,
    totals,
)


@pytest.fixture
def game(game):
    game.play(ANNE_WINS)
    return game


def statuses_of_writes(game, headers=None):
    responses = [
        game.preview(BEN_WINS, headers),
        game.add(BEN_WINS, 1, headers),
        game.correct(1, BEN_WINS, 1, headers),
        game.delete(1, 3, headers),
    ]
    assert all("problems" in response.json for response in responses if response.status_code > 200)
    return {response.status_code for response in responses}


def leads_nowhere(game):
    return problems(game.client.get(game.url), 404) and statuses_of_writes(game) == {404}


def with_club_link(app, game, role):
    with app.app_context():
        token = links.tokens(links.find_game_link(game.token).club_id)[role]
    return replace(game, url=game.url.replace(game.token, token))


def test_the_view_link_shows_the_sheet_without_giving_the_score_link_away(game):
    response = game.client.get(game.view_url)
    assert (totals(answer(response)), response.json["url"]) == ([22, 0, 0], game.view_url)
    assert game.token not in response.text


def test_view_links_cannot_write(app, game):
    assert statuses_of_writes(replace(game, url=game.view_url)) == {403}
    assert statuses_of_writes(with_club_link(app, game, Role.VIEW)) == {403}
    assert game.sheet["revision"] == 1


def test_an_admin_token_does_not_work_in_an_address(app, game):
    assert leads_nowhere(with_club_link(app, game, Role.ADMIN))


def test_a_link_does_not_reach_another_game(client, game):
    other = RemoteGame.start(client, 3)
    assert leads_nowhere(replace(game, url=game.url.replace(game.token, other.token)))


@pytest.mark.parametrize("token", ["unknown", "%00", "%ED%A0%80", "å", "x" * 41])
def test_an_unknown_link_is_not_found(game, token):
    assert leads_nowhere(replace(game, url=game.url.replace(game.token, token)))


def test_a_revoked_link_is_not_found(app, game):
    with app.app_context(), transaction():
        db.session.execute(delete(Link).where(Link.token == game.token))
    assert leads_nowhere(game)


def test_a_deleted_game_is_not_found_until_it_is_restored(game):
    game.at_the_table(changes.set_deleted, True)
    assert leads_nowhere(game)
    game.at_the_table(changes.set_deleted, False)
    assert totals(game.sheet) == [22, 0, 0]


@pytest.mark.parametrize("hand_id", [0, 2, -1, "x", 2**64])
def test_an_unknown_hand_is_not_found(game, hand_id):
    assert problems(game.correct(hand_id, BEN_WINS, seen=1), 404)
    assert problems(game.delete(hand_id, seen=1), 404)


def test_a_wrong_method_is_told_the_right_ones(game):
    response = game.client.get(f"{game.url}/hands")
    assert problems(response, 405)
    assert "POST" in response.allow


@pytest.mark.parametrize("origin", ["http://other.test", "http://localhost:81", "null", "http://["])
def test_another_website_cannot_write(client, game, origin):
    headers = {"Origin": origin}
    assert statuses_of_writes(game, headers) == {403}
    assert problems(client.post("/api/games", json={"players": ["A", "B"]}, headers=headers), 403)
    assert game.sheet["revision"] == 1


def test_the_apps_own_pages_can_write(game):
    assert statuses_of_writes(game, {"Origin": "http://localhost"}) == {200}
