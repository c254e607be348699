"""How games enter the standings: final totals for a game, and casual games in a season."""

from collections.abc import Mapping, Sequence

from scorekeeper.message import msg
from scorekeeper.problems import (
    Confirmed,
    Refused,
    error,
    refuse_any,
    unconfirmed,
)
from scorekeeper.rules.effects import unsettling
from scorekeeper.rules.entries import Kind, PaperResult, store_value
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.store.errors import Conflict
from scorekeeper.store.game import changes, games, records
from scorekeeper.store.game.records import Author
from scorekeeper.store.league import endings
from scorekeeper.store.models import Game, Season
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import read_number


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
    result = None if totals is None else read_result(record.setup.rules, sides, totals, places)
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
    if season and endings.season_of_final(game_id):
        message = msg("A final gives no league points, so it cannot be put in a season.")
        raise Refused(error("", message))
    games.revise(Game.id == game_id, season_id=season and season.id)


def read_result(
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
