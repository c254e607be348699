"""A second phone joins the first, and brings its own games along."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from scorekeeper import limits
from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import clubs, links
from scorekeeper.store.links import Role
from tests.web.api.test_unsent_games import start
from tests.web.scorer import SAVE_AS, Scorer
from tests.web.test_every_page import JUNK, crawl

ADDED = "This phone is added. It has the same games now, and its new ones land here."
SAVE_LINK = "Save the link, in case you lose this phone"
MOVED = "Your games are here now, together with the others."


def link_of(app, table):
    with app.app_context():
        return links.find_game_link(*table.split("/")[2:4])


def club_tokens(app, table):
    with app.app_context():
        return links.tokens(link_of(app, table).club_id)


def games_by_club(app):
    with app.app_context():
        return sorted(summary.games for summary in clubs.club_summaries())


@pytest.fixture
def settings_page(app, game):
    return f"/c/{club_tokens(app, game.table)[Role.VIEW]}/settings"


@pytest.fixture
def code(game):
    """Where the QR code leads."""
    game.open("/").tap("Menu", "Add another phone", SAVE_LINK)
    return urlsplit(game.page.one(".address").text).path


@pytest.fixture
def second(app, game):
    """A phone with a game of its own."""
    return Scorer(app).start(2, names=["ben", "Dag"]).play("Dag", ben="K")


def test_the_code_has_an_address_that_another_phone_can_reach(app, game, code):
    assert not game.page.all(".qr")  # The test's phone is on localhost.
    app.config["SETTINGS"] = replace(app.config["SETTINGS"], base_url="https://cards.example")
    assert game.reload().tap(SAVE_LINK).page.one(".address").text == f"https://cards.example{code}"
    assert game.page.one(".qr")
    assert "can change and delete everything" in game.text


def test_the_second_phone_is_told_and_its_new_games_land_there(app, code):
    added = Scorer(app).open(code)
    assert (added.url, added.notices) == ("/", [ADDED])
    added.start(2)
    assert games_by_club(app) == [2]


def test_the_preview_says_what_would_happen_and_moves_nothing(app, second, code):
    assert ADDED in second.open(code).notices
    for told in (
        "1 game",
        "ben The same player as Ben here",
        "Dag New player",
        "no rights afterwards",
    ):
        assert told in second.text
    assert games_by_club(app) == [1, 1]


def test_declining_keeps_both_and_the_offer_is_in_settings(app, second, code, settings_page):
    old_settings = f"/c/{club_tokens(app, second.table)[Role.VIEW]}/settings"
    second.open(code).tap("Not now")
    assert "Bring" not in second.open(old_settings).text
    second.open(settings_page).tap("Bring this phone’s other games here", "Bring them along")
    assert (second.url, second.notices, games_by_club(app)) == ("/", [MOVED], [2])
    assert "no other games" in second.open(f"{settings_page}/bring").text


def test_a_resend_moves_once_and_the_game_goes_on(app, game, second, code):
    sent = second.open(code).submission("Bring them along")
    assert [second.send(*sent).notices for _ in range(2)] == [[MOVED]] * 2
    assert Scorer(app).visit(second.table).play("Dag", Ben="5").totals == {"Dag": 15, "Ben": 0}
    assert games_by_club(app) == [2]


def test_several_earlier_clubs_are_offered_in_turn(app, second, code):
    third = Scorer(app).start(2, names=["Eva", "Finn"])
    second.open(f"/admin/{club_tokens(app, third.table)[Role.ADMIN]}")
    assert "Eva New player" in second.open(code).text
    assert "Dag New player" in second.tap("1 game ben, Dag").text
    second.tap("Bring them along", "Bring them along")
    assert games_by_club(app) == [3]


def test_the_old_links_and_a_third_phone_gain_nothing(app, second, code, settings_page):
    old, old_id = club_tokens(app, second.table), link_of(app, second.table).club_id
    third = Scorer(app).open(f"/admin/{old[Role.ADMIN]}")
    sent = second.open(code).submission("Bring them along")
    assert third.send(*sent).status == 403
    second.send(*sent)
    for address in (f"/admin/{old[Role.ADMIN]}", f"/c/{old[Role.VIEW]}"):
        assert third.open(address).status == 404
    assert third.open(settings_page).status == 403
    assert start(third.client, club=old_id).status_code == 403


def test_moving_takes_rights_in_the_old_club_too(app, game, second, settings_page):
    ids = [link_of(app, phone.table).club_id for phone in (second, game)]
    for given in (*ids, 10**30, *JUNK):
        assert game.send(f"{settings_page}/bring", {"from": given}).status == 409
        assert (
            game.client.get(f"{settings_page}/bring", query_string={"from": given}).status_code
            == 200
        )
    assert games_by_club(app) == [1, 1]


def test_a_game_begun_offline_in_the_old_club_arrives_once_in_the_new(app, second, code):
    old_id = link_of(app, second.table).club_id
    start(second.client, key="answer lost", club=old_id)
    second.open(code).tap("Bring them along")
    for key in ("answer lost", "waiting", "waiting"):
        assert start(second.client, key=key, club=old_id).status_code == 200
    assert games_by_club(app) == [4]


def test_a_waiting_game_does_not_send_later_ones_to_the_old_club(app, game, second, code):
    second.open(code).tap("Not now")
    start(second.client, club=link_of(app, second.table).club_id)
    assert link_of(app, second.start(2).table).club_id == link_of(app, game.table).club_id


def test_with_no_room_the_preview_says_so_and_offers_no_move(second, code, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_CLUB", 3)
    assert "There is room for at most 3 players." in second.open(code).notices
    assert "Bring them along" not in second.offers


def test_replacing_the_link_of_a_game_that_was_in_both_shuts_out_both(app, game, code):
    archive = game.client.get(game.url.replace("settings/links/admin", "archive.json"))
    with archive, app.app_context():
        copy, uid = restore_archive(archive.data), game.table.split("/")[3]
        admin, score = links.tokens(copy)[Role.ADMIN], links.tokens(copy, uid)[Role.SCORE]
    second = Scorer(app).open(f"/admin/{admin}").open(code)
    assert "1 of the games is here already, and will count once." in second.text
    second.tap("Bring them along")
    tables = [game.table, f"/g/{score}/{uid}"]
    assert [second.open(table).status for table in tables] == [200, 200]
    game.open(f"{game.table}/share").tap("To keep score", "Replace this link", "Replace the link")
    assert [second.open(table).status for table in tables] == [404, 404]


@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_household_meets_no_words_of_a_league(app, game, second, code, settings_page, language):
    game.start(2, {SAVE_AS: "Ours"})
    reader = Scorer(app, language)
    reader.open(f"/admin/{club_tokens(app, second.table)[Role.ADMIN]}").open(code)
    own_pages = re.compile(r"/settings|/c/[^/]+/rules|/restore")
    texts = [page.text for page in crawl(reader, settings_page) if own_pages.search(page.url)]
    texts.append(Scorer(app, language).open(settings_page).text)
    assert len(texts) > 10
    assert [text for text in texts if re.search("(?i)club|klubb|season|säsong|admin", text)] == []
