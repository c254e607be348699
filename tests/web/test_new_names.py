"""Wherever a name is given it must show, and keep its direction to itself. Old ones stay."""

import pytest
from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.i18n import say
from scorekeeper.problems import Refused
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game.seats import fix_name
from scorekeeper.store.league import newcomers, nights, roster
from scorekeeper.store.models import Club, Night, Player, Season
from scorekeeper.store.players import players_named
from scorekeeper.values import new_name
from tests.exchange.test_archive import archive_of, games_of
from tests.league.results import League
from tests.store.stored_game import StoredGame
from tests.web.api.remote_game import answer, create, problems
from tests.web.files.test_import import Importer, stored
from tests.web.league.league_table import Room
from tests.web.league.test_type_in_result import paper

UNSEEN = "A name needs at least one character that can be seen."
OLD_NAMES = ("\u3164", "\u202eBen")


def refusal(action, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keywords)
    return [say(problem.message, "en") for problem in caught.value.problems]


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u2800", "\uffa0 \u115f", "\ufe0f", "\u034f", "\u202e\u2800", "\ufffc", "\u0301"],
)
def test_a_name_with_nothing_to_see_is_refused(name):
    assert refusal(new_name, name, "name") == [UNSEEN]


@pytest.mark.parametrize(
    "name", ["محمد", "דוד", "علی\u200cرضا", "👩\u200d🚀", "❤\ufe0f", "⠁⠝", "-"]
)
def test_any_script_and_its_joiners_are_kept(name):
    assert new_name(name, "name") == name


def test_the_api_refuses_a_blank_and_strips_overrides(app):
    client = app.test_client()
    assert problems(create(client, ["Anne", "\u3164"])) == [("error", "players.1")]
    assert stored(app, Player.name) == []
    answer(create(client, ["\u202eAnne\u202c", "\u2067 Ben"]), 201)
    assert sorted(stored(app, Player.name)) == ["Anne", "Ben"]


def test_a_new_game_marks_the_row_that_it_was_typed_in(phone):
    phone.seat("Anne", "", "\u2800").tap("Start the game")
    assert (phone.status, phone.notices, phone.marked) == (422, [UNSEEN], ["Player 3"])


def test_a_latecomer_and_a_fixed_name_are_checked(app, game):
    game.menu("Players", "Add a player").fill({"Name": "\u3164"}).tap("Add the player")
    assert game.notices == [UNSEEN]
    game.fill({"Name": "\u202eDag"}).tap("Add the player")
    with app.app_context():
        table = StoredGame.start(["Eva", "Fin"])
        assert refusal(table.do, fix_name, 1, "\u3164") == [UNSEEN]
        table.do(fix_name, 1, "Finn\u202e")
    assert {"Dag", "Finn"} <= set(stored(app, Player.name))


def test_a_league_checks_its_roster_its_door_and_its_paper(app):
    room = Room(app)
    assert paper(room, {"Player 3": "\u3164"}).notices == [UNSEEN]
    with app.app_context():
        night = db.session.get_one(Night, room.night_id)
        player = db.session.scalars(select(Player)).first()
        club_id, blank = night.club_id, "\u3164"
        assert refusal(nights.admit, night, blank) == [UNSEEN]
        assert refusal(newcomers.add_players, club_id, blank, False, True)[0].endswith(UNSEEN)
        assert refusal(roster.change_player, club_id, player.id, blank, guest=False) == [UNSEEN]


def test_a_clubs_and_a_seasons_name_are_checked(app, phone):
    phone.open("/").tap("Menu", "Start a league")
    phone.fill({"Club name": "\u2800"}).tap("Start the league")
    assert (phone.notices, phone.marked) == ([UNSEEN], ["Club name"])
    phone.fill({"Club name": "Thurs\u202eday", "Season name": "\u3164"}).tap("Start the league")
    assert (phone.notices, phone.marked) == ([UNSEEN], ["Season name"])
    phone.fill({"Season name": "\u202eAutumn"}).tap("Start the league")
    assert (stored(app, Club.name), stored(app, Season.name)) == (["Thursday"], ["Autumn"])


def test_an_import_is_checked(app):
    phone = Importer(app)
    assert UNSEEN in phone.upload(a="Anne,\u3164\n25,0\n").text
    phone.upload(a="Anne,B\u202een\n25,0\n").tap("Import 1 game")
    assert sorted(stored(app, Player.name)) == ["Anne", "Ben"]


def test_stored_names_still_play_and_restore(context):
    club_id = League().club_id
    with transaction():
        players_named(club_id, OLD_NAMES)
    game = StoredGame.start(OLD_NAMES, club_id, limit=10)
    game.do(fix_name, 0, "Anne")
    game.undo(game.revision)
    game.play({"out": 0, "sides": [{}, {"left": 10}]})
    game.rematch()
    twin = restore_archive(archive_of(club_id))
    assert [each.setup.names for each in games_of(twin)] == [OLD_NAMES] * 2
