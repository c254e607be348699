"""Clubs, their players and their limits."""

from datetime import timedelta

import pytest

from scorekeeper import limits
from scorekeeper.store import clock, clubs, links, players
from scorekeeper.store.db import transaction
from scorekeeper.store.errors import TooMany
from tests.rules.table import hand, refused_fields
from tests.store.stored_game import StoredGame


def create_clubs(count, address):
    with transaction():
        return [clubs.create_club(address=address) for _ in range(count)]


def test_an_address_can_make_so_many_clubs_an_hour(context, monkeypatch):
    create_clubs(limits.NEW_CLUBS_AN_HOUR, "192.0.2.1")
    with pytest.raises(TooMany) as refusal:
        create_clubs(1, "192.0.2.1")
    assert refusal.value.message.values == {"limit": 300}
    assert create_clubs(1, "192.0.2.2")
    later = clock.now() + timedelta(hours=1)
    monkeypatch.setattr(clock, "now", lambda: later)
    assert create_clubs(1, "192.0.2.1")


def test_a_full_club_takes_no_new_names_but_its_members_play_on(game):
    with transaction():
        players.players_named(game.club_id, [f"P{n}" for n in range(limits.PLAYERS_IN_CLUB - 4)])
    assert refused_fields(StoredGame.start, ["Dan", "Eva"], game.club_id) == ["players"]
    assert players.find_player(game.club_id, "Dan") is None
    StoredGame.start(["Dan", "Anne"], game.club_id)
    assert refused_fields(game.join, "Eva") == ["players"]
    assert game.join("Dan").seating.names[3] == "Dan"


def test_a_name_is_one_player_within_a_club_and_another_outside(game):
    anne = game.record.player_ids[0]
    assert StoredGame.start(["ANNE", "Dan"], game.club_id).record.player_ids[0] == anne
    assert StoredGame.start(["Anne", "Dan"]).record.player_ids[0] != anne


def test_the_latest_players_are_offered_first(game):
    StoredGame.start(["Cleo", "Dan"], game.club_id)
    assert players.recent_names(game.club_id, most=3) == ["Cleo", "Dan", "Anne"]


def test_clubs_are_listed_by_latest_use_with_their_admin_links(game):
    create_clubs(1, None)
    game.play(hand(None, 1, 1))
    used, unused = clubs.club_summaries()
    assert (used.players, used.last_played) == (["Anne", "Ben", "Cleo"], game.record.played_on)
    assert links.administered_clubs([used.admin_token]) == {used.admin_token: game.club_id}
    assert (unused.players, unused.last_played) == ([], None)
