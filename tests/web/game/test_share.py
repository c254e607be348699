from dataclasses import replace

import pytest
import segno

from scorekeeper import network
from scorekeeper.store import links
from scorekeeper.store.links import Role
from tests.web.markup import parse
from tests.web.scorer import Scorer


def share(phone, *taps):
    return phone.open(f"{phone.table}/share").tap(*taps)


def shown(phone):
    return phone.page.one(".address").text


def drawing(element):
    return [path.attrs for path in element.all("path")]


@pytest.fixture
def on_lan(app, monkeypatch):
    monkeypatch.setitem(app.config, "LISTENS_ON_LAN", True)
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20", "172.17.0.1"])


def test_the_first_link_offered_only_watches(app, game):
    friend = Scorer(app).open(shown(share(game)))
    assert friend.totals == {"Anne": 0, "Ben": 0, "Cleo": 0}
    assert "Ben" not in friend.offers


def test_the_other_link_keeps_score(app, game):
    Scorer(app).visit(shown(share(game, "To keep score"))).play("Ben", Anne="K", Cleo="7")
    assert game.to_table().totals["Ben"] == 17


def test_the_code_holds_the_link_in_black_on_white(game, on_lan):
    code = segno.make(shown(share(game)), micro=False).svg_inline(dark="#000", light="#fff")
    assert drawing(game.page.one(".qr")) == drawing(parse(code))


def test_a_watcher_is_shown_its_own_link_whatever_it_asks_for(watcher, link):
    watcher.open(f"{watcher.table}/share?to=score")
    assert shown(watcher) == f"http://localhost{watcher.table}"
    assert link.token not in watcher.response.text
    assert "To keep score" not in watcher.offers


def test_a_watcher_of_the_club_gets_no_games_link_and_is_told_how_far_its_own_goes(app, link):
    with app.app_context():
        token = links.tokens(link.club_id)[Role.VIEW]
        of_the_game = links.tokens(link.club_id, link.uid).values()
    member = share(Scorer(app).visit(f"/g/{token}/{link.uid}"))
    assert "can see all these games" in member.text
    assert not [token for token in of_the_game if token in member.response.text]


def test_a_guest_is_not_given_the_clubs_link(app, guest, link):
    page = share(guest).response.text
    with app.app_context():
        assert links.tokens(link.club_id, link.uid)[Role.VIEW] in page
        assert links.tokens(link.club_id)[Role.VIEW] not in page


def test_the_board_only_watches(game, watcher):
    assert share(game, "To keep score", "Big scoreboard").url == f"{watcher.table}/board"


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost"])
def test_from_this_computer_the_link_holds_its_address_on_the_network(watcher, on_lan, host):
    watcher.headers["Host"] = f"{host}:8123"
    watcher.open(f"http://localhost:8123{watcher.table}/share")
    assert shown(watcher) == f"http://192.168.1.20:8123{watcher.table}"


def test_an_address_that_reached_the_server_from_elsewhere_is_kept(watcher, on_lan):
    watcher.open(f"http://pi.local:8000{watcher.table}/share")
    assert shown(watcher) == f"http://pi.local:8000{watcher.table}"


def test_the_public_address_comes_before_any_other(app, watcher, on_lan, monkeypatch):
    hosted = replace(app.config["SETTINGS"], base_url="https://example.org/rummy")
    monkeypatch.setitem(app.config, "SETTINGS", hosted)
    assert shown(share(watcher)) == f"https://example.org/rummy{watcher.table}"


def test_a_server_that_phones_cannot_reach_says_how_to_restart_and_shows_no_code(game):
    (notice,) = share(game).notices
    assert "restart with scorekeeper serve --lan" in notice
    assert not game.page.all(".qr")


def test_a_computer_on_no_network_says_so(game, on_lan, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    (notice,) = share(game).notices
    assert "Join the same Wi-Fi" in notice


@pytest.mark.parametrize("host", ["", "[", "[x]", "a:b", "localhost:99999", "a b"])
def test_no_host_header_is_a_server_error(watcher, on_lan, host):
    assert watcher.client.get(f"{watcher.table}/share", headers={"Host": host}).status_code < 500


def test_there_is_no_copy_button_without_javascript(game):
    assert "Copy the link" in share(game).response.text
    assert "Copy the link" not in game.text
