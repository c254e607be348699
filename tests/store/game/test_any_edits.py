"""Whatever is done to a game, its caches and kept sheet equal a replay, and it stays playable."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
from cachetools import LRUCache
from sqlalchemy import select

from scorekeeper.problems import Refused
from scorekeeper.rules.hand import show_hand
from scorekeeper.rules.reading import read_hand
from scorekeeper.rules.tally import WHOLE_SHARE
from scorekeeper.store.db import db, transaction
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.game import changes, hands, history, records, seats
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.models import Game, Seat
from tests.rules.table import NAMES, hand
from tests.store.stored_game import StoredGame


def some_hand(sheet, random):
    playing = sheet.seating.playing_sides
    sides = [{} for _ in sheet.totals]
    out = random.choice(playing)
    for side in set(playing) - {out}:
        sides[side]["left"] = random.choice([0, 10, 10, 25, "K♥ 7♠", "ace, joker"])
    if random.random() < 0.2:
        random.choice(sides)["adjust"] = random.choice([-10, 60])
    flags = {name: random.random() < 0.15 for name in ("void", "going_rummy")}
    return {"out": out, "sides": sides, **flags}


def edit(game, random):
    """One action, usually a sensible one, and now and then stale or under a used key."""
    record = game.record
    sheet = record.sheet
    by = {"key": random.choice([None] * 8 + ["a", "b"])}
    seat = random.randrange(len(sheet.totals) + 1)
    hand, hand_id = some_hand(sheet, random), random.randint(1, sheet.next_hand_id)
    revision = max(record.revision - random.choice([0, 0, 0, 1, 2, 3, 5]), 0)
    old = random.randint(0, record.revision)
    name = random.choice([*NAMES, "ANNE"])
    end = random.choice([("target", 30), ("target", 200), ("hands", 3), ("open", None)])
    confirm = random.random() < 0.8
    actions = [
        *[lambda: game.add(hand, sheet.next_hand_id - 1, confirm, **by)] * 5,
        *[lambda: game.undo(revision, **by)] * 3,
        *[lambda: game.correct(hand_id, hand, revision, confirm, **by)] * 2,
        lambda: game.add(hand, hand_id - 1, confirm, **by),
        lambda: game.delete(hand_id, revision, **by),
        lambda: game.do(history.restore, old, confirm, seen=revision, **by),
        lambda: game.join(name, seat, random.choice([0, 20]), confirm, **by),
        lambda: game.presence(seat, random.choice(["resting", "left"]), **by),
        lambda: game.presence(seat, "playing", confirm, **by),
        lambda: game.do(seats.fix_name, seat, name, **by),
        lambda: game.do(changes.choose_dealer, seat, **by),
        lambda: game.do(changes.change_end, *end, confirm, **by),
        lambda: game.do(random.choice([changes.end_game, *[changes.reopen_game] * 2]), **by),
        lambda: game.do(changes.set_deleted, confirm, **by),
        game.rematch,
    ]
    try:
        random.choice(actions)()
    except (Refused, Conflict, Missing):
        assert game.record == record


def roll_back_a_hand(game, random):
    """The hand is loaded, and so kept, before it is lost."""
    sheet = game.sheet
    submission = Submission(some_hand(sheet, random), confirm=True)
    with suppress(Refused, Conflict), transaction():
        hands.add_hand(game.id, Author(), sheet.last_hand_id, submission)
        assert len(game.sheet.rows) == len(sheet.rows) + 1
        raise Refused


def as_another_process(monkeypatch, action, *arguments):
    """The kept sheets are all that two processes do not share."""
    with monkeypatch.context() as patched:
        patched.setattr(records, "_kept", LRUCache(10))
        action(*arguments)


def expected_seat(sheet, side):
    """Worked out from the rows, by the definitions in the docs."""
    place, others = sheet.places[side], [p for s, p in enumerate(sheet.places) if s != side]
    # Whoever has no result is nobody's opponent.
    rivals = [sheet.places[other] for other in sheet.placed if other != side]
    beaten = sum(Fraction(1, 2) if other == place else other > place for other in rivals)
    played = [r for r in sheet.rows if r.counted and not r.hand.void and side in r.hand.playing]
    won = [row for row in played if row.hand.out == side]
    return {
        "total": sum(row.points[side] for row in sheet.rows if row.counted),
        "place": place,
        "tied": 1 + others.count(place),
        "share": beaten * WHOLE_SHARE / len(rivals) if side in sheet.placed else 0,
        "hands": len(played),
        "hands_won": len(won),
        "rummies": sum("going_rummy" in row.hand.facts for row in won),
        "left_hands": len(played) - len(won),
    }


def check_caches(game_id, sheet):
    seats = select(Seat.__table__).where(Seat.game_id == game_id).order_by(Seat.number)
    rows = db.session.execute(seats).mappings()
    for side, row in zip(range(len(sheet.totals)), rows, strict=True):
        expected = expected_seat(sheet, side)
        assert {name: row[name] for name in expected} == expected
    status = select(Game.hands, Game.finished).where(Game.id == game_id)
    assert db.session.execute(status).one() == (sheet.played, sheet.finished)


def check_playable(sheet):
    seating = sheet.seating
    assert 2 <= len(seating.playing) <= len(seating.staying) <= 5 + sheet.options["decks"]
    assert sheet.finished or {sheet.next.dealer, sheet.next.starts} <= set(seating.playing)
    for row in sheet.rows:
        assert read_hand(sheet, show_hand(row.hand), "sv", replaces=row).points == row.points


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("scoring", ["collect", "penalty"])
def test_any_series_of_edits_leaves_the_caches_equal_to_a_replay(
    context, monkeypatch, players, scoring
):
    random = Random(f"{players} {scoring}")
    game = StoredGame.start(players, limit=400, scoring=scoring)
    game.play(*(some_hand(game.sheet, random) for _ in range(3)), confirm=True)
    for _ in range(50):
        if random.random() < 0.2:
            roll_back_a_hand(game, random)
        if random.random() < 0.3:
            as_another_process(monkeypatch, edit, game, random)
        else:
            edit(game, random)
        kept, (replayed,) = game.record, records.load_many([game.id])
        assert (kept, kept.sheet) == (replayed, replayed.sheet)
        check_caches(game.id, replayed.sheet)
        check_playable(kept.sheet)
    stored = Counter(entry.kind for entry in game.record.log.entries)
    assert stored["hand"] > 3
    assert len(stored) >= 3


def test_a_kept_sheet_is_dropped_when_only_an_earlier_entry_differs(game, monkeypatch):
    """As when an archive is edited, and restored under the id of its deleted twin."""
    monkeypatch.setattr("scorekeeper.store.clock.now", lambda now=game.record.changed_at: now)
    with suppress(Refused), transaction():
        hands.add_hands(game.id, [hand(None, 1, 1), hand(None, 5, 5)])
        assert game.sheet.totals == (12, 0, 0)
        raise Refused

    def add_others():
        with transaction():
            hands.add_hands(game.id, [hand(None, 2, 2), hand(None, 5, 5)])

    as_another_process(monkeypatch, add_others)
    assert game.sheet.totals == (14, 0, 0)
