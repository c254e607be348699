"""Changing a rule in mid-game."""

import pytest

SHOW, AGREE, RESTORE = "Show the new totals", "Play by these rules", "Restore this version"


def propose(phone, typed):
    return phone.menu("Change the rules").fill(typed).tap(SHOW)


def left(*piles):
    return [{} if pile is None else {"left": pile} for pile in piles]


@pytest.fixture
def game(game):
    """Ben has 1 + 10 + 7."""
    return game.add(out=1, sides=left("A K", None, 7))


def test_the_totals_are_shown_first_and_then_changed_once(game, guest):
    propose(guest, {"An ace counts": 15})
    assert guest.text.index("Totals") < guest.text.index("An ace counts: 15 (was 1)")
    assert guest.sheet == [["Anne", "0", "0"], ["Ben", "18", "+14 32"], ["Cleo", "0", "0"]]
    assert game.to_table().totals["Ben"] == 18
    assert guest.tap(AGREE).resend().totals["Ben"] == 32
    assert game.menu("History").text.count("Rules changed: An ace counts: 15 (was 1)") == 1
    assert guest.tap("Undo the change of rules").totals["Ben"] == 18


def test_what_was_not_shown_is_not_agreed_to(game, guest):
    propose(guest, {"An ace counts": 15})
    game.add(out=0, sides=left(None, "A", "A"))
    assert guest.tap(AGREE).sheet[0] == ["Anne", "2", "+28 30"]
    guest.tap("Change something else").fill({"An ace counts": 95}).tap(AGREE)
    assert guest.notices[0] == "This ends the game: Ben wins with 112."
    assert game.stored["options"]["ace"] == 1


def test_an_old_page_does_not_overrule_a_later_change(game, guest):
    propose(guest, {"An ace counts": 15})
    propose(game, {"An ace counts": 11}).tap(AGREE)
    assert (guest.tap(AGREE).status, game.stored["options"]["ace"]) == (409, 11)


def test_a_rematch_and_the_next_new_game_keep_the_changed_rules(game):
    propose(game, {"An ace counts": 15, "Decks": "Two decks"}).tap(AGREE)
    options = game.stored["options"]
    game.table = game.menu("End the game now").tap("Rematch").url
    assert game.stored["options"] == options
    assert game.start(3).stored["options"] == options


@pytest.mark.parametrize(("was", "now", "decks"), [(None, "Rommé", 2), ("Rommé", "Rummy", 1)])
def test_the_decks_follow_a_change_of_variant(phone, was, now, decks):
    propose(phone.start(3, game=was), {"Variant": now}).tap(AGREE)
    assert phone.stored["options"]["decks"] == decks


def test_the_second_deck_stays_when_the_seventh_player_has_left(phone):
    phone.start(7).menu("Players", "Ben", "Leave the game")
    propose(phone, {"An ace counts": 15}).tap(AGREE)
    assert phone.stored["options"]["decks"] == 2


def test_restoring_brings_back_that_change_alone_and_tells_the_totals(game):
    propose(game, {"An ace counts": 15}).tap(AGREE)
    propose(game, {"An ace counts": 11, "A king counts": 13}).tap(AGREE)
    asked = game.menu("History", RESTORE).notices
    assert asked == ["This changes the totals: Ben from 31 to 35."]
    assert game.tap("Restore anyway").totals["Ben"] == 15 + 13 + 7


@pytest.mark.parametrize(
    ("name", "players", "hand", "typed", "cause"),
    [
        (
            "Rummy Go",
            3,
            {"out": 0, "together": 30},
            {"Cards left in hand": "Count against you"},
            "Each player books",
        ),
        ("Gin rummy", 2, {"out": 0, "sides": left(2, 20)}, {"Oklahoma": True}, "upcard"),
        (
            "Pool rummy",
            2,
            {"out": 0, "sides": [{}, {"drop": True}]},
            {"Kalooki": True},
            "Drop is not allowed",
        ),
        (
            "Any game",
            3,
            {"sides": [{"points": 5}, {}, {}]},
            {"Each hand adds up to 0": True},
            "only one blank",
        ),
    ],
)
def test_rules_that_a_saved_hand_cannot_be_read_under_are_refused(
    phone, name, players, hand, typed, cause
):
    propose(phone.start(players, game=name).add(**hand), typed)
    (notice,) = phone.notices
    assert notice.startswith("Hand 1 cannot be read under these rules.")
    assert cause in notice
    assert {label: phone.value(label) for label in typed} == typed


def test_undo_and_restore_make_no_hand_unreadable_either(phone):
    propose(phone.start(3, game="Kalooki"), {"A drop costs": 20}).tap(AGREE)
    undo = phone.submission("Undo the change of rules")
    phone.add(out=0, sides=[{}, {"drop": True}, {"left": 5}])
    assert "Hand 1 cannot be read" in phone.send(*undo).text
    phone.to_table().tap("Hand 1", "Delete").send(*undo)
    assert phone.stored["options"]["drop"] is None
    phone.send(f"{phone.table}/history", {"revision": 2, "seen": phone.stored["revision"]})
    assert "Hand 1 cannot be read" in phone.notices[0]


def test_the_teams_stay(phone):
    phone.start(4, game="Hand and Foot").menu("Change the rules")
    address, data = phone.submission(SHOW)
    assert "teams cannot change" in phone.send(address, {**data, "options.teams": 0}).notices[0]


def test_a_leaver_makes_no_teams(phone):
    phone.start(5, game="Hand and Foot").menu("Players", "Ben", "Leave the game")
    propose(phone, {"A red three": 100}).tap(AGREE)
    assert (phone.stored["options"]["teams"], phone.stored["options"]["red_three"]) == (0, 100)


def test_a_pool_is_reopened_by_raising_its_limit(phone):
    phone.start(2, {"Out at": 50}, game="Pool rummy").add(out=0, sides=left(None, 60))
    phone.menu("Reopen the game").fill({"Out at": 101}).tap("Save and play on")
    assert not phone.stored["finished"]
    phone.menu("Change the target").fill({"Out at": 60}).tap("Save")
    assert phone.notices == ["This puts Ben out.", "This ends the game: Anne wins with 0."]


def test_a_game_with_rounds_is_reopened_with_more_hands(phone):
    phone.start(2, {"Number of hands": 1}, game="Three Thirteen").add(out=0, sides=left(None, 9))
    assert "Play until" not in phone.menu("Reopen the game").text
    assert phone.fill({"Number of hands": 2}).tap("Save and play on").stored["next"]["round"] == 2


def test_phases_has_no_target_and_is_reopened_at_its_last_hand(phone):
    offers = phone.start(2, game="Phases").menu().offers
    assert not {"Change the target", "Change the rules"} & {*offers}
    for _ in range(10):
        phone.add(out=0, sides=left(None, 5))
    assert phone.menu("Reopen the game", "Show that hand").heading == "Hand 10"
    assert phone.send(f"{phone.table}/limit").notices == ["Phases has no target."]
