import pytest

from scorekeeper.store.models import Game
from tests.web.household import Household
from tests.web.league.league_table import Room
from tests.web.scorer import Scorer


@pytest.fixture
def ended(game):
    return game.play("Ben", Anne="K", Cleo="7").menu("End the game now")


def test_it_starts_the_last_games_rules_and_seats(ended):
    assert "Play again Rummy · Anne, Ben, Cleo" in ended.open("/").offers
    ended.tap("Play again")
    assert ended.url != ended.table
    assert (ended.heading, ended.totals) == ("Rummy to 100", {"Anne": 0, "Ben": 0, "Cleo": 0})
    assert "Ben deals" in ended.subtitle


def test_a_resend_and_a_second_phone_get_the_same_game(ended, guest):
    guest.open("/")
    first = ended.open("/").tap("Play again").url
    assert ended.resend().url == guest.tap("Play again").url == first
    assert len(ended.open("/").page.seen(".under-way")) == 1


def test_a_game_that_has_begun_is_gone_on_with(ended):
    rematch = ended.open("/").tap("Play again").url
    assert ended.open("/").tap("Go on playing").url == rematch


def test_with_no_result_the_game_in_progress_is_offered(game):
    assert game.open("/").tap("Go on playing").url == game.table


def test_another_game_in_progress_does_not_stand_in_the_way(ended):
    ended.start(2, names=["Ada", "Bo"])
    assert list(ended.open("/").tap("Play again").totals) == ["Anne", "Ben", "Cleo"]


def test_an_old_page_never_leads_to_a_game_that_is_over(ended, guest):
    guest.open("/")
    second = ended.open("/").tap("Play again").url
    ended.visit(second).play("Ben", Anne="K", Cleo="7").menu("End the game now")
    assert guest.tap("Play again").url not in {second, guest.table}
    assert set(guest.totals.values()) == {0}


def test_an_imported_game_can_be_played_again(phone):
    phone.send("/import", {"pasted": "Ann,Bo\n5,0\n0,9"}).tap("Import 1 game")
    assert phone.open("/").tap("Play again").totals == {"Ann": 0, "Bo": 0}


def test_a_watcher_and_a_league_table_have_no_play_again(app, ended, watcher):
    room = Room(app)
    room.table.play("Anne", Ben="K", Cleo="7")
    room.close()
    for phone in (watcher, Scorer(app).visit(room.table.table)):
        assert "Latest results" in phone.open("/").text
        assert "Play again" not in phone.text


def test_a_game_that_is_its_own_rematch_does_not_hang_the_server(app):
    home = Household(app)
    table = home.game({"Ann": 9, "Bo": 5}, rematch=Game.uid)
    assert home.phone().tap("Play again").url == table


def test_a_rematch_that_was_dated_back_is_the_one_to_go_on_from(ended):
    second = ended.open("/").tap("Play again").url
    ended.visit(second).play("Ben", Anne="K", Cleo="7").menu("End the game now")
    ended.menu("Change the date").fill({"Played on": "2020-01-02"}).tap("Save")
    # With no connection, the phone begins the rematch of the game that the form names.
    assert ended.open("/").page.one(".again").one("form").attrs["action"] == f"{second}/again"
    assert "Cleo deals" in ended.tap("Play again").subtitle
