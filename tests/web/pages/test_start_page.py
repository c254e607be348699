from tests.web.pages.scorer import Scorer


def listed(phone, heading):
    sections = phone.open("/").page.seen("section")
    return [
        game.one("strong").text
        for section in sections
        if section.one("h2").text == heading
        for game in section.seen("a")
    ]


def test_a_new_phone_is_offered_a_game_and_told_how_to_get_earlier_ones_back(phone):
    phone.open("/")
    assert "run scorekeeper links on the computer" in phone.text
    assert not phone.page.all("input")
    assert phone.tap("New game").url == "/new"


def test_a_game_is_resumed_with_one_tap(game):
    game.play("Ben", Anne="K", Cleo="7")
    game.open("/")
    assert "Rummy · 1 hand" in game.text
    assert "Looking for earlier games?" not in game.text
    assert game.tap("Anne 0, Ben 17, Cleo 0").url == game.table


def test_the_latest_game_comes_first_and_finished_games_apart(phone):
    phone.start(2, names=["Ada", "Bo"]).start(2, names=["Cy", "Di"]).start(2, names=["Ed", "Fe"])
    phone.menu("End the game now")
    assert listed(phone, "Go on playing") == ["Cy 0, Di 0", "Ada 0, Bo 0"]
    assert listed(phone, "Finished games") == ["Ed 0, Fe 0"]


def test_another_phones_games_are_not_listed(app, game):
    assert "Anne" not in Scorer(app).open("/").text


def test_a_guest_can_resume_the_game_that_was_shared_but_no_other(game, guest):
    game.start(2, names=["Ada", "Bo"])
    assert listed(guest, "Go on playing") == ["Anne 0, Ben 0, Cleo 0"]
    assert guest.tap("Anne").url == guest.table


def test_a_watcher_resumes_as_a_watcher(watcher):
    assert watcher.open("/").tap("Anne").url == watcher.table


def test_of_two_links_to_a_game_the_one_that_keeps_score_is_offered(guest, watcher):
    guest.open(watcher.table)
    assert guest.open("/").tap("Anne").url == guest.table


def test_the_admin_link_brings_the_games_back_and_leaves_the_address_bar(app, game, admin_token):
    new_phone = Scorer(app).open(f"/admin/{admin_token}")
    assert new_phone.url == "/"
    assert admin_token not in new_phone.response.text
    assert new_phone.tap("Anne").url == game.table
    assert "Delete the game" in new_phone.tap("Menu").offers


def test_a_games_link_is_no_admin_link(guest, link):
    assert guest.open(f"/admin/{link.token}").status == 404


def test_the_cookie_stays_small_enough_however_many_games_are_opened(app, phone):
    for _ in range(25):
        host = Scorer(app).send("/new", {"players.0": "Anne", "players.1": "Ben"})
        phone.open(host.url)
    assert len(phone.client.get_cookie("scorekeeper").value) < 2000
    assert phone.open("/").page.seen("li")[0].one("a").attrs["href"] == host.url
