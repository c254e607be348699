"""Seasons full of odd nights, played both in the store and in a notebook. The tables must agree."""

import io
from collections import Counter
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count, product
from random import Random

import pytest

from scorekeeper.exchange.archive import restore_archive, write_archive
from scorekeeper.league.terms import Ranking
from scorekeeper.problems import Refused
from scorekeeper.store import clock, clubs
from scorekeeper.store.db import transaction
from scorekeeper.store.game import changes, details, hands, records, seats
from scorekeeper.store.game.hands import Submission
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import (
    drafts,
    merges,
    newcomers,
    nights,
    paper,
    results,
    rounds,
    seasons,
    standings,
)
from tests.league import plain_count
from tests.league.plain_count import Chair, Notebook, Side, Table

NIGHTS = 3
ME = Author()
# Between them, every way to give points and to rank, either way to win, and each kind of table.
SEASONS = [
    ({"wins": "highest"}, 2, Ranking(turning_up=1)),
    ({"wins": "lowest"}, 3, Ranking("places", (10, 6, 3), 2, "best", 2)),
    ({"wins": "lowest"}, 4, Ranking("score", (), 0, "average", 2)),
    ({"wins": "highest", "teams": 2}, 4, Ranking("wins", turning_up=1)),
    ({"wins": "lowest", "teams": 2}, 4, Ranking()),
    ({"wins": "highest"}, 3, Ranking(rank_by="average", nights=3)),
]


