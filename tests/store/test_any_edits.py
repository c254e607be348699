"""Whatever is done to a game, its caches equal a replay and it stays playable."""

from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from scorekeeper.rules.hand import show_hand
from scorekeeper.rules.problems import Refused
from scorekeeper.rules.reading import read_hand
from scorekeeper.store import changes, seats
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.models import Game, Seat
from tests.rules.table import NAMES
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
    name = random.choice([*NAMES, "ANNE"])
    end = random.choice([("target", 30), ("target", 200), ("hands", 3), ("open", None)])
    confirm = random.random() < 0.8
    actions = [
        *[lambda: game.add(hand, sheet.next_hand_id - 1, confirm, **by)] * 4,
        *[lambda: game.undo(revision, **by)] * 4,
        lambda: game.add(hand, hand_id - 1, confirm, **by),
        lambda: game.correct(hand_id, hand, revision, confirm, **by),
        lambda: game.delete(hand_id, revision, **by),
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


def check_caches(record):
    sheet = record.sheet
    results = select(Seat.total, Seat.place).where(Seat.game_id == record.id).order_by(Seat.number)
    assert db.session.execute(results).all() == list(zip(sheet.totals, sheet.places, strict=True))
    status = select(Game.hands, Game.finished).where(Game.id == record.id)
    assert db.session.execute(status).one() == (sheet.played, sheet.finished)


def check_playable(sheet):
    seating = sheet.seating
    assert 2 <= len(seating.playing) <= len(seating.staying) <= 5 + sheet.options["decks"]
    assert sheet.finished or {sheet.next.dealer, sheet.next.starts} <= set(seating.playing)
    for row in sheet.rows:
        assert read_hand(sheet, show_hand(row.hand), "sv", replaces=row).points == row.points


@settings(max_examples=30)
@given(
    players=st.integers(2, 7),
    scoring=st.sampled_from(["collect", "penalty"]),
    random=st.randoms(use_true_random=True),
)
def test_any_series_of_edits_leaves_the_caches_equal_to_a_replay(context, players, scoring, random):
    game = StoredGame.start(players, limit=150, scoring=scoring)
    for _ in range(40):
        edit(game, random)
        record = game.record
        check_caches(record)
        check_playable(record.sheet)
