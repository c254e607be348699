"""Writing a club's archive, one game at a time."""

from collections.abc import Iterator, Mapping
from datetime import UTC
from typing import BinaryIO

import msgspec
from sqlalchemy import select

from scorekeeper.exchange.archive import format
from scorekeeper.rules.entries import store_value
from scorekeeper.store import saved_rules
from scorekeeper.store.db import db
from scorekeeper.store.game import records
from scorekeeper.store.league import champions, pairs, schedule, seasons
from scorekeeper.store.models import (
    Attendance,
    Club,
    Ending,
    Game,
    Night,
    PlannedNight,
    Player,
    Season,
    StandIn,
)

Places = Mapping[int | None, int]  # From a row's id to its place in the archive's list.


def write_archive(club_id: int, out: BinaryIO) -> None:
    players = db.session.scalars(
        select(Player).filter_by(club_id=club_id).order_by(Player.id)
    ).all()
    every_season = seasons.all_seasons(club_id)[::-1]
    nights = db.session.scalars(select(Night).filter_by(club_id=club_id).order_by(Night.id)).all()
    season_places: Places = {season.id: place for place, season in enumerate(every_season)}
    night_places: Places = {night.id: place for place, night in enumerate(nights)}
    names = {player.id: player.name for player in players}
    club = db.session.get_one(Club, club_id)
    without_games = format.Archive[format.Game](
        format=format.FORMAT,
        version=format.VERSION,
        club=club.name,
        time_zone=club.time_zone,
        players=[format.Player(p.name, p.guest, p.retired) for p in players],
        saved_rules=[
            format.SavedRules(s.name, s.rules, s.options) for s in saved_rules.of_clubs([club_id])
        ],
        schedule=msgspec.convert(
            schedule.schedule_of(club_id), format.Schedule | None, from_attributes=True
        ),
        planned_nights=[_planned_night(planned) for planned in schedule.all_planned(club_id)],
        round_minutes=club.round_minutes,
        seasons=[_season(season, names) for season in every_season],
        endings=list(_endings(club_id, season_places)),
        nights=[_night(night, season_places, names) for night in nights],
        games=[],
    )
    # To save memory, the empty list of games is cut open, and they are written into it one by one.
    out.write(msgspec.json.encode(without_games).removesuffix(b"]}"))
    game_ids = db.session.scalars(select(Game.id).filter_by(club_id=club_id).order_by(Game.id))
    for place, game_id in enumerate(game_ids.all()):
        out.write(b",\n" if place else b"\n")
        out.write(msgspec.json.encode(_game(game_id, season_places, night_places)))
    out.write(b"\n]}\n")


def _planned_night(planned: PlannedNight) -> format.PlannedNight:
    return format.PlannedNight(
        uid=planned.uid,
        usual_day=planned.usual_day,
        day=planned.day,
        starts=planned.starts,
        place=planned.place,
        changed_at=planned.changed_at.replace(tzinfo=UTC),
        cancelled=planned.cancelled,
        revision=planned.revision,
    )


def _season(season: Season, names: Mapping[int, str]) -> format.Season:
    ranking = format.Ranking(**season.ranking)
    return format.Season(
        season.name,
        season.rules,
        season.options,
        season.table_size,
        ranking,
        left_over=season.left_over,
        fixed_pairs=season.fixed_pairs,
        pairs=[(names[one], names[other]) for one, other in pairs.pairs_of(season.id)],
    )


def _endings(club_id: int, season_places: Places) -> Iterator[format.Ending]:
    titles = {title.season.id: title for title in champions.titles(club_id)}
    query = (
        select(Ending, Game.uid)
        .join(Season, Season.id == Ending.season_id)
        .outerjoin(Game, Game.id == Ending.final_id)
    )
    for ending, final in db.session.execute(
        query.where(Season.club_id == club_id).order_by(Season.id)
    ):
        place = season_places[ending.season_id]
        if title := titles.get(ending.season_id):
            yield format.Ending(place, final, title.names, list(title.announced.values()))
        else:
            yield format.Ending(place, final, taken_back=True)


def _night(night: Night, season_places: Places, names: Mapping[int, str]) -> format.Night:
    rows = db.session.execute(
        select(Attendance.round, Player.name, Attendance.table_number, Attendance.seat)
        .join(Player)
        .where(Attendance.night_id == night.id)
        .order_by(Attendance.round, Player.id)
    )
    chosen = select(StandIn).filter_by(night_id=night.id).order_by(StandIn.player_id)
    stand_ins = [
        format.StandIn(names[row.player_id], names[row.absent_id])
        for row in db.session.scalars(chosen)
    ]
    attendance = [format.Attendance(*row) for row in rows]
    season = season_places[night.season_id]
    clock_ends_at = night.clock_ends_at and night.clock_ends_at.replace(tzinfo=UTC)
    return format.Night(
        season,
        night.held_on,
        night.rounds,
        night.closed,
        attendance,
        stand_ins=stand_ins,
        clock_ends_at=clock_ends_at,
        resumed=night.resumed_on,
    )


def _game(game_id: int, season_places: Places, night_places: Places) -> format.Game:
    (record,) = records.load_many([game_id])
    log = [
        format.Entry(
            e.revision, e.at.replace(tzinfo=UTC), e.kind, store_value(e.value), e.number, e.undoes
        )
        for e in record.log.entries
    ]
    return format.Game(
        uid=record.uid,
        series=record.series,
        date=record.played_on,
        rules=record.setup.rules.key,
        options=dict(record.setup.options),
        players=list(record.setup.names),
        first_dealer=record.setup.first_dealer or 0,
        changed_at=record.changed_at.replace(tzinfo=UTC),
        log=log,
        dated=record.dated,
        rematch=record.rematch,
        season=season_places.get(record.season_id),
        night=night_places.get(record.night_id),
        round=record.round,
        table=record.table_number,
        counts=record.counts,
    )
