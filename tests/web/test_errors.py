from sqlalchemy import text

from scorekeeper.store.db import db, transaction
from tests.web.scorer import Scorer


def test_an_address_that_leads_nowhere_offers_the_start_page(game, link, admin_token):
    for address in (
        "/nowhere",
        "/g/unknown",
        "/admin/unknown",
        "/language/de",
        game.table[:-1],
        f"/g/{link.token[:-1]}/{link.uid}",
        f"/g/{admin_token}/{link.uid}",
        "/g/%00/%ff",
    ):
        assert (game.open(address).status, game.heading) == (404, "Not found")
        assert game.offers == ["To the start page"]


def test_a_hand_or_seat_that_does_not_exist_offers_the_way_back_to_the_game(game):
    for path in ("hands/1", "hands/1/edit", "players/3", f"hands/{10**30}"):
        assert game.open(f"{game.table}/{path}").status == 404
        assert game.offers == ["Back to the game"]


def test_a_number_too_long_to_read_leads_nowhere(game):
    assert game.open(f"{game.table}/hands/{'9' * 5000}").status == 404


def test_one_games_link_does_not_open_another(game, link):
    other_uid = game.start(2).table.rpartition("/")[2]
    assert game.open(f"/g/{link.token}/{other_uid}").status == 404


def test_a_link_without_the_right_says_whom_to_ask(watcher):
    assert watcher.open(f"{watcher.table}/hands/new").heading == "Not allowed"
    assert watcher.notices == ["This link does not allow that. Ask whoever started the game."]


def test_opening_a_buttons_address_does_nothing(game):
    assert game.open(f"{game.table}/end").status == 405
    assert "POST" in game.response.allow
    assert game.to_table().deal.startswith("Hand 1")


def test_too_large_a_form_names_the_limit(game):
    assert game.enter("Ben", Anne="K" * 70_000).tap("Save").status == 413
    assert game.notices == ["That is too much to send at once: at most 64 KB."]


def test_errors_are_in_the_readers_language(app):
    assert Scorer(app, "sv").open("/nowhere").heading == "Hittades inte"


def test_a_cookie_that_is_not_ours_counts_as_none(phone):
    phone.client.set_cookie("scorekeeper", "junk")
    assert "Looking for earlier games?" in phone.open("/").text


def test_a_broken_database_fails_the_health_check_and_gets_a_friendly_page(app, game):
    assert game.open("/healthz").text == "ok"
    with app.app_context(), transaction():
        for table in ("installation", "link"):
            db.session.execute(text(f"DROP TABLE {table}"))
    app.testing = False
    assert game.open("/healthz").status == 503
    assert game.to_table().status == 500
    assert "Every hand that was saved is still there." in game.notices[0]
    assert "no such table" not in game.response.text


def test_the_health_check_names_any_table_that_is_missing(app):
    with app.app_context(), transaction():
        db.session.execute(text("DROP TABLE entry"))
    response = app.test_client().get("/healthz")
    assert (response.status_code, response.text) == (503, "missing tables: entry\n")


def test_a_broken_host_header_is_a_bad_request(phone):
    assert phone.client.get("/", environ_overrides={"HTTP_HOST": "a" * 300}).status_code == 400
