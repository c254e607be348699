from urllib.parse import urlsplit

from tests.web.scorer import Scorer


def settings(phone, *taps):
    return phone.open("/").tap("Menu", "Settings", *taps)


def shown(phone):
    return urlsplit(phone.page.all(".address")[0].text).path


def replace_from_share(phone, which):
    phone.open(f"{phone.table}/share")
    return phone.tap(which, "Replace this link", "Replace the link")


def ask_about_admin_link(phone):
    return settings(phone, "Add another phone", "Remove the other phones")


def test_the_admin_link_is_hidden_until_asked_for(game, admin_token):
    assert admin_token not in settings(game).response.text
    assert shown(game.tap("Add another phone")) == f"/admin/{admin_token}"


def test_the_start_page_has_settings_for_each_club_of_the_phone_and_no_other(app, game, guest):
    other = Scorer(app).start(2, names=["Ada", "Bo"])
    game.open(shown(settings(other, "Add another phone")))
    assert settings(game).url == settings(other).url
    own = game.open("/").tap("Other games Anne, Ben, Cleo", "Menu", "Settings")
    assert (own.heading, own.url != other.url) == ("Settings", True)
    assert "Settings" not in guest.open("/").tap("Menu").text


def test_the_clubs_link_shows_its_games_to_watch(app, game):
    member = Scorer(app).open(shown(settings(game, "Let others follow")))
    assert "Ben" not in member.tap("Anne 0, Ben 0, Cleo 0").offers
    assert member.totals == {"Anne": 0, "Ben": 0, "Cleo": 0}


def test_nothing_is_replaced_until_the_question_is_answered(game, watcher):
    game.open(f"{game.table}/share").tap("Replace this link")
    assert game.heading == "Replace the link to watch?"
    assert watcher.reload().status == 200
    assert shown(game.tap("Keep it")) == watcher.table


def test_a_new_score_link_shuts_out_scorers_but_not_watchers_or_the_admin(game, guest, watcher):
    new = shown(replace_from_share(game, "To keep score"))
    assert guest.reload().status == 404
    assert "Anne" not in guest.open("/").text
    assert watcher.reload().status == 200
    assert game.open("/").tap("Anne").url == new
    assert guest.visit(new).play("Ben", Anne="K", Cleo="7").totals["Ben"] == 17


def test_a_games_link_is_replaced_from_settings_too(game, guest, watcher):
    settings(game, "Replace a game’s link", "Link to watch", "Replace the link")
    assert (watcher.reload().status, guest.reload().status) == (404, 200)
    assert watcher.open(shown(game)).status == 200


def test_replacing_covers_the_rematches_and_no_other_game(app, game, guest):
    rematch = guest.menu("End the game now", "Rematch").url
    other = Scorer(app).open(game.start(2).table)
    replace_from_share(game.visit(rematch), "To keep score")
    assert [guest.open(address).status for address in (guest.table, rematch)] == [404, 404]
    assert other.reload().status == 200


def test_a_resend_keeps_the_link_that_was_just_handed_out(game):
    new = shown(replace_from_share(game, "To keep score"))
    assert shown(game.resend()) == new
    assert game.notices[0] == "That link had already been replaced. This is the new one."


def test_a_new_club_link_shuts_its_holders_out_of_the_games_too(app, game, guest):
    page = shown(settings(game, "Let others follow"))
    member = Scorer(app).open(page).tap("Anne")
    game.tap("Replace this link", "Replace the link")
    assert (member.reload().status, member.open(page).status) == (404, 404)
    assert member.open(shown(game)).status == 200
    assert guest.reload().status == 200


def test_a_new_admin_link_leaves_only_this_phone_admin(app, game, guest, admin_token):
    other = settings(Scorer(app).open(f"/admin/{admin_token}"))
    new = shown(ask_about_admin_link(game).tap("Replace the link"))
    assert other.reload().status == 403
    assert other.open(f"/admin/{admin_token}").status == 404
    assert "Anne" not in other.open("/").text
    assert "Delete the game" in game.menu().offers
    assert guest.reload().status == 200
    assert "Anne" in other.open(new).text


def test_the_admin_stays_admin_when_the_reply_is_lost(app, game, admin_token):
    address, data = ask_about_admin_link(game).submission("Replace the link")
    courier = app.test_client()
    courier.set_cookie("scorekeeper", game.client.get_cookie("scorekeeper").value)
    courier.post(address, data=data)
    new = shown(game.send(address, data))
    assert new != f"/admin/{admin_token}"
    assert shown(ask_about_admin_link(game).tap("Replace the link")) != new


def test_a_new_admin_link_does_not_change_which_club_gets_new_games(app, game):
    ask = ask_about_admin_link(game).url
    game.open(shown(settings(Scorer(app).start(2, names=["Ada", "Bo"]), "Add another phone")))
    game.open(ask).tap("Replace the link").start(2, names=["Cy", "Di"])
    assert "Other games Anne, Ben, Cleo" in game.open("/").offers


def test_all_links_can_go_with_the_admin_link_but_no_other_clubs(app, game, guest, watcher):
    stranger = Scorer(app).start(2)
    member = Scorer(app).open(shown(settings(game, "Let others follow")))
    ask_about_admin_link(game).fill({"Replace all other links too": True}).tap("Replace the link")
    assert game.heading == "Add another phone"
    assert [phone.reload().status for phone in (guest, watcher, member)] == [404, 404, 404]
    assert stranger.reload().status == 200
    assert "Ben" in game.open("/").tap("Anne").offers
