import pytest

from tests.web.scorer import Scorer


def listed(phone, heading):
    sections = phone.open("/").page.seen("section")
    return [
        game.text
        for section in sections
        if section.one("h2").text == heading
        for game in section.seen("li")
    ]


def test_a_new_phone_is_offered_a_game_and_told_how_to_get_earlier_ones_back(phone):
    assert "scorekeeper links" not in phone.open("/").response.text
    assert phone.tap("New game").url == "/new"
    phone.open("/").tap("Looking for earlier games?", "If no phone has them")
    assert phone.text.index("Add another phone") < phone.text.index("scorekeeper links")


def test_a_game_is_resumed_with_one_tap(game):
    game.play("Ben", Anne="K", Cleo="7")
    game.open("/")
    assert "Rummy 1 hand" in game.text
    assert "Looking for earlier games?" not in game.text
    assert game.tap("Anne 0 Ben 17 Cleo 0").url == game.table


def test_the_latest_game_comes_first_and_finished_games_apart(phone):
    phone.start(2, names=["Ada", "Bo"]).start(2, names=["Cy", "Di"]).start(2, names=["Ed", "Fe"])
    phone.menu("End the game now")
    assert listed(phone, "Go on playing") == ["Cy 0 Di 0 Rummy 0 hands", "Ada 0 Bo 0 Rummy 0 hands"]
    assert listed(phone, "Latest results") == ["A tie Rummy · today 0 – 0"]


def test_another_phones_games_are_not_listed(app, game):
    stranger = Scorer(app).open("/")
    assert "Anne" in game.open("/").text
    assert stranger.status == 200
    assert "Anne" not in stranger.text


def test_a_guest_can_resume_the_game_that_was_shared_but_no_other(game, guest):
    game.start(2, names=["Ada", "Bo"])
    assert listed(guest, "Go on playing") == ["Anne 0 Ben 0 Cleo 0 Rummy 0 hands"]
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


def paste(phone, text):
    return (
        phone.open("/").tap("Menu", "Find earlier games").fill({"Paste a link": text}).tap("Open")
    )


@pytest.mark.parametrize(
    "pasted",
    [
        "http://localhost{}",
        "  http://192.168.1.20:8000{}/ ",
        "Join us: https://cards.example/rummy{}.",
        "//cards.example{}?next=//cards.example",
        "http://localhost/api{}",
    ],
)
def test_a_pasted_link_opens_its_game_on_this_server(app, guest, pasted):
    phone = paste(Scorer(app), pasted.format(guest.table))
    assert phone.response.history[0].location == guest.table
    assert listed(phone, "Go on playing") == ["Anne 0 Ben 0 Cleo 0 Rummy 0 hands"]


def test_a_pasted_admin_link_brings_the_games_back(app, game, admin_token):
    phone = paste(Scorer(app), f"http://localhost/admin/{admin_token}")
    assert phone.url == "/"
    assert "Delete the game" in phone.tap("Anne", "Menu").offers


def test_a_phone_with_games_can_paste_a_link_too(app, game):
    phone = Scorer(app).start(2, names=["Ada", "Bo"]).open("/").tap("Menu", "Find earlier games")
    phone.fill({"Paste a link": "hello"}).tap("Open")
    assert phone.fill({"Paste a link": game.table}).tap("Open").url == game.table


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "That is not a link"),
        ("<b>Anne</b>", "That is not a link"),
        ("https://cards.example/", "That is not a link"),
        ("http://[", "That is not a link"),
        ("https://cards.example/g/unknown", "That link opens nothing here"),
        ("http://localhost/admin/cut-sho", "That link opens nothing here"),
        ("http://localhost/c/a/b/c/d", "That link opens nothing here"),
        ("http://localhost/g//", "That link opens nothing here"),
    ],
)
def test_a_bad_link_is_explained_and_kept(phone, pasted, cause):
    paste(phone, pasted)
    assert phone.status == 422
    assert phone.notices[0].startswith(cause)
    assert phone.marked == ["Paste a link"]
    assert phone.value("Paste a link") == pasted


def test_the_home_screen_app_starts_with_no_links_token(game, link, admin_token):
    address = next(o.attrs["href"] for o in game.page.all("link") if o.attrs["rel"] == "manifest")
    manifest = game.client.get(address)
    assert manifest.json["start_url"] == "/"
    assert link.token not in address + manifest.text
    assert admin_token not in address + manifest.text


def test_a_link_that_is_cut_in_its_last_part_is_explained_too(app, game):
    phone = paste(Scorer(app), f"http://localhost{game.table[:-2]}")
    assert phone.notices[0].startswith("That link opens nothing here")
