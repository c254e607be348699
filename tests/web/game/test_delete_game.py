def test_a_deleted_game_can_be_restored_at_once(game):
    game.play("Ben", Anne="K", Cleo="7").menu("Delete the game").resend()
    assert game.heading == "Deleted game"
    assert game.tap("Restore").resend().totals["Ben"] == 17


def test_a_deleted_game_leaves_the_list_and_can_be_restored_from_the_start_page(game):
    game.menu("Delete the game", "To the start page")
    assert "Anne 0" not in game.text
    assert (
        game.tap("Menu", "Find earlier games", "Deleted games", "Anne", "Restore").heading
        == "Rummy to 100"
    )
    assert "Deleted games" not in game.open("/earlier-games").offers


def test_a_guest_can_neither_delete_nor_restore(game, guest):
    assert "Delete the game" not in guest.menu().offers
    assert guest.send(*game.menu().submission("Delete the game")).status == 403
    assert guest.send(*game.tap("Delete the game").submission("Restore")).status == 404
    assert game.reload().heading == "Deleted game"


def test_a_guest_cannot_delete_it_again_by_undoing_the_restoring(game, guest):
    game.menu("Delete the game", "Restore")
    assert guest.send(*game.submission("Undo the last change")).status == 403


def test_other_phones_are_told_and_can_add_nothing(game, guest):
    guest.enter("Ben", Anne="K", Cleo="7")
    game.menu("Delete the game")
    assert guest.tap("Save").notices == [
        "This game was deleted. Whoever started it can restore it."
    ]
    assert "Anne" not in guest.tap("To the start page").text
    assert game.tap("Restore").sheet == []
