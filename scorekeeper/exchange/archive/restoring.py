"""Making a new club from an archive. Nothing in the file is trusted, and caches are made anew."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TypeVar, cast

from scorekeeper import limits
from scorekeeper.exchange.archive import format
from scorekeeper.exchange.archive.reading import damaged, read_archive
from scorekeeper.league.terms import read_ranking, read_table_size
from scorekeeper.message import msg
from scorekeeper.rules.log import Entry, Kind, current
from scorekeeper.rules.problems import Refused, error
from scorekeeper.rules.setup import read_rules
from scorekeeper.rules.soundness import read_stored_game
from scorekeeper.rules.values import excerpt, name_key, read_name, read_names, read_text
from scorekeeper.store import bulk, clubs, players, records, seasons, time_zones
from scorekeeper.store.db import db
from scorekeeper.store.models import Attendance, Night, Player, Season

Item = TypeVar("Item")


@dataclass
class _Restored:
    """What has been stored so far, for later parts to refer to."""

    club_id: int
    players: dict[str, Player] = field(default_factory=dict)
    seasons: list[Season] = field(default_factory=list)
    nights: list[Night] = field(default_factory=list)

    def player(self, name: str) -> Player:
        return _found(self.players.get(name_key(name)))


def restore_archive(data: bytes, name: str | None = None, address: str | None = None) -> int:
    """The new club's id. It has the archive's name unless given another, and links of its own."""
    archive = read_archive(data)
    name = read_text(name or archive.club, "name", msg("Club name"), limits.NAME_LENGTH)
    club = _Restored(clubs.create_club(name, address, _known_zone(archive.time_zone)))
    with _at("players"):
        _add_players(club, archive.players)
    for place, season in enumerate(archive.seasons):
        with _at(f"seasons[{place}]"):
            club.seasons.append(_add_season(club, season))
    for place, night in enumerate(archive.nights):
        with _at(f"nights[{place}]"):
            club.nights.append(_add_night(club, night))
    for chunk in bulk.in_chunks(_checked_games(club, archive.games)):
        bulk.add_games(club.club_id, chunk)
    return club.club_id


def _known_zone(zone: str | None) -> str | None:
    if zone is None or zone in time_zones.known_zones():
        return zone
    message = msg(
        "This server does not know the archive’s time zone, “%(name)s”. "
        "Update the server, or change time_zone in the file.",
        name=excerpt(zone),
    )
    raise Refused(error("file", message))


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise damaged(place, refused.problems[0].message) from None


def _require(agrees: bool) -> None:
    if not agrees:
        raise Refused(error("", msg("It does not agree with the rest of the file.")))


def _found(item: Item | None) -> Item:
    _require(item is not None)
    return cast(Item, item)


def _item(items: Sequence[Item], place: int) -> Item:
    _require(place < len(items))
    return items[place]


def _utc(time: datetime) -> datetime:
    _require(1 < time.year < 9999)
    return time.astimezone(UTC).replace(tzinfo=None)


def _add_players(club: _Restored, listed: Sequence[format.Player]) -> None:
    players.check_count(len(listed))
    names = read_names([player.name for player in listed])
    for player, given in zip(players.players_named(club.club_id, names), listed, strict=True):
        player.guest, player.retired = given.guest, given.retired
        club.players[player.key] = player


def _add_season(club: _Restored, season: format.Season) -> Season:
    rules, given = read_rules(season.rules), season.ranking
    places = " ".join(map(str, given.places))
    _require({"end", "limit"} <= season.options.keys())
    terms = seasons.Terms(
        name=read_name(season.name, "name"),
        rules=rules.key,
        options=season.options,
        table_size=read_table_size(rules, season.options, season.table_size),
        ranking=read_ranking(given.points, places, given.turning_up, given.rank_by, given.nights),
    )
    return seasons.create_season(club.club_id, terms)


def _add_night(club: _Restored, given: format.Night) -> Night:
    _require(given.closed or all(night.closed for night in club.nights))
    night = Night(
        club_id=club.club_id,
        season_id=_item(club.seasons, given.season).id,
        held_on=given.date,
        rounds=given.rounds,
        closed=given.closed,
    )
    db.session.add(night)
    db.session.flush()
    rows = {(row.round, club.player(row.player).id): row for row in given.attendance}
    _require(len(rows) == len(given.attendance))
    _require(all((row.table is None) == (row.seat is None) for row in given.attendance))
    db.session.add_all(
        Attendance(
            night_id=night.id, round=number, player_id=player, table_number=row.table, seat=row.seat
        )
        for (number, player), row in rows.items()
    )
    db.session.flush()
    return night


def _checked_games(club: _Restored, games: Sequence[format.Game]) -> Iterator[bulk.WholeGame]:
    uids = {game.uid for game in games}
    with _at("games"):
        _require(len(uids) == len(games))
    for place, game in enumerate(games):
        with _at(f"games[{place}]"):
            _require(game.rematch is None or game.rematch in uids)
            checked = _checked_game(club, game)
        yield checked


def _checked_game(club: _Restored, game: format.Game) -> bulk.WholeGame:
    seated = [club.player(name) for name in game.players]
    entries = [Entry(e.revision, e.kind, e.number, e.value, _utc(e.at), e.undoes) for e in game.log]
    names = [player.name for player in seated]
    setup, sheet = read_stored_game(game.rules, names, game.options, game.first_dealer, entries)
    season = None if game.season is None else _item(club.seasons, game.season)
    night = None if game.night is None else _item(club.nights, game.night)
    _require(night is None or (season is not None and night.season_id == season.id))
    _require((game.round is None) == (game.table is None))
    _require(game.round is None or (night is not None and 1 <= game.round <= night.rounds))

    row = {
        "uid": game.uid,
        "series": game.series,
        "rematch": game.rematch,
        "rules": setup.rules.key,
        "options": setup.options,
        "lowest_wins": setup.rules.lowest_wins(setup.options),
        "first_dealer": setup.first_dealer,
        "played_on": game.date,
        "dated": game.dated,
        "season_id": season and season.id,
        "night_id": night and night.id,
        "round": game.round,
        "table_number": game.table,
        "counts": game.counts,
        "closed": night is not None and night.closed,
        "revision": entries[-1].revision if entries else 0,
        "changed_at": _utc(game.changed_at),
        "hands": sheet.played,
        "finished": sheet.finished,
        "deleted": bool(current(entries)[Kind.DELETED]),
    }
    seats = [
        {"number": number, "player_id": seated[number].id, **cache}
        for number, cache in enumerate(records.seat_caches(sheet))
    ]
    return row, seats, entries
