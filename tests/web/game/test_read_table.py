import pytest


def bars(phone):
    return [float(bar.one("rect").attrs["width"][:-1]) for bar in phone.page.seen(".progress")]


@pytest.mark.parametrize(("players", "cards"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6), (7, 10)])
def test_it_says_who_deals_how_many_and_who_starts(phone, players, cards):
    assert phone.start(players).deal == f"Hand 1 · Anne deals {cards} each · Ben starts"


def test_each_player_has_a_total_and_points_to_go_and_keeps_their_seat(game):
    game.play("Cleo", Anne="K Q", Ben="5")
    assert game.standings == [
        "Anne 100 to go 0",
        "Ben Dealer 100 to go 0",
        "Cleo leads · 75 to go 25",
    ]
    assert bars(game) == [0, 0, 25]


def test_a_total_below_zero_shows_no_progress_and_lends_the_others_none(game):
    game.menu("Adjust points").fill({"Anne": -25, "Ben": 50}).tap("Save")
    assert bars(game) == [0, 50, 0]
    assert bars(game.menu("Big scoreboard")) == [0, 50, 0]


def test_with_a_hand_limit_it_counts_the_hands_and_the_gap(phone):
    phone.start(2, {"Hands": True, "Number of hands": 3}).play("Ben", Anne="K 7")
    assert phone.deal.startswith("Hand 2 of 3 ·")
    assert phone.standings == ["Anne 17 behind 0", "Ben Dealer leads 17"]


def test_with_penalties_the_lowest_total_leads(phone):
    phone.start(3, {"We stop": True, "Cards left in hand": "Count against you"})
    phone.play("Anne", Ben="K", Cleo="4")
    assert phone.standings == ["Anne leads 0", "Ben Dealer 10 behind 10", "Cleo 4 behind 4"]


def test_the_sheet_has_points_and_running_totals_with_going_rummy_marked(game):
    game.play("Anne", Ben="K", Cleo="2").play("Ben", Anne="A", Cleo="3")
    game.enter("Anne", Ben="5", Cleo="4").fill({"Going rummy ×2": True}).tap("Save")
    assert game.sheet == [
        ["Hand 3 ×2", "+18 30", "–", "–"],
        ["Hand 2", "–", "+4 4", "–"],
        ["Hand 1", "+12 12", "–", "–"],
    ]


def test_opening_a_hand_shows_its_cards_and_the_arithmetic(game):
    game.enter("Ben", Anne="K♥ 7♠", Cleo="23").fill({"Going rummy ×2": True}).tap("Save")
    game.tap("Hand 1")
    assert game.subtitle == "Ben went out · Anne dealt"
    assert [pile.text for pile in game.page.seen("li")] == [
        "Anne K♥ 7♠ 17",
        "Cleo Given as a total 23",
    ]
    assert game.page.one("table").text == (
        "Points to Ben From Anne +17 From Cleo +23 Going rummy ×2 +40 This hand +80"
    )


def test_a_watcher_reads_everything_and_is_offered_no_change(game, watcher):
    game.play("Ben", Anne="K", Cleo="7")
    assert watcher.reload().totals == {"Anne": 0, "Ben": 17, "Cleo": 0}
    menu = ["Rules", "History and details", "Svenska"]
    assert watcher.tap("Menu").offers == ["Start page", "Share", "Menu", *menu, "Hand 1"]
    assert watcher.tap("Hand 1").offers == ["Back to the game"]
    assert game.table.split("/")[2] not in watcher.to_table().response.text
