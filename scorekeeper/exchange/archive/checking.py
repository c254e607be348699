"""Whether an archive makes a club. Nothing in the file is trusted, and caches are made anew."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import TypeVar, cast

from msgspec import json, structs

from scorekeeper import limits
from scorekeeper.exchange.archive import format
from scorekeeper.exchange.archive.format import damaged, read_archive
from scorekeeper.league.terms import read_fixed_pairs, read_left_over, read_ranking, read_table_size
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.entries import Entry, Kind, load_value
from scorekeeper.rules.filing import filed_by
from scorekeeper.rules.log import Log
from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import check_some_table, read_rules
from scorekeeper.rules.soundness import read_stored_game
from scorekeeper.store import players, saved_rules, time_zones
from scorekeeper.store.imports import bulk
from scorekeeper.store.league.schedule import read_place
from scorekeeper.store.league.seasons import Terms
from scorekeeper.values import excerpt, name_key, read_name, read_names, read_text

Item = TypeVar("Item")


@dataclass
class CheckedClub:
    """Ready to store. A game's `season_id` and `night_id` are still indexes into these lists."""

    name: str
    time_zone: str | None
    digest: str  # Of the archive's content, however its text was saved.
    players: dict[str, format.Player] = field(default_factory=dict)  # By key.
    saved_rules: list[format.SavedRules] = field(default_factory=list)
    schedule: format.Schedule | None = None
    planned_nights: list[format.PlannedNight] = field(default_factory=list)
    round_minutes: int | None = None
    seasons: list[Terms] = field(default_factory=list)
    endings: list[format.Ending] = field(default_factory=list)
    pairs: list[list[tuple[str, str]]] = field(default_factory=list)  # Each season's.
    nights: list[format.Night] = field(default_factory=list)
    games: list[bulk.WholeGame] = field(default_factory=list)

    def player(self, name: str) -> format.Player:
        return _found(self.players.get(name_key(name)))


def check_archive(data: bytes, name: str | None = None) -> CheckedClub:
    """The club has the archive's name unless given another. The database is not touched."""
    archive = read_archive(data)
    name = read_text(name or archive.club, "name", msg("Club name"), limits.NAME_LENGTH)
    digest = sha256(json.encode(archive)).hexdigest()
    club = CheckedClub(name, _known_zone(archive.time_zone), digest)
    with _at("players"):
        club.players = _checked_players(archive.players)
    for place, saved in enumerate(archive.saved_rules):
        with _at(f"saved_rules[{place}]"):
            club.saved_rules.append(_checked_saved_rules(club, saved))
    with _at("schedule"):
        club.schedule = archive.schedule and _checked_schedule(archive.schedule)
    with _at("planned_nights"):
        club.planned_nights = list(map(_checked_planned_night, archive.planned_nights))
        _require(len({each.uid for each in club.planned_nights}) == len(club.planned_nights))
    club.round_minutes = archive.round_minutes
    for place, season in enumerate(archive.seasons):
        with _at(f"seasons[{place}]"):
            club.seasons.append(_checked_season(club, season))
            club.pairs.append(_checked_pairs(club, season.pairs))
    for place, night in enumerate(archive.nights):
        with _at(f"nights[{place}]"):
            club.nights.append(_checked_night(club, night))
    club.games += _checked_games(club, archive.games)
    for place, ending in enumerate(archive.endings):
        with _at(f"endings[{place}]"):
            club.endings.append(_checked_ending(club, ending, archive.games))
    return club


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


def _checked_players(listed: Sequence[format.Player]) -> dict[str, format.Player]:
    players.check_roster_size(len(listed))
    names = read_names([player.name for player in listed])
    return {
        name_key(name): format.Player(name, given.guest, given.retired)
        for name, given in zip(names, listed, strict=True)
    }


def _checked_saved_rules(club: CheckedClub, saved: format.SavedRules) -> format.SavedRules:
    rules, name = read_rules(saved.rules), read_name(saved.name, "name")
    saved_rules.check_count(len(club.saved_rules) + 1)
    _require_end(rules, saved.options)
    check_some_table(rules, saved.options)
    _require(all(name_key(other.name) != name_key(name) for other in club.saved_rules))
    return format.SavedRules(name, rules.key, saved.options)


def _checked_schedule(schedule: format.Schedule) -> format.Schedule:
    _require(schedule.first <= schedule.last)
    return structs.replace(schedule, place=read_place(schedule.place))


