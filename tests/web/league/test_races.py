"""Two requests at once. The first pauses when it has its first lock, until the second wants one.

That is the moment at which two lock orders deadlock, and at which what the second has read goes
stale. RACES=all tries every pair, which takes minutes.
"""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import product
from random import Random
from threading import Event, local

import pytest
from sqlalchemy import event, select

from scorekeeper.store import clock, links
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import games, rematches
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import cards, drafts, nights, rounds, seasons
from scorekeeper.store.models import Game
from scorekeeper.store.players import players_named
from tests.league.results import League

TAKES_A_LOCK = re.compile(r"^(BEGIN IMMEDIATE|INSERT|UPDATE|DELETE)|FOR (NO KEY )?UPDATE")
HAND = {"out": 0, "sides": [{}, {"left": 10}, {"left": 7}]}


class Club:
    """A casual game with its rematch, an empty season, and a night in round 2 with 3 seated."""

    def __init__(self, app, with_rounds):
        with app.app_context():
            league = League()
            self.home, self.season, self.id = league.home, league.season.id, league.club_id
            self.casual = league.game({"Anne": 5, "Ben": 0}).uid
            with transaction():
                self.rematch = rematches.start_rematch(games.find_game(self.id, self.casual).id)
                names = ["Anne", "Ben", "Cleo", "Dag", "Eva"]
                self.players = {each.name: each.id for each in players_named(self.id, names)}
                night = nights.start_night(league.season, clock.today())
                self.uids = self._play(night) if with_rounds else ["none", "none"]
                terms = replace(seasons.terms_of(league.season), name="Spring")
                self.empty_season = seasons.create_season(self.id, terms).id
            self.night, self.edition = night, cards.edition(self.id)
            self.table = links.tokens(self.id, cards.series_at(night, 1)).get("score")
            self.phones = [app.test_client(), app.test_client()]
            admin_link = league.admin_link
        for phone in self.phones:
            phone.get(admin_link)

    def _play(self, night):
        seated, uids = list(self.players.values())[:3], []
        nights.mark_attendance(night, seated)
        for _ in range(2):
            drafts.draw(night, Random(0), seated)
            uids += [game.uid for game in rounds.start_round(night, Author(), Random(0))]
        drafts.draw(night, Random(0), seated)
        return uids

    def requests(self):
        """By name, an address and what to send to it."""
        home, ids, night = self.home, self.players, f"{self.home}/nights/{self.night.id}"
        game, seen = home.replace("/c/", "/g/"), {"revision": self.night.revision}
        table, paper = f"{game}/{self.uids[1]}", f"{home}/seasons/%s/paper"
        result = {"key": "p", "players.0": "Dag", "players.1": "Eva", "totals.0": 9, "totals.1": 0}
        door = {**seen, "round": self.night.rounds + 1, f"player.{ids['Dag']}": "on"}
        yesterday = str(clock.today() - timedelta(days=1))
        return {
            "save": (f"/api/g/{self.table}/{self.uids[1]}/hands", {"key": "h", "hand": HAND}),
            "reopen round 1": (f"{game}/{self.uids[0]}/reopen", {}),
            "door": (f"{night}/door", door),
            "latecomer": (f"{night}/latecomer", {"name": "Eva", "table": 1}),
            "start round": (f"{night}/start", seen),
            "call time": (f"{night}/time", seen),
            "take back": (f"{night}/take-back", seen),
            "close": (f"{night}/close", seen),
            "cancel": (f"{night}/cancel", seen),
            "paper": (paper % self.season, {**result, "night": self.night.id}),
            "paper in spring": (paper % self.empty_season, {**result, "date": yesterday}),
            "merge": (f"{home}/roster/{ids['Cleo']}/merge", {"into": ids["Eva"]}),
            "rename": (f"{home}/roster/{ids['Anne']}", {"name": "Anna"}),
            "rename at a table": (f"{table}/players/0", {"name": "ANNE"}),
            "join": (f"{table}/players/new", {"key": "j", "name": "Dag", "behind": 0}),
            "delete a table": (f"{table}/delete", {}),
            "reopen a casual game": (f"{game}/{self.casual}/reopen", {}),
            "rename in its rematch": (f"{game}/{self.rematch}/players/1", {"name": "BEN"}),
            "rematch": (f"{game}/{self.casual}/rematch", {}),
            "put in spring": (f"{game}/{self.casual}/season", {"season": self.empty_season}),
            "delete spring": (f"{home}/terms/{self.empty_season}/delete", {}),
            "replace cards": (f"{home}/cards/replace", {"edition": self.edition}),
            "delete the club": (f"{home}/settings/delete", {"word": "Thursday Rummy"}),
        }


AT_A_NIGHT = ["door", "latecomer", "start round", "close"]
PAIRS = [
    *product(["save"], ["take back", "delete the club", "close", "merge", "rename at a table"]),
    *product(["merge", "rename"], AT_A_NIGHT),
    *product(["delete spring"], ["paper in spring", "put in spring"]),
    *product(["close"], ["rename at a table", "join", "reopen round 1", "delete a table"]),
    *product(["rename"], ["rematch", "join"]),
    *product(["delete the club"], ["start round", "paper", "replace cards"]),
    ("cancel", "paper"),
    ("reopen a casual game", "rename in its rematch"),
]
EVERY_PAIR = list(product(dict.fromkeys(sum(PAIRS, ("call time",))), repeat=2))
TRIED = EVERY_PAIR if os.environ.get("RACES") == "all" else PAIRS + [p[::-1] for p in PAIRS]


def at_once(app, first, second):
    """The answers of these two functions."""
    first_has, second_wants, second_has, own = Event(), Event(), Event(), local()

    def before(_connection, _cursor, statement, *_):
        if not own.is_first and TAKES_A_LOCK.search(statement):
            second_wants.set()

    def after(_connection, _cursor, statement, *_):
        if not TAKES_A_LOCK.search(statement):
            return
        if not own.is_first:
            second_has.set()
        elif not first_has.is_set():
            first_has.set()
            second_wants.wait(10)
            second_has.wait(0.03)  # In vain, if they want the same.

    def run(is_first, send):
        own.is_first = is_first
        try:
            assert is_first or first_has.wait(10)
            return send()
        finally:
            (first_has if is_first else second_wants).set()

    with app.app_context():
        engine = db.engine
    listeners = [("before_cursor_execute", before), ("after_cursor_execute", after)]
    for listener in listeners:
        event.listen(engine, *listener)
    try:
        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(run, (True, False), (first, second)))
    finally:
        for listener in listeners:
            event.remove(engine, *listener)


@pytest.mark.parametrize("pair", TRIED, ids=", then ".join)
def test_one_is_done_and_the_other_is_done_or_refused(app, pair):
    club = Club(app, with_rounds="cancel" not in pair)
    requests = club.requests()

    def sender(phone, name):
        address, body = requests[name]
        return lambda: phone.post(address, **{"json" if name == "save" else "data": body})

    answers = at_once(app, *map(sender, club.phones, pair))
    statuses = [answer.status_code for answer in answers]
    assert set(statuses) <= {200, 303, 404, 409, 422}
    # With no rounds there is no table, so much else is refused even on its own.
    assert {200, 303} & set(statuses) or ("cancel" in pair and "paper" not in pair)
    if "save" in pair and "delete the club" not in pair:
        was_saved = any(n == "save" and s == 200 for n, s in zip(pair, statuses, strict=True))
        with app.app_context():
            hands = db.session.scalar(select(Game.hands).where(Game.uid == club.uids[1]))
        assert (hands or 0) == was_saved
