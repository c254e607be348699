from datetime import datetime

from scorekeeper.store import clock
from scorekeeper.web.game import history as history_page

RESTORE = "Restore this version"


def history(phone):
    return phone.open(f"{phone.table}/history")


def told(phone):
    return [change.one("strong").text for change in history(phone).page.seen(".change")]


def correct(phone, hand, **cards):
    return phone.correct(hand).fill(cards).tap("Save")


def test_a_new_game_has_no_history(game):
    assert "Nothing has happened in this game yet." in history(game).text


def test_a_change_shows_its_cards_its_time_and_whose_it_was(game, guest, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-03-05T19:04:09"))
    game.play("Ben", Anne="K 7", Cleo="23")
    assert history(game).page.one(".change").text == (
        "Hand 1 entered: Ben +40 Anne: K 7 · Cleo: 23 in all 5 Mar 2026 19:04:09 UTC · This phone"
    )
    assert game.page.one("time").attrs["datetime"] == "2026-03-05T19:04:09Z"
    assert history(guest).page.one(".change").text.endswith("Another phone")


def test_every_kind_of_change_is_told_newest_first(game):
    game.tap("Hand 1", "Cleo", "Undo the change of dealer").play("Ben", Anne="K", Cleo="7")
    correct(game, "Hand 1", Anne="2").tap("Hand 1", "Delete", "Undo the deletion")
    game.menu("Void hand", "Save").menu("Adjust points").fill({"Anne": -5}).tap("Save")
    game.menu("Change the target").fill({"Target score": 200}).tap("Save")
    game.menu("Players", "Add a player").fill({"Name": "Dag"}).tap("Add the player")
    game.menu("Players", "Dag", "Sit out", "Undo").menu("Players", "Dag", "Leave the game")
    game.menu("Players", "Anne").fill({"Name": "Ann"}).tap("Save the name", "Undo")
    game.menu("End the game now").menu("Reopen the game").menu("Delete the game", "Restore")
    assert told(game)[::-1] == [
        "Cleo was made the dealer",
        "The deal went back to its usual order",
        "Hand 1 entered: Ben +17",
        "Hand 1 corrected: Ben +9",
        "Hand 1 deleted: Ben +9",
        "Hand 1 restored: Ben +9",
        "Void hand entered",
        "Adjustment entered: Anne −5",
        "Target changed: Rummy to 200",
        "Dag joined",
        "Dag began to sit out",
        "Dag came back",
        "Dag left",
        "Anne was renamed Ann",
        "Ann was renamed Anne",
        "Game ended",
        "Game reopened",
        "Game deleted",
        "Game restored",
    ]


def test_a_second_deck_is_told_and_is_no_version_to_restore(phone):
    phone.start(6).menu("Players", "Add a player").fill({"Name": "Gun"})
    phone.tap("Add the player", "Agreed, add the player")
    assert told(phone) == ["Gun joined", "Rules changed: Decks: Two decks (was One deck)"]
    assert RESTORE not in phone.offers


def test_an_earlier_version_is_restored_once_however_often_it_is_sent(game):
    correct(game.play("Ben", Anne="K", Cleo="7"), "Hand 1", Anne="2")
    assert history(game).tap(RESTORE).resend().totals["Ben"] == 17
    assert told(game) == [
        "Hand 1 restored: Ben +17",
        "Hand 1 corrected: Ben +9",
        "Hand 1 entered: Ben +17",
    ]


def test_a_deleted_hand_comes_back_in_its_place(game):
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="2", Cleo="3").tap("Hand 1", "Delete")
    assert history(game).tap(RESTORE).sheet == [
        ["Hand 2", "+5 5", "–", "–"],
        ["Hand 1", "–", "+17 17", "–"],
    ]


def test_a_hand_is_told_by_the_number_that_it_had_at_the_time(game):
    game.play("Ben", Anne="K", Cleo="7").menu("Void hand", "Save").play("Anne", Ben="2", Cleo="3")
    correct(game.tap("Hand 1", "Delete"), "Hand 1", Ben="4")
    assert told(game)[:3] == [
        "Hand 1 corrected: Anne +7",
        "Hand 1 deleted: Ben +17",
        "Hand 2 entered: Anne +5",
    ]


def test_a_change_made_in_the_meantime_is_shown_and_not_overwritten(game, guest):
    history(correct(game.play("Ben", Anne="K", Cleo="7"), "Hand 1", Anne="2"))
    correct(guest, "Hand 1", Anne="3")
    assert game.tap(RESTORE).status == 409
    assert "Hand 1 corrected: Ben +10" in game.text
    assert game.to_table().totals["Ben"] == 10


def test_a_new_hand_in_the_meantime_is_no_conflict(game, guest):
    history(correct(game.play("Ben", Anne="K", Cleo="7"), "Hand 1", Anne="2"))
    guest.play("Anne", Ben="2", Cleo="3")
    assert game.tap(RESTORE).totals == {"Anne": 5, "Ben": 17, "Cleo": 0}


def test_an_earlier_target_that_would_leave_a_hand_uncounted_asks_once(game):
    for target in (15, 200):
        game.menu("Change the target").fill({"Target score": target}).tap("Save")
    game.play("Ben", Anne="K", Cleo="7").play("Anne", Ben="2", Cleo="3")
    assert history(game).tap(RESTORE).notices == [
        "This ends the game: Ben wins with 17.",
        "1 hand comes after the end, and will not count.",
    ]
    assert game.tap("Restore anyway").subtitle == "Ben won · 1 hand"


def test_a_hand_of_someone_whose_joining_was_undone_is_told_but_not_restored(game):
    game.menu("Players", "Add a player").fill({"Name": "Dag"}).tap("Add the player")
    game.play("Dag", Anne="K", Ben="2", Cleo="3").tap("Undo", "Undo")
    game.menu("Players", "Add a player").fill({"Name": "Eva"}).tap("Add the player")
    assert told(game) == [
        "Eva joined",
        "Dag was taken out of the game",
        "Hand 1 deleted: Dag +15",
        "Hand 1 entered: Dag +15",
        "Dag joined",
    ]
    assert RESTORE not in game.offers
    assert game.send(game.url, {"revision": 2, "seen": 5}).status == 422


def test_a_watcher_only_reads(game, watcher):
    game.play("Ben", Anne="K", Cleo="7").tap("Hand 1", "Delete")
    assert told(watcher) == ["Hand 1 deleted: Ben +17", "Hand 1 entered: Ben +17"]
    assert RESTORE not in watcher.offers


def test_a_long_history_has_pages(game, monkeypatch):
    monkeypatch.setattr(history_page, "CHANGES_A_PAGE", 2)
    game.play("Ben", Anne="K", Cleo="7").menu("End the game now").menu("Reopen the game")
    assert told(game) == ["Game reopened", "Game ended"]
    assert game.tap("Older").page.one(".change").text.startswith("Hand 1 entered")


def test_a_version_that_is_yet_to_come_is_refused_with_the_range(game):
    game.play("Ben", Anne="K", Cleo="7").send(f"{game.table}/history", {"revision": 2, "seen": 1})
    assert game.status == 422
    assert "Revision: give a whole number from 0 to 1." in game.text