def _checked_planned_night(planned: format.PlannedNight) -> format.PlannedNight:
    _require(all(limits.FIRST_YEAR <= day.year < 9999 for day in (planned.day, planned.usual_day)))
    place, changed_at = read_place(planned.place), _utc(planned.changed_at)
    return structs.replace(planned, place=place, changed_at=changed_at)


def _require_end(rules: RuleSet, options: Options) -> None:
    _require({"end", "limit"} & rules.option.keys() <= options.keys())


def _checked_season(club: CheckedClub, season: format.Season) -> Terms:
    rules, given = read_rules(season.rules), season.ranking
    places = " ".join(map(str, given.places))
    _require_end(rules, season.options)
    terms = Terms(
        name=read_name(season.name, "name"),
        rules=rules.key,
        options=season.options,
        table_size=read_table_size(rules, season.options, season.table_size),
        ranking=read_ranking(given.points, places, given.turning_up, given.rank_by, given.nights),
        left_over=read_left_over(season.left_over),
        fixed_pairs=read_fixed_pairs(rules, season.options, season.table_size, season.fixed_pairs),
    )
    _require(all(name_key(other.name) != name_key(terms.name) for other in club.seasons))
    return terms


def _checked_ending(
    club: CheckedClub, ending: format.Ending, games: Sequence[format.Game]
) -> format.Ending:
    _require(ending.season < len(club.seasons))
    _require(all(other.season != ending.season for other in club.endings))
    if ending.final:
        _require(any(game.uid == ending.final and game.season is None for game in games))
        _require(all(other.final != ending.final for other in club.endings))
    _require(all(name_key(name) in club.players for name in ending.champions + ending.announced))
    return ending


def _checked_pairs(club: CheckedClub, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    _require(len({club.player(name).name for pair in pairs for name in pair}) == 2 * len(pairs))
    return pairs


def _checked_night(club: CheckedClub, night: format.Night) -> format.Night:
    _require(night.closed or all(earlier.closed for earlier in club.nights))
    _require(night.season < len(club.seasons))
    _require(night.resumed is None or night.resumed > night.date)
    rows = {(row.round, club.player(row.player).name) for row in night.attendance}
    _require(len(rows) == len(night.attendance))
    absent = {club.player(row.player).name: club.player(row.absent).name for row in night.stand_ins}
    _require(len(absent) == len(night.stand_ins) and all(a != b for a, b in absent.items()))
    _require(all((row.table is None) == (row.seat is None) for row in night.attendance))
    return structs.replace(night, clock_ends_at=night.clock_ends_at and _utc(night.clock_ends_at))


def _checked_games(club: CheckedClub, games: Sequence[format.Game]) -> Iterator[bulk.WholeGame]:
    uids = {game.uid for game in games}
    with _at("games"):
        _require(len(uids) == len(games))
    for place, game in enumerate(games):
        with _at(f"games[{place}]"):
            _require(game.rematch is None or game.rematch in uids)
            checked = _checked_game(club, game)
        yield checked


def _checked_game(club: CheckedClub, game: format.Game) -> bulk.WholeGame:
    entries = (
        Entry(
            e.revision,
            e.kind,
            e.number,
            load_value(e.kind, e.number, e.value),
            _utc(e.at),
            e.undoes,
        )
        for e in game.log
    )
    names = [club.player(name).name for name in game.players]
    sheet = read_stored_game(game.rules, names, game.options, game.first_dealer, entries)
    _require(game.season is None or game.season < len(club.seasons))
    night = None if game.night is None else _item(club.nights, game.night)
    _require(night is None or night.season == game.season)
    _require((game.round is None) == (game.table is None))
    _require(game.round is None or (night is not None and 1 <= game.round <= night.rounds))
    _check_filing(game, sheet.log)

    return bulk.whole_game(
        sheet,
        uid=game.uid,
        series=game.series,
        rematch=game.rematch,
        played_on=game.date,
        dated=game.dated,
        season_id=game.season,
        night_id=game.night,
        round=game.round,
        table_number=game.table,
        # The first release counted a table whose only score was a latecomer's start.
        counts=game.counts and not (night and sheet.unplaced and sheet.blank),
        closed=night is not None and night.closed,
        changed_at=_utc(game.changed_at),
    )


def _check_filing(game: format.Game, log: Log) -> None:
    """The history must end in what holds. Only a night changes `counts` with no entry."""
    holds = {"played_on": game.date, "dated": game.dated, "counts": game.counts}
    changes = [*log.versions(Kind.DATE), *(log.versions(Kind.COUNTS) if game.night is None else ())]
    _require(filed_by(log, changes).items() <= holds.items())
