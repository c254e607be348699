"""A game in the database, with each action in a transaction of its own, as in a request."""

from dataclasses import dataclass

import pytest

from scorekeeper.problems import Refused
from scorekeeper.rules.setup import read_setup
from scorekeeper.store import clubs
from scorekeeper.store.db import transaction
from scorekeeper.store.game import games, hands, history, records, rematches, seats
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from tests.rules.table import NAMES


def warned_fields(action, *arguments, **keywords):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keywords)
    assert {problem.level for problem in caught.value.problems} == {"warning"}
    return [problem.field for problem in caught.value.problems]


@dataclass(frozen=True)
class StoredGame:
    id: int
    club_id: int

    @classmethod
    def start(cls, players, club_id=None, rules="rummy", **options):
        names = NAMES[:players] if isinstance(players, int) else players
        with transaction():
            setup = read_setup(rules, names, options, 0)
            game = games.start_game(club_id or clubs.create_club(), setup)
        return cls(game.id, game.club_id)

    @property
    def record(self):
        return records.load(self.id)

    @property
    def sheet(self):
        return self.record.sheet

    @property
    def revision(self):
        return self.record.revision

    def do(self, action, *arguments, phone="mine", key=None, seen=None):
        with transaction():
            return action(self.id, Author(phone, key, seen), *arguments)

    def add(self, hand, after, confirm=False, **author):
        return self.do(hands.add_hand, after, Submission(hand, confirm=confirm), **author)

    def play(self, *played, **author):
        for hand in played:
            self.add(hand, max((row.id for row in self.sheet.rows), default=None), **author)
        return self.sheet

    def correct(self, hand_id, hand, seen=None, confirm=False, **author):
        seen = self.revision if seen is None else seen
        submission = Submission(hand, confirm=confirm)
        return self.do(hands.correct_hand, hand_id, submission, seen=seen, **author)

    def delete(self, hand_id, seen=None, **author):
        seen = self.revision if seen is None else seen
        return self.do(hands.delete_hand, hand_id, seen=seen, **author)

    def undo(self, revision, **author):
        self.do(history.undo, revision, **author)
        return self.sheet

    def join(self, name, behind=0, score=0, confirm=False, **author):
        self.do(seats.join, seats.Newcomer(name, behind, score, confirm), **author)
        return self.sheet

    def presence(self, seat, presence, confirm=False, **author):
        self.do(seats.set_presence, seat, presence, confirm, **author)
        return self.sheet

    def rematch(self):
        with transaction():
            game = games.find_game(self.club_id, rematches.start_rematch(self.id))
        return StoredGame(game.id, self.club_id)
