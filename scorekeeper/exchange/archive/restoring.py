"""Making a new club from an archive that has been checked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from msgspec import structs
from sqlalchemy import select

from scorekeeper.exchange.archive.checking import CheckedClub, check_archive
from scorekeeper.store import clubs
from scorekeeper.store.db import db
from scorekeeper.store.game.games import find_game
from scorekeeper.store.game.records import Columns
from scorekeeper.store.imports import bulk
from scorekeeper.store.imports.hidden_clubs import Writes, hidden_club
from scorekeeper.store.models import (
    Attendance,
    Club,
    Ending,
    FixedPair,
    Night,
    PlannedNight,
    Player,
    SavedRules,
    Schedule,
    Season,
    StandIn,
)
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.values import name_key

Ids = Mapping[int | None, int]  # From a place in the archive's list to the row's id.


class RestoredBefore(Exception):
    def __init__(self, club_ids: Sequence[int]) -> None:
        self.club_ids = club_ids


def restore_archive(
    data: bytes, address: str | None = None, key: str | None = None, only_once: bool = False
) -> int:
    """The new club's id. `address` is the visitor's, if a visitor asks.

    A form that is sent again, with the same `key` and archive, gets the club that it has made.
    """
    club = check_archive(data)
    request = fingerprint_of(club.digest, key) if key else None

    def made_already() -> int | None:
        # In this order, or a double tap that finishes between the two would count as a copy.
        copies = clubs.restored_from(club.digest)
        club_id = clubs.club_founded_by(request)
        if copies and only_once and not club_id:
            raise RestoredBefore(copies)
        return club_id

    return made_already() or restore_club(club, made_already, address, request)


def restore_club(
    club: CheckedClub,
    last_check: Callable[[], int | None],
    address: str | None = None,
    request: str | None = None,
) -> int:
    """Whole or not at all, in transactions of its own.

    `last_check` is made in the last one. It may refuse, or give a club to return instead.
    """
    with hidden_club() as hidden:
        hidden.write(_writes(hidden.id, club))
        with hidden.step():
            clubs.lock_founding()
            if club_id := last_check():
                return club_id
            row = db.session.get_one(Club, hidden.id)
            row.round_minutes = club.round_minutes
            row.archive, row.founding_request = club.digest, request
            return clubs.create_club(club.name, address, club.time_zone, hidden.id)


def _writes(club_id: int, club: CheckedClub) -> Writes:
    roster = (
        {"club_id": club_id, "key": key, **structs.asdict(p)} for key, p in club.players.items()
    )
    yield from bulk.add_rows(Player, roster)
    saved = ({"club_id": club_id, **structs.asdict(each)} for each in club.saved_rules)
    yield from bulk.add_rows(SavedRules, saved)
    if club.schedule:
        yield from bulk.add_rows(Schedule, [{"club_id": club_id, **structs.asdict(club.schedule)}])
    planned = ({"club_id": club_id, **structs.asdict(each)} for each in club.planned_nights)
    yield from bulk.add_rows(PlannedNight, planned)
    seasons = ({"club_id": club_id, **asdict(terms)} for terms in club.seasons)
    yield from bulk.add_rows(Season, seasons)
    season_ids = _ids(Season, club_id)
    yield from bulk.add_rows(Night, _nights(club_id, club, season_ids))
    night_ids = _ids(Night, club_id)
    player_ids = bulk.player_ids_by_key(club_id)
    yield from bulk.add_rows(Attendance, _attendance(club, night_ids, player_ids))
    yield from bulk.add_rows(FixedPair, _pairs(club, season_ids, player_ids))
    yield from bulk.add_rows(StandIn, _stand_ins(club, night_ids, player_ids))
    yield from bulk.add_games(club_id, (_placed(g, season_ids, night_ids) for g in club.games))
    yield from bulk.add_links(club_id, club.games)
    yield from bulk.add_rows(Ending, _endings(club_id, club, season_ids))


def _ids(table: type[Season | Night], club_id: int) -> Ids:
    ids = db.session.scalars(select(table.id).where(table.club_id == club_id).order_by(table.id))
    return dict(enumerate(ids))


def _endings(club_id: int, club: CheckedClub, season_ids: Ids) -> Iterator[Columns]:
    ids = bulk.player_ids_by_key(club_id)
    for ending in club.endings:
        final = find_game(club_id, ending.final) if ending.final else None
        yield {
            "season_id": season_ids[ending.season],
            "final_id": final and final.id,
            "taken_back": ending.taken_back,
            "announced": sorted(ids[name_key(name)] for name in ending.announced),
            "champions": sorted(ids[name_key(name)] for name in ending.champions),
        }


def _nights(club_id: int, club: CheckedClub, season_ids: Ids) -> Iterator[Columns]:
    for night in club.nights:
        yield {
            "club_id": club_id,
            "season_id": season_ids[night.season],
            "held_on": night.date,
            "rounds": night.rounds,
            "closed": night.closed,
            "clock_ends_at": night.clock_ends_at,
            "resumed_on": night.resumed,
        }


def _attendance(club: CheckedClub, night_ids: Ids, ids: Mapping[str, int]) -> Iterator[Columns]:
    for place, night in enumerate(club.nights):
        for row in night.attendance:
            yield {
                "night_id": night_ids[place],
                "round": row.round,
                "player_id": ids[name_key(row.player)],
                "table_number": row.table,
                "seat": row.seat,
            }


def _pairs(club: CheckedClub, season_ids: Ids, ids: Mapping[str, int]) -> Iterator[Columns]:
    for place, pairs in enumerate(club.pairs):
        for pair in pairs:
            one, other = (ids[name_key(name)] for name in pair)
            yield {"season_id": season_ids[place], "one_id": one, "other_id": other}


def _stand_ins(club: CheckedClub, night_ids: Ids, ids: Mapping[str, int]) -> Iterator[Columns]:
    for place, night in enumerate(club.nights):
        for row in night.stand_ins:
            player, absent = ids[name_key(row.player)], ids[name_key(row.absent)]
            yield {"night_id": night_ids[place], "player_id": player, "absent_id": absent}


def _placed(game: bulk.WholeGame, season_ids: Ids, night_ids: Ids) -> bulk.WholeGame:
    season_id = season_ids.get(game.columns["season_id"])
    night_id = night_ids.get(game.columns["night_id"])
    return replace(game, columns={**game.columns, "season_id": season_id, "night_id": night_id})
