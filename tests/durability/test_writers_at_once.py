"""Sixteen phones write to one game at the same moment: nothing is lost and nothing doubled."""

import pytest

from tests.durability.hosting import WRITERS, at_once


@pytest.fixture
def game(host):
    return host.new_game()


def only_winner(answers):
    """The one writer who was answered 200, where all others were told of a conflict."""
    statuses = [status for status, _ in answers]
    assert sorted(statuses) == [200] + [409] * (WRITERS - 1)
    return statuses.index(200)


def test_one_request_sent_many_times_is_stored_once(game):
    answers = at_once(lambda writer: game.add(17, None, "same", writer))
    assert {(status, sheet["hand_id"], sheet["agreed"]) for status, sheet in answers} == {
        (200, 1, False)
    }
    game.check([17], changes=1)


def test_one_key_with_different_hands_stores_one(game):
    winner = only_winner(at_once(lambda writer: game.add(10 + writer, None, "same", writer)))
    game.check([10 + winner], changes=1)


def test_phones_that_agree_store_one_hand_and_the_others_are_told(game):
    answers = at_once(lambda writer: game.add(17, None, f"key-{writer}", writer))
    assert {(status, sheet["hand_id"]) for status, sheet in answers} == {(200, 1)}
    assert [sheet["agreed"] for _, sheet in answers].count(False) == 1
    game.check([17], changes=1)


def test_phones_that_disagree_store_one_hand_and_the_others_see_it(game):
    answers = at_once(lambda writer: game.add(10 + writer, None, f"key-{writer}", writer))
    points = 10 + only_winner(answers)
    for refusal in (body for status, body in answers if status == 409):
        assert [row["points"] for row in refusal["sheet"]["hands"]] == [[points, 0]]
    game.check([points], changes=1)


def test_phones_that_add_theirs_as_the_next_hand_all_get_in(game):
    def insist(writer):
        after = None
        for _ in range(WRITERS):  # Each conflict means that another writer got in.
            status, body = game.add(10 + writer, after, f"key-{writer}", writer)
            if status != 409:
                break
            after = body["sheet"]["hands"][-1]["id"]
        assert status == 200, body
        return body["hand_id"], 10 + writer

    stored = dict(at_once(insist))
    game.check([stored[hand_id] for hand_id in range(1, WRITERS + 1)], changes=WRITERS)


def test_corrections_of_different_hands_all_count(game):
    for played in range(WRITERS):
        game.add(5, played or None, f"hand-{played}")
    answers = at_once(
        lambda writer: game.correct(writer + 1, 10 + writer, WRITERS, f"key-{writer}", writer)
    )
    assert {status for status, _ in answers} == {200}
    game.check([10 + writer for writer in range(WRITERS)], changes=2 * WRITERS)


def test_of_rival_corrections_of_one_hand_one_counts(game):
    game.add(5, None, "first")
    answers = at_once(lambda writer: game.correct(1, 10 + writer, 1, f"key-{writer}", writer))
    game.check([10 + only_winner(answers)], changes=2)


def test_a_reader_among_writers_never_sees_half_a_change(host, game):
    def write_or_read(writer):
        for played in range(6):
            if writer < 4:
                yield game.add(10, played or None, f"key-{writer}-{played}", writer)
            else:
                yield host.call("GET", game.path, writer=writer)

    for answers in at_once(lambda writer: list(write_or_read(writer))):
        for status, sheet in answers:
            assert status == 200, sheet
            assert sheet["revision"] == len(sheet["hands"]) == sheet["sides"][0]["total"] / 10
    game.check([10] * 6, changes=6)
