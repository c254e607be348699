"""Starting games, listing them, and finding them by player, game and date."""

import random
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby

from sqlalchemy import ColumnElement, exists, func, select, update

from scorekeeper.rules.log import Log
from scorekeeper.rules.setup import Setup
from scorekeeper.rules.sheet import replay
from scorekeeper.store import clock, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.game.kinds import kinds_by_name, known_keys
from scorekeeper.store.links import Role, make_link
from scorekeeper.store.models import Game, ImportedGame, Player, Seat
from scorekeeper.store.players import players_named, read_player_names
from scorekeeper.values import name_key

# The games that standings and statistics are made of.
COUNTED = Game.finished & Game.counts & ~Game.deleted
ORDER_OF_PLAY = (Game.played_on, Game.id)
# For what is called the latest: an imported game with no date is old, whenever it came in.
OLDEST_FIRST = (Game.dated, *ORDER_OF_PLAY)
# What games must share for their points to be compared.
SCORING = (Game.rules, Game.variant_key, Game.lowest_wins)


@dataclass(frozen=True)
class GameSummary:
    """A game as a list shows it, from the caches alone."""

    game: Game
    seats: list[tuple[str, Seat]]

    @property
    def sides(self) -> list[tuple[str, Seat]]:
        """As `seats`, but with partners as one."""
        partners = groupby(
            sorted(self.seats, key=lambda pair: pair[1].side), lambda pair: pair[1].side
        )
        sides = (list(seats) for _, seats in partners)
        return [(" & ".join(name for name, _ in seats), seats[0][1]) for seats in sides]


def new_uid() -> str:
    return secrets.token_hex(8)


def start_game(
    club_id: int, setup: Setup, uid: str | None = None, began: datetime | None = None
) -> Game:
    """A game with its own links. Giving the `uid` makes a repeated request harmless."""
    players = players_named(club_id, read_player_names(club_id, setup.names))
    if uid and (game := find_game(club_id, uid)):
        return game
    game = add_game(club_id, setup, players, uid or new_uid(), began=began)
    make_link(club_id, Role.SCORE, game.series)
    make_link(club_id, Role.VIEW, game.series)
    return game


def revise(which: ColumnElement[bool], **columns: object) -> None:
    """Change columns outside the games' logs, and raise the revisions so that pages refresh."""
    records.lock_games(which)
    db.session.execute(update(Game).where(which).values(revision=Game.revision + 1, **columns))


def add_game(
    club_id: int,
    setup: Setup,
    players: Sequence[Player],
    uid: str,
    series: str | None = None,
    began: datetime | None = None,
) -> Game:
    """A game without links. It is reached through those of its `series`."""
    if setup.first_dealer is None:
        setup = replace(setup, first_dealer=random.randrange(len(players)))
    sheet = replay(setup, Log())
    game = Game(
        club_id=club_id,
        uid=uid,
        series=series or uid,
        played_on=time_zones.day_in(club_id, began) if began else time_zones.today_in(club_id),
        changed_at=clock.now(),
        **records.game_columns(sheet),
    )
    db.session.add(game)
    db.session.flush()
    caches = records.seat_caches(sheet)
    db.session.add_all(
        Seat(game_id=game.id, number=number, player_id=player.id, **caches[number])
        for number, player in enumerate(players)
    )
    return game


def find_game(club_id: int, uid: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.club_id == club_id, Game.uid == uid))


def lately_played(club_ids: Sequence[int], most: int) -> list[tuple[str, str]]:
    """The rules and variant of each kind of game that these clubs play, the latest first.

    Imported games that are called Rummy are left out, or they would be taken for Rummy itself.
    """
    imported = exists().where(ImportedGame.game_id == Game.id, ImportedGame.made)
    namesake = Game.variant_key.in_(known_keys()) & imported
    query = (
        select(Game.rules, func.min(Game.variant))
        .where(Game.club_id.in_(club_ids), ~Game.deleted, ~namesake)
        .group_by(Game.rules, Game.variant_key)
        .order_by(func.max(Game.played_on).desc(), func.max(Game.id).desc())
        .limit(most)
    )
    return [(rules, variant) for rules, variant in db.session.execute(query)]


def last_game(club_id: int, rules: str, variant: str) -> Game | None:
    """The last casual game of this kind. League tables are skipped: a season set their rules."""
    return db.session.scalar(
        select(Game)
        .where(Game.club_id == club_id, Game.night_id.is_(None))
        .where(Game.rules == rules, Game.variant_key == name_key(variant))
        .order_by(Game.id.desc())
        .limit(1)
    )


def recent_games(club_id: int, most: int) -> list[GameSummary]:
    """The club's latest casual games, unfinished ones first."""
    return _latest((Game.club_id == club_id) & Game.night_id.is_(None) & ~Game.deleted, most)


def deleted_games(club_ids: Sequence[int], most: int) -> list[GameSummary]:
    return _latest(Game.club_id.in_(club_ids) & Game.deleted, most)


def _latest(which: ColumnElement[bool], most: int) -> list[GameSummary]:
    latest = select(Game).where(which).order_by(Game.finished, Game.changed_at.desc()).limit(most)
    return summarise(db.session.scalars(latest))


def summarise(games: Iterable[Game]) -> list[GameSummary]:
    summaries = {game.id: GameSummary(game, []) for game in games}
    seats = select(Player.name, Seat).join(Player).where(Seat.game_id.in_(summaries))
    for name, seat in db.session.execute(seats.order_by(Seat.number)):
        summaries[seat.game_id].seats.append((name, seat))
    return list(summaries.values())


@dataclass(frozen=True)
class Search:
    club_id: int
    player_id: int | None = None
    rules: str | None = None
    first_day: date | None = None
    last_day: date | None = None


def count_games(search: Search) -> int:
    return db.session.scalars(select(func.count(Game.id)).where(_matches(search))).one()


def find_games(search: Search, skip: int, most: int) -> list[GameSummary]:
    """The newest first."""
    newest = [column.desc() for column in ORDER_OF_PLAY]
    # Sorting ids rather than whole rows keeps the last page nearly as quick as the first.
    ids = select(Game.id).where(_matches(search)).order_by(*newest).offset(skip).limit(most)
    return summarise(db.session.scalars(select(Game).where(Game.id.in_(ids)).order_by(*newest)))


def _matches(search: Search) -> ColumnElement[bool]:
    which = (Game.club_id == search.club_id) & ~Game.deleted
    if search.player_id:
        which &= Game.id.in_(select(Seat.game_id).where(Seat.player_id == search.player_id))
    if search.rules:
        which &= (Game.rules == search.rules) | Game.variant_key.in_(kinds_by_name(search.rules))
    if search.first_day:
        which &= Game.played_on >= search.first_day
    if search.last_day:
        which &= Game.played_on <= search.last_day
    return which
