"""A simulated club, whose weekly nights are run through the store as an organiser would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from random import Random

from scorekeeper.cli.demo.hands import made_up_hand
from scorekeeper.league.ranking import Ranking
from scorekeeper.league.seating import table_sizes
from scorekeeper.problems import Refused
from scorekeeper.rules.games.rummy import RUMMY
from scorekeeper.rules.options import Options
from scorekeeper.store import clock, clubs, players
from scorekeeper.store.db import db, transaction
from scorekeeper.store.game import hands
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import drafts, nights, rounds, seasons
from scorekeeper.store.models import Club, Season

CLUB_NAME = "Simulated club"
HANDS_A_GAME = 4  # At a full table, everyone deals once.
TABLE_SIZE = 4
ROUNDS_A_NIGHT = 3
NIGHTS_A_SEASON = 13

# Each player's skill, and how likely they are to come.
PLAYERS = {
    "Anne": (1.5, 0.9),
    "Björn": (1.35, 0.85),
    "Cleo": (1.3, 0.95),
    "Dag": (1.2, 0.7),
    "Elif": (1.15, 0.9),
    "Farid": (1.1, 0.85),
    "Greta": (1.05, 0.95),
    "Hugo": (1.0, 0.8),
    "Ines": (1.0, 0.9),
    "Jonas": (0.95, 0.6),
    "Karin": (0.9, 0.95),
    "Leo": (0.85, 0.85),
    "Maja": (0.8, 0.9),
    "Nils": (0.75, 0.8),
    "Åsa": (0.7, 0.9),
    "Otto": (0.9, 0.35),
}
GUEST = "Otto"


@dataclass(frozen=True)
class Evening:
    day: date
    present: Sequence[str]
    rounds: int


def found_club() -> Club:
    """Its name says that it is simulated, wherever it is shown."""
    names = (CLUB_NAME if number == 1 else f"{CLUB_NAME} {number}" for number in count(1))
    while True:
        try:
            with transaction():
                club_id = clubs.create_named_club(next(names))
                for player in players.players_named(club_id, list(PLAYERS)):
                    player.guest = player.name == GUEST
                return db.session.get_one(Club, club_id)
        except Refused:  # An earlier demo has that name.
            continue


def play_nights(club: Club, games: int, rng: Random) -> Iterator[int]:
    """Yields each night's number of games. It commits each night, so a server need not wait."""
    evenings = _plan(games, rng)
    season_count = max(1, round(len(evenings) / NIGHTS_A_SEASON))
    for number in range(season_count):
        options: Options = {"end": "hands", "limit": HANDS_A_GAME}
        terms = seasons.Terms(f"Season {number + 1}", RUMMY.key, options, TABLE_SIZE, Ranking())
        with transaction():
            season = seasons.create_season(club.id, terms)
        first, last = (len(evenings) * edge // season_count for edge in (number, number + 1))
        for evening in evenings[first:last]:
            with transaction():
                played = _play(season, evening, evening is evenings[-1], rng)
            yield played


def _plan(games: int, rng: Random) -> list[Evening]:
    """Backwards from tonight, which is in its second round, until the games are used up."""
    evenings: list[Evening] = []
    while games:
        keen = [name for name, (_, chance) in PLAYERS.items() if rng.random() < chance]
        present = (keen if len(keen) >= TABLE_SIZE else list(PLAYERS))[: games * TABLE_SIZE]
        tables = len(table_sizes(len(present), TABLE_SIZE, RUMMY.players))
        played = min(ROUNDS_A_NIGHT if evenings else 2, games // tables)
        evenings.append(Evening(clock.today() - timedelta(weeks=len(evenings)), present, played))
        games -= played * tables
    return evenings[::-1]


def _play(season: Season, evening: Evening, is_tonight: bool, rng: Random) -> int:
    night = nights.start_night(season, evening.day)
    present = players.players_named(season.club_id, evening.present)
    nights.mark_attendance(night, [player.id for player in present])
    games = 0
    for number in range(1, evening.rounds + 1):
        drafts.draw(night, rng)
        started = rounds.start_round(night, Author(), rng)
        in_play = is_tonight and number == evening.rounds
        for game, table in zip(started, drafts.plan_of(night, number).tables.values(), strict=True):
            skills = [PLAYERS[player.name][0] for player in table]
            so_far = rng.randrange(1, HANDS_A_GAME) if in_play else HANDS_A_GAME
            hands.add_hands(game.id, [made_up_hand(skills, rng) for _ in range(so_far)])
        games += len(started)
    if not is_tonight:
        rounds.close_night(night, Author())
    return games