class Organiser:
    """Does each thing in the store, and notes it in the book. Only the seating is read back."""

    def __init__(self, seed, options, table_size, ranking):
        self.rng, self.teams, self.done = Random(seed), options.get("teams"), Counter()
        self.book = Notebook(options["wins"] == "lowest", **vars(ranking))
        self.ids, self.merged, self.numbers = {}, [], count(1)
        self.now = datetime.fromisoformat("2026-01-01 12:00")
        with transaction():
            self.club_id = clubs.create_club("Club", time_zone="UTC")
            options = {"end": "open", "limit": 500, **options}
            terms = seasons.Terms("Spring", "points", options, table_size, ranking)
            self.season = seasons.create_season(self.club_id, terms)
        for _ in range(7):
            self.newcomer()

    @contextmanager
    def step(self, name):
        with transaction():
            yield
        self.done[name] += 1
        assert table_of(self.season) == plain_count.standings(self.book), f"After: {name}"

    def maybe(self, chance):
        return self.rng.random() < chance

    def score(self):
        return self.rng.randint(-1, 2) * 10  # So few values that ties and noughts are common.

    def newcomer(self):
        name, guest = f"Player {next(self.numbers)}", self.maybe(0.25)
        with transaction():
            self.ids[name] = newcomers.add_players(self.club_id, name, guest, True)[0].id
        if guest:
            self.book.guests.add(name)
        return name

    def sides(self, names):
        teams = self.teams or len(names)
        return [Side([Chair(name) for name in names[team::teams]]) for team in range(teams)]

    def play_night(self):
        self.now += timedelta(days=7)
        with transaction():
            self.night = nights.start_night(self.season, self.now.date())
        for number in (1, 2, 3):
            self.play_round(number)
            for _ in range(2):
                self.rng.choice(self.afterthoughts)()
            if number == 3 or self.maybe(0.3):
                with self.step("close"):
                    rounds.close_night(self.night, ME)
                if number < 3:
                    with self.step("reopen"):
                        if self.maybe(0.5):
                            rounds.reopen_night(self.night)
                        else:
                            self.night = nights.start_night(self.season, self.now.date())
        for _ in range(3):
            self.rng.choice(self.afterthoughts)()

    @property
    def afterthoughts(self):
        return [
            *(self.correct, self.type_in_table, self.type_in_table, self.type_in_extra, self.move),
            *(self.delete_or_restore, self.leave_out, self.merge, self.merge, self.undo_merge),
        ]

    def play_round(self, number):
        while len(self.ids) < 7 or self.maybe(0.3):
            self.newcomer()
        here = self.rng.sample(sorted(self.ids), self.rng.randint(3, 7))
        with transaction():
            came = {self.ids[name] for name in here}
            nights.mark_attendance(self.night, came, nights.attending(self.night) - came)
            drafts.draw(self.night, self.rng)
            plan = drafts.draft_of(self.night)
            games = rounds.start_round(self.night, ME, self.rng)
        day = self.night.held_on
        tables = [
            Table(day, number, self.sides([player.name for player in players]), game.id)
            for players, game in zip(plan.tables.values(), games, strict=True)
        ]
        resting = [player.name for player in plan.sitting_out]
        assert sorted(resting + [name for table in tables for name in table.names]) == sorted(here)
        self.book.tables += tables
        self.book.byes += [(day, number, Chair(name)) for name in resting]
        self.done["bye"] += len(resting)
        with self.step("round"):
            for table_number, table in enumerate(tables, 1):
                self.play_table(table_number, table, here)
                table.finished = True
            rounds.end_round(self.night, ME)

    def play_table(self, number, table, here):
        for hand in range(1, self.rng.choice([0, 1, 2, 2]) + 1):
            playing = [side for side in table.sides if not side.left]
            for side in playing:
                side.hands[hand] = self.score()
            hands.add_hand(table.game_id, ME, hand - 1, submission(table, hand))
            if not self.teams and len(playing) > 2 and self.maybe(0.2):
                leaver = self.rng.choice(playing)
                seats.set_presence(table.game_id, ME, table.sides.index(leaver), "left")
                leaver.left = True
                self.done["leaver"] += 1
            absent = sorted(set(self.ids) - set(here))
            if not self.teams and absent and self.maybe(0.25):
                here.append(name := self.rng.choice(absent))
                rounds.seat_latecomer(self.night, ME, number, seats.Newcomer(name, None, 0, True))
                table.sides.append(Side([Chair(name)], came_late=True))
                self.done["latecomer"] += 1

    def some_table(self, suits):
        """Not one with a name that stays only for a deleted game, as typing it brings it back."""
        tables = [t for t in self.book.tables if suits(t) and set(t.names) <= set(self.ids)]
        return self.rng.choice(tables) if tables else None

    def correct(self):
        if table := self.some_table(lambda table: table.is_scored and not table.deleted):
            author = Author(seen=records.load(table.game_id).revision)
            with self.step("correction"):
                if table.sides[0].paper is not None:
                    results.set_totals(table.game_id, author, self.write_totals(table), (), True)
                    return
                for side in table.sides:
                    if 1 in side.hands:
                        side.hands[1] = self.score()
                hands.correct_hand(table.game_id, author, 1, submission(table, 1))

    def write_totals(self, table):
        for side in table.sides:
            side.paper = self.score()
        return [side.paper for side in table.sides]

    def type_in(self, table, replaces=None):
        """With the sides in any order. The names go round the table, so partners sit apart."""
        self.write_totals(table)
        sides = self.rng.sample(table.sides, len(table.sides))
        names = [side.chairs[i].name for i in range(len(sides[0].chairs)) for side in sides]
        typed = paper.PaperGame(names, [s.paper for s in sides], table.day, (), True, replaces)
        saved = paper.add_result(self.club_id, self.season.id, ME, typed)
        if not table.game_id:
            table.sides, table.game_id = sides, saved.id
        assert saved.id == table.game_id

    def type_in_table(self):
        def is_first_unscored(table):
            same = (t for t in self.book.tables if t.day == table.day and not t.deleted)
            unscored = (t for t in same if set(t.names) == set(table.names) and not t.is_scored)
            return next(unscored, None) is table

        if table := self.some_table(is_first_unscored):
            with self.step("paper for a table"):
                self.type_in(table)
        elif table := self.some_table(lambda t: t.round and t.is_scored and not t.deleted):
            with self.step("paper for a scored table"):
                self.type_in(table, replaces=records.load(table.game_id).uid)

    def day_between_nights(self):
        return self.now.date() - timedelta(days=self.rng.choice([1, 2, 8]))

    def type_in_extra(self):
        names = self.rng.sample(sorted(self.ids), 4)
        table = Table(self.day_between_nights(), None, self.sides(names), finished=True)
        self.book.tables.append(table)
        with self.step("paper"):
            self.type_in(table)

    def move(self):
        if table := self.some_table(lambda table: not table.round and not table.deleted):
            table.day = self.day_between_nights()
            with self.step("move"):
                paper.move_result(table.game_id, ME, table.day, True)

    def delete_or_restore(self):
        deleted = [table for table in self.book.tables if table.deleted]
        table = self.rng.choice(deleted if deleted and self.maybe(0.5) else self.book.tables)
        if table.round:
            table.deleted = not table.deleted
            with self.step("delete" if table.deleted else "restore"):
                changes.set_deleted(table.game_id, ME, table.deleted)

    def leave_out(self):
        if table := self.some_table(lambda table: table.is_scored and not table.deleted):
            table.left_out = not table.left_out
            with self.step("leave out"):
                details.set_counts(table.game_id, ME, not table.left_out)

    def clashes(self, one, other):
        """The pairs of tables at which the two sat at the same time."""
        ones, others = ([t for t in self.book.tables if name in t.names] for name in (one, other))
        return [
            (a, b)
            for a, b in product(ones, others)
            if a is b or (a.round and (a.day, a.round) == (b.day, b.round))
        ]

    def merge(self):
        pairs = [self.rng.sample(sorted(self.ids), 2) for _ in range(6)]
        duplicate, kept = min(pairs, key=lambda pair: len(self.clashes(*pair)))
        clashes, ids = self.clashes(duplicate, kept), (self.ids[duplicate], self.ids[kept])
        if any(not a.deleted and not b.deleted for a, b in clashes):
            with pytest.raises(Refused), transaction():
                merges.merge(self.club_id, *ids)
            self.done["merge refused"] += 1
            return
        book, stays = self.book, [a for a, _ in clashes if a.deleted]
        chairs = [chair for table in book.tables if table not in stays for chair in table.chairs]
        chairs += [chair for _, _, chair in book.byes]
        renamed = {chair: kept for chair in chairs if chair.name == duplicate}
        for table in (b for a, b in clashes if not a.deleted):
            renamed |= {chair: duplicate for chair in table.chairs if chair.name == kept}
        was = {chair: chair.name for chair in renamed}, book.guests & {kept}
        for chair, name in renamed.items():
            chair.name = name
        if duplicate not in book.guests:
            book.guests.discard(kept)
        with self.step("merge"):
            merge_id = merges.merge(self.club_id, *ids).id
        self.merged.append((merge_id, duplicate, self.ids.pop(duplicate), *was))

    def undo_merge(self):
        if self.merged:
            merge_id, duplicate, self.ids[duplicate], names, guests = self.merged.pop()
            for chair, name in names.items():
                chair.name = name
            self.book.guests |= guests
            with self.step("undo a merge"):
                merges.undo(self.club_id, merge_id)


