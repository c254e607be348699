"""Storing games from score sheets, storing them again, and undoing it."""

from datetime import date

import pytest
from sqlalchemy import func, select

from scorekeeper.i18n import say
from scorekeeper.message import msg
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import changes, games, hands, records, rematches, rescore
from scorekeeper.store.game.records import Author
from scorekeeper.store.imports import undoing
from scorekeeper.store.imports.planning import Incoming, roster
from scorekeeper.store.imports.storing import Filing, store_import
from scorekeeper.store.models import Game, Link
from tests.rules.table import refused_fields

DAY, LATER = date(2026, 3, 5), date(2026, 3, 12)
HANDS = [(10, 0), (None, 25), (-5, 7), (0, 0), (30, 1)]


def game(count=3, day=DAY, names=("Anne", "Ben"), lines=HANDS):
    return Incoming(day, names, lines[:count], msg("Sheet"))


class Club:
    def __init__(self):
        with transaction():
            self.id = clubs.create_club()

    def take(self, *files, **terms):
        _, self.plan = store_import(self.id, [("a.csv", file) for file in files], Filing(**terms))
        return [step.outcome for step in self.plan.steps]

    def undo(self, newest_first=0):
        batch = undoing.earlier_imports(self.id)[newest_first]
        return undoing.undo_import(self.id, batch.uid)

    def correct_first_hand(self, *points):
        record, hand = self.records[0], {"sides": [{"points": each} for each in points]}
        with transaction():
            hands.correct_hand(record.id, Author(seen=record.revision), 1, hands.Submission(hand))

    @property
    def records(self):
        return [records.load(game_id) for game_id in rescore.game_ids()]

    @property
    def totals(self):
        assert not any(map(rescore.stale_caches, self.records))
        return [record.sheet.totals for record in self.records]

    @property
    def warned(self):
        return say(self.plan.warnings, "en")


@pytest.fixture
def club(context):
    return Club()


def test_games_come_in_finished_with_their_links(club):
    club.take([game(), game(2, None)], lowest_wins=True)
    assert club.totals == [(5, 32), (10, 25)]
    for record in club.records:
        assert (record.sheet.finished, record.sheet.places) == (True, (1, 2))
        assert set(links.tokens(club.id, record.series)) == {"score", "view"}
    assert db.session.scalars(select(Game.dated).order_by(Game.id)).all() == [True, False]


def test_one_bad_game_stops_them_all(club):
    assert refused_fields(club.take, [game(), game(lines=[(1_000_001, 0)])]) == ["sides.0.points"]
    assert (club.records, roster(club.id), undoing.earlier_imports(club.id)) == ([], {}, [])


@pytest.mark.parametrize(
    ("first", "again", "outcomes", "totals"),
    [
        ([game()], [game()], ["skipped"], [(5, 32)]),
        ([game(day=None)], [game(day=None)], ["skipped"], [(5, 32)]),
        ([game(day=None)], [game()], ["skipped"], [(5, 32)]),
        ([game()], [game(day=None)], ["skipped"], [(5, 32)]),
        ([game()], [game(day=LATER)], ["new"], [(5, 32)] * 2),
        ([game()], [game(names=("Anne", "Dag"))], ["new"], [(5, 32)] * 2),
        (
            [game(2)],
            [game(names=("BEN", "anne"), lines=[(0, 10), (25, 0), (1, 2)])],
            ["extended"],
            [(12, 26)],
        ),
        ([game()], [game(4)], ["extended"], [(5, 32)]),
        ([game(1, None)], [game(5, None)], ["extended"], [(35, 33)]),
        ([game(5)], [game(2)], ["skipped"], [(35, 33)]),
        ([game(5, None)], [game(1, None)], ["new"], [(35, 33), (10, 0)]),
        ([game()], [game(), game()], ["skipped", "new"], [(5, 32)] * 2),
        ([game()], [game(5), game()], ["new", "skipped"], [(5, 32), (35, 33)]),
    ],
)
def test_importing_again_adds_only_what_is_new(club, first, again, outcomes, totals):
    club.take(first)
    assert club.take(again) == outcomes
    assert club.totals == totals
    assert all(record.sheet.finished for record in club.records)


def test_a_game_in_several_files_counts_once(club):
    assert club.take([game()], [game(5)], [game()]) == ["new", "extended", "skipped"]
    assert club.totals == [(35, 33)]


def test_a_game_corrected_in_the_app_is_still_the_one_in_its_file(club):
    club.take([game()])
    club.correct_first_hand(11, 0)
    assert club.take([game()]) == ["skipped"]
    assert club.take([game(5)]) == ["extended"]
    assert club.totals == [(36, 33)]


def test_a_game_corrected_in_the_file_is_new_with_a_warning(club):
    club.take([game(5)])
    assert club.take([game(5, lines=[*HANDS[:4], (31, 1)])]) == ["new"]
    assert "differs from hand 5" in club.warned


@pytest.mark.parametrize("hand", [1, 2])
def test_an_early_hand_corrected_in_the_file_gets_the_warning_too(club, hand):
    club.take([game()])
    corrected = [(1, 52) if number == hand else line for number, line in enumerate(HANDS, 1)]
    assert club.take([game(lines=corrected)]) == ["new"]
    assert f"differs from hand {hand}" in club.warned


def test_a_lookalike_is_no_correction_on_another_day_or_beside_the_original(club):
    club.take([game()])
    alike = [(1, 52), *HANDS[1:]]
    assert club.take([game(), game(lines=alike), game(day=LATER, lines=alike)]).count("new") == 2
    assert not club.plan.warnings


def test_a_game_of_rummy_is_recognised_but_takes_no_bare_points(club):
    with transaction():
        played = games.start_game(club.id, read_setup("rummy", ["Anne", "Ben"], {}, 0))
        hands.add_hands(played.id, [{"void": True}, {"out": 0, "sides": [{}, {"left": 10}]}])
    assert club.take([game(1, played.played_on)]) == ["skipped"]
    assert club.take([game(2, played.played_on)]) == ["skipped"]
    assert "up to hand 1" in club.warned
    assert club.totals == [(10, 0)]


def test_undo_takes_back_extensions_games_links_and_new_players(club):
    club.take([game()])
    club.take([game(5), game(names=("Anne", "Dag"))])
    club.undo()
    assert (club.totals, set(roster(club.id))) == ([(5, 32)], {"anne", "ben"})
    assert club.take([game(5)]) == ["extended"]
    club.undo()
    club.undo()
    assert (club.records, roster(club.id), undoing.earlier_imports(club.id)) == ([], {}, [])
    assert db.session.scalar(select(func.count()).select_from(Link)) == 2


@pytest.mark.parametrize("later", ["correction", "import", "rematch"])
def test_undo_leaves_a_game_that_has_been_changed_since(club, later):
    club.take([game(), game(day=LATER)])
    first, second = (record.id for record in club.records)
    if later == "correction":
        club.correct_first_hand(11, 0)
    elif later == "import":
        club.take([game(5)])
    else:
        with transaction():
            rematches.start_rematch(first)
    before = club.totals[0]
    undone = club.undo(-1)
    assert (undone.kept, undone.removed, club.totals[0]) == ([first], [second], before)
    assert undoing.earlier_imports(club.id)[-1].made == 1


def test_a_deleted_game_can_be_imported_again(club):
    club.take([game()])
    with transaction():
        changes.set_deleted(rescore.game_ids()[0], Author(), True)
    assert club.take([game()]) == ["new"]
