import pytest


def test_whoever_goes_out_scores_the_others_cards_and_the_deal_moves_on(game):
    game.tap("Ben").fill({"Anne": "K 7", "Cleo": "A 2"}).tap("Save")
    assert game.url == game.table
    assert game.totals == {"Anne": 0, "Ben": 20, "Cleo": 0}
    assert game.deal == "Hand 2 · Ben deals 7 each · Cleo starts"


def test_only_the_opponents_are_asked_for_cards(game):
    labels = [field.one("label").text for field in game.tap("Ben").page.seen(".field")]
    assert labels == ["Who went out?", "Anne", "Cleo", "All together"]


@pytest.mark.parametrize(
    "typed", ["17", "K7", "K♥ 7♠", "10+7", "king of hearts and a seven", "hjärter kung, spader sju"]
)
def test_cards_are_a_total_or_typed_in_either_language(phone, typed):
    assert phone.start(2).play("Anne", Ben=typed).totals["Anne"] == 17


def test_all_the_cards_can_be_given_together(game):
    game.enter("Cleo").fill({"All together": "K 7 A"}).tap("Save")
    assert game.totals["Cleo"] == 18
    assert "All together K 7 A 18" in game.tap("Hand 1").text


@pytest.mark.parametrize(
    ("rule", "label", "points"),
    [
        ("Double", "Going rummy ×2", 34),
        ("+10", "Going rummy +10", 27),
        ("Nothing", "Going rummy", 17),
    ],
)
def test_going_rummy_earns_what_was_agreed(phone, rule, label, points):
    phone.start(2, {rule: True}).enter("Anne", Ben="K 7").fill({label: True}).tap("Save")
    assert phone.totals["Anne"] == points


def test_house_rules_set_what_aces_and_jokers_count(phone):
    phone.start(2, {"An ace counts": "11", "Jokers in play": 2, "A joker counts": 25})
    assert phone.play("Anne", Ben="joker, A").totals["Anne"] == 36


def test_with_penalties_there_is_no_pile_for_all_together(phone):
    phone.start(3, {"Cards left in hand": "Count against you"})
    assert phone.tap("Anne").status == 200
    assert "All together" not in phone.text


def test_with_seven_players_the_totals_are_what_is_tapped(phone):
    phone.start(7).play("Gun", Anne=2, Ben=3, Cleo=4, Dag=5, Eva=6, Finn=7)
    assert phone.totals["Gun"] == 27


def test_a_note_an_adjustment_and_sitting_out_go_with_the_hand(game):
    game.enter("Anne", Ben="K").tap("Note, adjustments and more").fill({"Note": "Coffee"})
    game.fill({"Ben": "−5"}, under="Points to add").fill({"Cleo": True}, under="Sat out")
    assert game.tap("Save").totals == {"Anne": 10, "Ben": -5, "Cleo": 0}
    assert "Cleo Sat out" in game.tap("Hand 1").text
    assert "Note Coffee" in game.text


def test_unreadable_text_is_quoted_and_the_entry_kept(game):
    game.enter("Ben", Anne="K 7", Cleo="Q blorp 2").fill({"Going rummy ×2": True}).tap("Save")
    assert game.status == 422
    assert game.notices == ["“blorp” is not a card. Write cards like K 7 A, or a total."]
    assert game.marked == ["Cleo"]
    kept = [game.value(label) for label in ("Who went out?", "Anne", "Cleo", "Going rummy ×2")]
    assert kept == ["Ben", "K 7", "Q blorp 2", True]
    assert game.fill({"Cleo": "Q 2"}).tap("Save").sheet == [["Hand 1 ×2", "–", "+58 58", "–"]]


@pytest.mark.parametrize(
    ("cards", "notice"),
    [
        ({"Anne": "K"}, "The cards of Cleo are missing."),
        ({"Anne": "K", "Cleo": "  "}, "The cards of Cleo are missing."),
        (
            {"Anne": "K", "All together": "23"},
            "Give the cards together or player by player, not both.",
        ),
    ],
)
def test_a_hand_that_cannot_be_scored_cannot_be_saved_anyway(game, cards, notice):
    game.enter("Ben", **cards).tap("Save")
    assert game.notices == [notice]
    assert "Save anyway" not in game.offers
    assert game.to_table().sheet == []


def test_a_mistake_among_the_folded_fields_unfolds_them(game):
    game.enter("Ben", Anne="K", Cleo="7").tap("Note, adjustments and more")
    game.fill({"Anne": "ten"}, under="Points to add").tap("Save")
    assert game.value("Anne", under="Points to add") == "ten"
    assert game.marked == ["Anne"]


def test_it_asks_who_went_out_when_nobody_was_tapped(game):
    game.open(f"{game.table}/hands/new").fill({"Anne": "K", "Ben": "7"}).tap("Save")
    assert game.notices == ["Say who went out."]
    assert game.fill({"Who went out?": "Cleo"}).tap("Save").totals["Cleo"] == 17


@pytest.mark.parametrize(
    ("cards", "warning", "points"),
    [
        ({"Anne": "K K K", "Cleo": "K K"}, "K is there 5 times", 50),
        ({"Anne": "K♥", "Cleo": "K♥"}, "K♥ is there 2 times", 20),
        ({"Anne": "joker", "Cleo": "2"}, "played without jokers", 17),
        ({"Anne": "71", "Cleo": "2"}, "no hand of up to 7 cards comes to 71", 73),
        ({"Anne": "0", "Cleo": "2"}, "at least one card left", 2),
    ],
)
def test_an_impossible_hand_asks_once(game, guest, cards, warning, points):
    game.enter("Ben", **cards).tap("Save")
    assert warning in game.notices[0]
    assert guest.reload().sheet == []
    assert game.tap("Save anyway").totals["Ben"] == points


def test_a_resent_hand_is_saved_once(game):
    game.play("Ben", Anne="K", Cleo="7").resend()
    assert game.sheet == [["Hand 1", "–", "+17 17", "–"]]
    assert game.notices == []


def test_a_resent_winning_hand_shows_the_result_and_no_error(phone):
    phone.start(2, {"Target score": 10}).play("Ben", Anne="K").resend()
    assert phone.subtitle == "Ben won · 1 hand"


def test_a_hand_that_is_resent_after_its_undo_stays_undone(game):
    sent = game.play("Ben", Anne="K", Cleo="7").last_sent
    game.tap("Undo hand 1").send(*sent)
    assert (game.status, game.url, game.sheet) == (200, game.table, [])


def test_the_same_cards_twice_running_are_two_hands(game):
    game.play("Ben", Anne="K", Cleo="7").play("Ben", Anne="K", Cleo="7")
    assert game.totals["Ben"] == 34


def test_closing_the_entry_saves_nothing(game):
    game.enter("Ben", Anne="K", Cleo="7").tap("Close")
    assert (game.status, game.url, game.sheet) == (200, game.table, [])


def test_a_hand_for_a_game_that_was_just_ended_is_kept_until_it_is_reopened(game, guest):
    guest.enter("Ben", Anne="K", Cleo="7")
    game.menu("End the game now")
    assert guest.tap("Save").notices == ["This game is over. Reopen it to add a hand."]
    game.menu("Reopen the game")
    assert guest.tap("Save").totals["Ben"] == 17
