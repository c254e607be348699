"""A game's date, its note, and leaving it out of the statistics."""

from datetime import datetime

import pytest

from scorekeeper.store.db import transaction
from scorekeeper.store.game import games
from scorekeeper.store.models import Game


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(
        "scorekeeper.store.clock.now", lambda: datetime.fromisoformat("2026-03-05T12:00")
    )


def redate(phone, day, way="Change the date"):
    return phone.menu(way).fill({"Played on": day}).tap("Save")


def history(phone):
    return [change.one("strong").text for change in phone.menu("History").page.all(".change")]


def counted(app):
    with app.app_context():
        return games.db.session.query(Game).filter(games.COUNTED).count()


def imported(phone, pasted):
    phone.send("/import", {"pasted": pasted}).tap("Import 1 game")
    tables = (link.attrs["href"] for link in phone.open("/").page.all("a"))
    return phone.visit(next(address for address in tables if address.startswith("/g/")))


def test_a_date_is_changed_once_and_undone_step_by_step(game):
    assert "24 Dec 2025" in redate(game, "2025-12-24").resend().text
    assert redate(game, "1999-01-02").stored["date"] == "1999-01-02"
    assert game.tap("Undo the change of date").stored["date"] == "2025-12-24"
    assert game.tap("Undo the change of date").stored["date"] == "2026-03-05"
    days = ["5 Mar 2026", "24 Dec 2025", "2 Jan 1999", "24 Dec 2025"]
    assert history(game) == [f"Date changed to {day}" for day in days]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2026-03-07", "That date has not come yet."),
        ("0026-03-05", "That date is before 1900. Check the year."),
        ("2026-02-30", "“2026-02-30” is not a date."),
        ("", "Give the date as year-month-day"),
    ],
)
def test_an_impossible_date_is_refused_and_stays_typed(game, typed, cause):
    assert redate(game, typed).notices[0].startswith(cause)
    assert (game.value("Played on"), game.marked) == (typed, ["Played on"])
    assert game.stored["date"] == "2026-03-05"


def test_an_undated_import_gets_a_date_and_loses_it_with_undo(phone):
    imported(phone, "Anne,Ben\n5,0")
    assert redate(phone, "2026-03-05", "Give it a date").stored["date"] == "2026-03-05"
    assert phone.tap("Undo the change of date").stored["date"] is None
    assert history(phone)[0] == "Date removed"


def test_a_file_is_not_imported_twice_after_its_game_was_given_another_date(app, phone):
    pasted = "Date,Anne,Ben\n2020-05-01,5,0\n2020-05-01,0,7"
    redate(imported(phone, pasted), "2021-05-01")
    assert "Import 1 game" not in phone.send("/import", {"pasted": pasted}).offers


def test_a_note_is_shown_changed_removed_and_brought_back(game, guest, watcher):
    guest.menu("Add a note").fill({"Note": " At the\ncabin "}).tap("Save").resend()
    assert "Note: At the cabin" in watcher.to_table().text
    game.menu("Change the note").fill({"Note": ""}).tap("Save")
    assert "cabin" not in game.text
    assert "At the cabin" in game.tap("Undo the note").text
    assert history(game) == [
        "The game got a note",
        "The game’s note removed",
        "The game got a note",
    ]


def test_a_long_note_is_refused_and_stays_typed(game):
    game.menu("Add a note").fill({"Note": "x" * 501}).tap("Save")
    assert (game.notices, game.value("Note")) == (["Note: at most 500 characters."], "x" * 501)


def test_a_note_does_not_overwrite_one_that_was_not_seen(game, guest):
    guest.menu("Add a note").fill({"Note": "Rain"})
    game.menu("Add a note").fill({"Note": "Cabin"}).tap("Save")
    assert (guest.tap("Save").status, guest.value("Note")) == (409, "Rain")
    assert "Cabin" in guest.text
    assert "Rain" in guest.tap("Save").text


def test_a_game_with_no_season_is_left_out_and_counted_again(app, game):
    game.play("Ben", Anne="K", Cleo="7").menu("End the game now")
    assert "Left out of the statistics" in game.menu("Leave out of the statistics").resend().text
    assert counted(app) == 0
    game.tap("Undo the last change")
    assert counted(app) == 1
    told = ["Game counted in the statistics again", "Game left out of the statistics"]
    assert history(game)[:3] == [*told, "Game ended"]


def test_a_game_that_was_left_out_with_no_entry_stays_so_until_it_is_counted(app, game, link):
    with app.app_context(), transaction():
        games.revise(Game.id == link.game_id, counts=False)
    game.play("Ben", Anne="K", Cleo="7").menu("End the game now")
    assert counted(app) == 0
    game.menu("Count in the statistics")
    assert counted(app) == 1
    game.tap("Undo the last change")
    assert counted(app) == 0


def test_undoing_a_date_or_leaving_out_takes_an_admin(game, guest):
    for change in (
        lambda: redate(game, "2020-01-01"),
        lambda: game.menu("Leave out of the statistics"),
    ):
        assert guest.send(*change().submission("Undo")).status == 403