def submission(table, hand):
    sides = [{"points": side.hands[hand]} if hand in side.hands else {} for side in table.sides]
    return Submission({"sides": sides}, confirm=True)


def table_of(season):
    return {
        row.name: (row.rank, row.points, row.games, row.wins, row.difference, row.nights)
        for row in standings.season_standings(season)
    }


def play_season(monkeypatch, seed):
    organiser = Organiser(seed, *SEASONS[seed % len(SEASONS)])
    monkeypatch.setattr(clock, "now", lambda: organiser.now)
    for _ in range(NIGHTS):
        organiser.play_night()
    write_archive(organiser.club_id, archive := io.BytesIO())
    (restored,) = seasons.all_seasons(restore_archive(archive.getvalue()))
    assert table_of(restored) == plain_count.standings(organiser.book)
    return organiser.done


def test_the_standings_agree_with_a_plain_count_after_every_step(context, monkeypatch):
    done = sum((play_season(monkeypatch, seed) for seed in range(len(SEASONS))), Counter())
    assert set(done) == {
        *("round", "bye", "latecomer", "leaver", "close", "reopen", "correction", "leave out"),
        *("paper", "paper for a table", "paper for a scored table", "move", "delete", "restore"),
        *("merge", "merge refused", "undo a merge"),
    }
