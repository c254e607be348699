"""Moving one club's games into another."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Barrier

import pytest
from sqlalchemy import func, select

from scorekeeper import limits
from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.problems import Refused
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs, links, players, saved_rules
from scorekeeper.store.db import db, transaction
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import batches, changes, details, games, records, rescore
from scorekeeper.store.imports import undoing
from scorekeeper.store.imports.hidden_clubs import HiddenClub
from scorekeeper.store.links import Role
from scorekeeper.store.models import Club as ClubRow
from scorekeeper.store.models import Game, Player
from scorekeeper.store.uniting import twins
from scorekeeper.store.uniting.moving import move_club
from scorekeeper.store.uniting.preview import movable, preview
from tests.exchange.test_archive import FROZEN
from tests.store.imports.test_import import LATER, Club, game
from tests.store.stored_game import StoredGame


@pytest.fixture
def here(context):
    return Club()


@pytest.fixture
def old(here):
    return Club()


def points(*each):
    return {"sides": [{"points": one} for one in each]}


def played(club_id, *hands, names=("Anne", "Ben")):
    stored = StoredGame.start(names, club_id, "points")
    stored.play(*(points(*hand) for hand in hands))
    return stored


def ended(stored):
    stored.do(changes.end_game)
    return stored


def games_of(club_id):
    return [StoredGame(each.id, club_id) for each in batches.of_club(club_id)]


def totals(club_id):
    """Of the games that are not deleted. The club must also be sound enough to save and restore."""
    assert not any(rescore.stale_caches(each.record) for each in games_of(club_id))
    assert all(links.tokens(club_id, each.record.series) for each in games_of(club_id))
    found = sorted(each.sheet.totals for each in games_of(club_id))
    copy = restored(club_id)
    with transaction():
        clubs.delete_club(copy)
    return found


def restored(club_id):
    file = BytesIO()
    write_archive(club_id, file)
    return restore_archive(file.getvalue())


def address(stored):
    record = stored.record
    return links.tokens(record.club_id, record.series)[Role.SCORE], record.uid


def at(token_and_uid):
    link = links.find_game_link(*token_and_uid)
    return StoredGame(link.game_id, link.club_id)


def roster(club_id):
    return dict(
        db.session.execute(select(Player.name, Player.retired).filter_by(club_id=club_id)).all()
    )


def test_games_come_with_their_links_rematches_and_deleted_ones(here, old):
    played(here.id, (1, 2))
    first = ended(played(old.id, (3, 4), names=("ANNE", "Dag")))
    addresses = [address(first), address(first.rematch())]
    played(old.id, (5, 6), names=("Dag", "Eva")).do(changes.set_deleted, True)
    own_links = links.tokens(old.id).values()

    shown = preview(old.id, here.id)
    assert (shown.games, shown.deleted, shown.in_both) == (2, 1, 0)
    assert (shown.matched, shown.newcomers) == ([("ANNE", "Anne")], ["Dag", "Eva"])
    move_club(old.id, here.id)

    assert totals(here.id) == [(0, 0), (1, 2), (3, 4)]
    assert len(games.deleted_games([here.id], 9)) == 1
    assert at(addresses[0]).rematch() == at(addresses[1])
    assert at(addresses[0]).record.setup.names == ("Anne", "Dag")
    assert not any(map(links.find_link, own_links))
    assert [summary.id for summary in clubs.club_summaries()] == [here.id]


def test_a_player_stays_retired_only_if_retired_wherever_known(here, old):
    for club, retired in [(here, {"Anne", "Ben"}), (old, {"Ben", "Cleo", "Dag"})]:
        names = ["Anne", "Ben", "Cleo", *(["Dag", "Eva"] if club is old else [])]
        with transaction():
            for player in players.players_named(club.id, names):
                player.retired = player.name in retired
    move_club(old.id, here.id)
    assert roster(here.id) == {"Anne": False, "Ben": True, "Cleo": False, "Dag": True, "Eva": False}


def save_rules(club, limit_by_name):
    with transaction():
        for name, limit in limit_by_name.items():
            saved_rules.save(club.id, name, RULE_SETS["rummy"], {"limit": limit})


def test_saved_rules_come_once_and_a_taken_name_gets_a_number(here, old):
    long = "x" * limits.NAME_LENGTH
    save_rules(here, {"Same": 50, "Ours": 60, long: 1})
    save_rules(old, {"same": 50, "OURS": 70, "Ours (2)": 80, long: 2})
    move_club(old.id, here.id)
    assert {
        each.name: each.options["limit"] for each in saved_rules.of_clubs([here.id, old.id])
    } == {
        "Same": 50,
        "Ours": 60,
        "Ours (2)": 80,
        "OURS (3)": 70,
        long: 1,
        f"{long[:-4]} (2)": 2,
    }


@pytest.mark.parametrize(("limit", "most"), [("PLAYERS_IN_CLUB", 2), ("SAVED_RULES_IN_CLUB", 1)])
def test_nothing_moves_if_there_is_no_room(here, old, monkeypatch, limit, most):
    played(here.id, (1, 2))
    played(old.id, (3, 4), names=("Anne", "Dag"))
    save_rules(here, {"Ours": 60})
    save_rules(old, {"Theirs": 70})
    monkeypatch.setattr(limits, limit, most)
    assert preview(old.id, here.id).obstacles
    with pytest.raises(Refused):
        move_club(old.id, here.id)
    assert [len(games_of(club.id)) for club in (here, old)] == [1, 1]
    assert len(links.tokens(old.id)) == 2


def test_a_league_is_never_moved_but_can_take_games_in(old):
    league = restore_archive(FROZEN.read_bytes())
    played(old.id, (3, 4))
    assert movable([league, old.id]) == [old.id]
    with pytest.raises(Conflict):
        move_club(league, old.id)
    before = totals(league)
    move_club(old.id, league)
    assert totals(league) == sorted([*before, (3, 4)])


def test_a_moved_import_can_be_undone_and_spares_the_other_clubs_players(here, old):
    with transaction():
        players.players_named(here.id, ["Anne"])
    old.take([game()])
    move_club(old.id, here.id)
    here.undo()
    assert (totals(here.id), list(roster(here.id))) == ([], ["Anne"])


def test_a_file_imported_in_both_counts_once_and_both_links_work(here, old):
    here.take([game(), game(), game(2, None)])
    swapped = game(2, None, ("BEN", "Anne"), [(0, 10), (25, None)])
    old.take([game(), game(), game(), swapped, game(day=LATER)])
    addresses = [address(each) for each in games_of(old.id) + games_of(here.id)]
    shown = preview(old.id, here.id)
    assert (shown.games, shown.in_both, shown.differing) == (2, 3, 0)
    move_club(old.id, here.id)
    assert totals(here.id) == [(5, 32)] * 4 + [(10, 25)]
    assert {at(each) for each in addresses} == set(games_of(here.id))
    assert [each.made for each in undoing.earlier_imports(here.id)] == [2, 3]


@pytest.mark.parametrize("ahead", ["here", "old"])
@pytest.mark.parametrize(("change", "expected"), [("longer", (35, 33)), ("corrected", (6, 32))])
def test_of_two_imported_copies_the_one_that_went_on_is_kept(
    request, here, old, ahead, change, expected
):
    club = request.getfixturevalue(ahead)
    for each in (here, old):
        each.take([game()])
    if change == "longer":
        club.take([game(5)])
    else:
        games_of(club.id)[0].correct(1, points(11, 0))
    addresses = [address(games_of(each.id)[0]) for each in (here, old)]
    move_club(old.id, here.id)
    assert totals(here.id) == [expected]
    assert [at(each).sheet.totals for each in addresses] == [expected] * 2
    assert not games.deleted_games([here.id], 9)


@pytest.mark.parametrize("redated", ["here", "old"])
def test_an_imported_game_is_known_after_its_date_was_changed(request, here, old, redated):
    for club in (here, old):
        club.take([game()])
    games_of(request.getfixturevalue(redated).id)[0].do(details.set_date, LATER)
    move_club(old.id, here.id)
    assert [each.record.day for each in games_of(here.id)] == [LATER]


def test_a_game_on_its_way_out_is_missing(here, monkeypatch):
    played(here.id, (1, 0))
    old_id = restored(here.id)
    (spare,) = games_of(old_id)
    monkeypatch.setattr(HiddenClub, "discard", lambda _: None)
    move_club(old_id, here.id)
    with pytest.raises(Missing):
        spare.add(points(0, 7), 1)


def test_the_rematch_of_a_spare_copy_follows_the_kept_one(here, old):
    for club in (here, old):
        club.take([game()])
    rematch = address(games_of(old.id)[0].rematch())
    kept = address(games_of(here.id)[0])
    move_club(old.id, here.id)
    assert at(kept).rematch() == at(rematch) == at((kept[0], rematch[1]))
    assert here.undo().kept == [at(kept).id]


def test_equal_games_that_were_both_scored_in_the_app_are_two_games(here, old):
    for club in (here, old):
        club.take([game()])
        ended(played(club.id, (1, 2)))
    move_club(old.id, here.id)
    assert totals(here.id) == [(1, 2), (1, 2), (5, 32)]


def test_an_archive_restored_twice_keeps_every_hand_and_doubles_nothing(here):
    for first in range(1, 6):
        played(here.id, (first, 0))
    old_id = restored(here.id)
    ours, theirs = games_of(here.id), games_of(old_id)
    addresses = [address(each) for each in theirs + ours]
    ours[1].play(points(0, 20))
    theirs[2].play(points(0, 30))
    ours[3].play(points(0, 40))
    theirs[3].play(points(0, 41))
    theirs[4].do(changes.set_deleted, True)

    shown = preview(old_id, here.id)
    assert (shown.games, shown.in_both, shown.differing) == (0, 4, 1)
    move_club(old_id, here.id)

    expected = [(1, 0), (2, 20), (3, 30), (4, 40), (5, 0)]
    assert totals(here.id) == expected
    assert [at(each).sheet.totals for each in addresses] == expected * 2
    aside = [records.load(each.game.id) for each in games.deleted_games([here.id], 9)]
    assert sorted(each.sheet.totals for each in aside) == [(4, 41), (5, 0)]
    assert all(len(links.tokens(here.id, each.series)) == 2 for each in aside)


def test_unrelated_games_with_one_uid_stay_two_games_at_their_own_addresses(here, old):
    addresses = []
    for club, names in [(here, ("Anne", "Ben")), (old, ("Cleo", "Dag"))]:
        with transaction():
            row = games.start_game(club.id, read_setup("points", names, {}, 0), "same")
        addresses.append(address(StoredGame(row.id, club.id)))
    move_club(old.id, here.id)
    assert [at(each).record.setup.names for each in addresses] == [("Anne", "Ben"), ("Cleo", "Dag")]


def test_addresses_and_the_forwarding_outlast_a_second_move(here, old):
    third = Club()
    for club in (here, old, third):
        club.take([game()])
    first = address(games_of(old.id)[0])
    move_club(old.id, here.id)
    move_club(here.id, third.id)
    assert [at(first)] == games_of(third.id)
    assert clubs.moved_to(old.id) == third.id
    with transaction():
        clubs.delete_club(third.id)
    assert db.session.scalar(select(func.count(ClubRow.id))) == 0


def test_a_hand_saved_in_a_spare_copy_after_the_plan_is_kept(app, here, monkeypatch):
    played(here.id, (1, 0))
    old_id, find = restored(here.id), twins.find

    def find_and_play(*club_ids):
        found = find(*club_ids)
        monkeypatch.setattr(twins, "find", find)
        with app.app_context():
            games_of(old_id)[0].play(points(0, 7))
        return found

    monkeypatch.setattr(twins, "find", find_and_play)
    move_club(old_id, here.id)
    assert totals(here.id) == [(1, 7)]


def test_nothing_can_be_added_to_a_club_that_has_moved(here, old):
    move_club(old.id, here.id)
    with pytest.raises(Conflict):
        played(old.id)


def at_once(app, *actions):
    """What each raised."""
    barrier = Barrier(len(actions))
    db.session.rollback()  # An open read would not see what they store.

    def run(action):
        with app.app_context():
            barrier.wait()
            return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return [future.exception() for future in [pool.submit(run, each) for each in actions]]


def test_two_moves_and_a_table_at_once_lose_and_double_nothing(app, here, old):
    table = played(old.id)

    def move():
        move_club(old.id, here.id)

    assert at_once(app, move, move, lambda: table.play(*[points(1, 2)] * 20)) == [None] * 3
    assert totals(here.id) == [(20, 40)]


def test_of_two_opposite_moves_at_once_one_is_made(app, here, old):
    played(here.id, (1, 2))
    played(old.id, (3, 4))
    outcomes = at_once(app, lambda: move_club(old.id, here.id), lambda: move_club(here.id, old.id))
    assert {type(outcome) for outcome in outcomes} == {type(None), Missing}
    (club_id,) = db.session.scalars(select(Game.club_id).distinct())
    assert totals(club_id) == [(1, 2), (3, 4)]
