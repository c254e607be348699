"""How games enter the standings: totals from paper, and casual games in a season."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from scorekeeper.message import msg
from scorekeeper.problems import (
    Confirmed,
    Problem,
    Refused,
    error,
    refuse_any,
    unconfirmed,
    warning,
)
from scorekeeper.rules.effects import unsettling
from scorekeeper.rules.entries import Kind, PaperResult, store_value
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import Setup, read_setup
from scorekeeper.store import time_zones
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import changes, games, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.models import Game, Night, Season
from scorekeeper.store.players import find_player, lock_club, read_player_names
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import read_number


@dataclass(frozen=True)
class PaperGame:
    """A game that was scored on paper, as someone typed it in."""

    names: Sequence[object]
    totals: Sequence[object]
    played_on: date
    confirm: Confirmed = False
    places: Sequence[object] = ()


def add_paper_game(season: Season, night: Night | None, author: Author, paper: PaperGame) -> str:
    """The new game's uid. Without a `night`, it joins or makes the season's night of its date."""
    lock_club(season.club_id)
    # A resend finds the game that its key made.
    uid = fingerprint_of("paper", author.key) if author.key else games.new_uid()
    day = str(paper.played_on)
    fingerprint = fingerprint_of(season.id, paper.names, paper.totals, day, *paper.places)
    earlier = games.find_game(season.club_id, uid)
    if earlier and is_retry(records.load(earlier.id).log.with_key(author.key), fingerprint):
        return uid
    setup = read_setup(season.rules, paper.names, season.options, 0)
    result = _result_by_side(setup, paper)
    if paper.played_on > time_zones.today_in(season.club_id):
        raise Refused(error("date", msg("That date has not come yet.")))
    names = read_player_names(season.club_id, setup.names)
    refuse_any(unconfirmed(_strangers(season.club_id, names), paper.confirm))

    night = night or _night_on(season, paper.played_on)
    game = games.start_game(season.club_id, setup, uid)
    game.season_id, game.night_id = season.id, night.id
    game.played_on, game.closed = night.held_on, night.closed
    record = records.load(game.id, lock=True)
    records.append(record, author, Kind.RESULT, 0, result, fingerprint=fingerprint)
    return uid


def set_totals(
    game_id: int,
    author: Author,
    totals: Sequence[object] | None,
    places: Sequence[object] = (),
    confirm: Confirmed = False,
) -> None:
    """Type in, correct or with None remove the final totals of a game that exists."""
    record = records.load(game_id, lock=True)
    sides = dict(enumerate(record.sheet.seating.side_names))
    result = None if totals is None else _read_result(record.setup.rules, sides, totals, places)
    fingerprint = fingerprint_of(Kind.RESULT, 0, store_value(result))
    repeated = is_retry(record.log.with_key(author.key), fingerprint)
    if repeated or record.log.get(PaperResult) == result:
        return
    record.require_seen(author)
    if record.changed_unseen(author, Kind.RESULT):
        raise Conflict(msg("Another phone has changed these totals in the meantime."))
    changed = changes.change(record, author, Kind.RESULT, 0, result)
    refuse_any(unconfirmed(unsettling(record.sheet, changed.sheet), confirm))


def set_season(game_id: int, season: Season | None) -> None:
    """Put a casual game in a season, or with None take it out."""
    if records.load(game_id, lock=True).night_id:
        raise Refused(error("", msg("A night’s game stays in the season of its night.")))
    games.revise(Game.id == game_id, season_id=season and season.id)


def _read_result(
    rules: RuleSet, names: Mapping[int, str], totals: Sequence[object], places: Sequence[object]
) -> PaperResult:
    """`names` has each side's name, by the number of its fields."""
    if len(totals) != len(names) or (rules.placing and len(places) != len(names)):
        raise Refused(error("", msg("The players have changed. Give one total for each.")))
    read_totals = tuple(
        read_number(total, f"totals.{row}", msg("Total for %(name)s", name=name))
        for (row, name), total in zip(names.items(), totals, strict=True)
    )
    if not rules.placing:
        return PaperResult(read_totals)
    read_places = tuple(
        read_number(place, f"places.{row}", msg("Place for %(name)s", name=name), 1, len(names))
        for (row, name), place in zip(names.items(), places, strict=True)
    )
    return PaperResult(read_totals, read_places)


def _result_by_side(setup: Setup, paper: PaperGame) -> PaperResult:
    """Partners have one total, which may be given for any of them or for all."""
    totals = list(paper.totals)
    sides = setup.rules.sides(setup.options, len(setup.names))
    for first, *partners in sides:
        for seat in partners:
            if totals[first] is None:
                totals[first] = totals[seat]
            elif totals[seat] not in (None, totals[first]):
                message = msg(
                    "In this seat order %(one)s and %(other)s are partners, so they share a total.",
                    one=setup.names[first],
                    other=setup.names[seat],
                )
                raise Refused(error(f"totals.{seat}", message))
    names = {seats[0]: setup.names[seats[0]] for seats in sides}
    places = [place for seat, place in enumerate(paper.places) if seat in names]
    return _read_result(setup.rules, names, [totals[seat] for seat in names], places)


def _strangers(club_id: int, names: Sequence[str]) -> list[Problem]:
    """A slip in a name would otherwise give its points to a new player."""
    return [
        warning(f"players.{seat}", msg("%(name)s is not on the roster.", name=name))
        for seat, name in enumerate(names)
        if find_player(club_id, name) is None
    ]


def _night_on(season: Season, day: date) -> Night:
    """One made here is closed from the start, so it never stands in the way of tonight's."""
    query = select(Night).where(Night.season_id == season.id, Night.held_on == day)
    night = db.session.scalar(query.order_by(Night.id.desc()).limit(1))
    if night is None:
        night = Night(club_id=season.club_id, season_id=season.id, held_on=day, closed=True)
        db.session.add(night)
        db.session.flush()
    return night
