import pytest


def reseat(phone, *names):
    return phone.menu("Players", "Change the seats", *names, "Save the seats")


def join(phone, name, behind):
    typed = {"Name": name, "Sits to the left of": behind}
    return phone.menu("Players", "Add a player").fill(typed).tap("Add the player")


def test_the_deal_follows_the_new_seats_and_played_hands_stay(game):
    reseat(game.play("Ben", Anne="K", Cleo="7"), "Anne", "Cleo").resend()
    assert list(game.totals.items()) == [("Anne", 0), ("Cleo", 0), ("Ben", 17)]
    assert game.deal == "Hand 2 · Cleo deals 7 each · Ben starts"
    assert game.play("Ben", Anne="2", Cleo="3").deal.startswith("Hand 3 · Ben deals")
    assert [hand["dealer"] for hand in game.stored["hands"]] == [0, 2]
    assert game.menu("History").text.count("Seats changed: Anne, Cleo, Ben") == 1


def test_undo_brings_back_the_seats_and_the_dealer(game):
    reseat(game.play("Ben", Anne="K", Cleo="7"), "Anne", "Cleo").tap("Undo the change of seats")
    assert list(game.totals) == ["Anne", "Ben", "Cleo"]
    assert game.deal.startswith("Hand 2 · Ben deals")


def test_joins_before_and_after_keep_their_neighbours_and_can_be_undone(game):
    reseat(join(game, "Dag", "Anne"), "Cleo", "Ben", "Dag")
    assert list(join(game, "Eva", "Cleo").totals) == ["Cleo", "Eva", "Ben", "Dag", "Anne"]
    assert list(game.tap("Undo").totals) == ["Cleo", "Ben", "Dag", "Anne"]
    assert list(game.tap("Undo").totals) == ["Anne", "Dag", "Ben", "Cleo"]
    assert list(game.tap("Undo").totals) == ["Anne", "Ben", "Cleo"]
    assert "Seats changed: Cleo, Ben, Dag, Anne" in game.menu("History").text


def test_undoing_the_seats_keeps_someone_who_has_joined_since(game, guest):
    reseat(game, "Anne", "Cleo")
    join(guest, "Dag", "Cleo")
    assert list(game.to_table().tap("Undo").totals) == ["Anne", "Ben", "Cleo", "Dag"]


def test_a_leaver_needs_no_seat_and_passes_the_deal_on_as_before(phone):
    phone.start(4).play("Ben", Anne="2", Cleo="3", Dag="4").menu(
        "Players", "Anne", "Leave the game"
    )
    assert list(reseat(phone, "Dag", "Cleo").totals) == ["Dag", "Cleo", "Anne", "Ben"]
    assert phone.deal.startswith("Hand 2 · Ben deals")


def test_the_rematch_has_the_new_seats(game):
    reseat(game, "Anne", "Cleo").menu("End the game now").tap("Rematch")
    assert list(game.totals) == ["Anne", "Cleo", "Ben"]
    assert game.deal.startswith("Hand 1 · Cleo deals")


def test_partners_stay_opposite_each_other(phone):
    phone.start(4, game="Canasta").menu("Players", "Change the seats", "Anne")
    assert phone.offers == ["Players", "Ben", "Dag", "Start over"]
    assert phone.tap("Dag", "Save the seats").deal.endswith("Dag starts")
    phone.send(f"{phone.table}/players/order", {"order": "0-2-1-3"})
    assert phone.notices == ["Partners stay partners, so the teams must sit in turn."]
    phone.menu("End the game now").tap("Rematch")
    assert list(phone.totals) == ["Anne & Cleo", "Dag & Ben"]


def test_an_order_that_misses_a_newcomer_is_refused(game, guest):
    guest.menu("Players", "Change the seats", "Anne", "Cleo")
    join(game, "Dag", "Cleo")
    assert guest.tap("Save the seats").notices == [
        "The players have changed. Give each of them a seat."
    ]


@pytest.mark.parametrize("order", ["0-0", "7", "x", "0-", "²"])
def test_a_spoiled_address_starts_over(game, order):
    assert "Begin with anyone" in game.open(f"{game.table}/players/order?order={order}").text
