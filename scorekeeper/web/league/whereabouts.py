"""Where one member is on a night, and how they stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from scorekeeper.league.standings import Standing
from scorekeeper.rules.seating import Sides
from scorekeeper.store.game import records
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.league import drafts, nights, standings
from scorekeeper.store.league.drafts import SeatingPlan
from scorekeeper.store.models import Night, Season

State = Literal["playing", "seated", "sitting out", "finished", "waiting", "absent", "closed"]


@dataclass(frozen=True)
class Whereabouts:
    state: State
    round: int = 0
    table: int | None = None
    uid: str | None = None  # The table's game, once it has one.
    partners: Sequence[str] = ()
    opponents: Sequence[str] = ()
    deals: bool = False
    place: int | None = None  # In a game that is over and counts.


@dataclass(frozen=True)
class Places:
    tonight: Standing | None
    season: Standing | None


def whereabouts(
    player_id: int,
    night: Night,
    season: Season,
    tables: Sequence[GameSummary],
    draft: SeatingPlan | None,
) -> Whereabouts:
    """A game in play comes first, then the next round's seating, then what has been."""
    if night.closed:
        return Whereabouts("closed")
    at_table = next(filter(None, (_at_table(player_id, table) for table in tables)), None)
    if at_table and at_table.state == "playing":
        return at_table
    if player_id not in nights.attending(night):
        return Whereabouts("absent")
    if draft:
        return _in_draft(player_id, draft, season, night.rounds + 1)
    if at_table:
        return at_table
    in_play = not all(table.game.finished for table in tables)
    resting = drafts.plan_of(night, night.rounds).sitting_out if in_play else []
    if any(player.id == player_id for player in resting):
        return Whereabouts("sitting out", night.rounds)
    return Whereabouts("waiting")


def places(player_id: int, night: Night, season: Season, language: str) -> Places:
    results = standings.season_results(season, language)
    recap = results.recap(night)
    return Places(row_of(player_id, recap.places), season_row(player_id, results, recap.table))


def season_row(
    player_id: int, results: standings.SeasonResults, table: Sequence[Standing]
) -> Standing | None:
    """Their fixed pair's, if they have one, and otherwise their own in `table`."""
    first = next((one for one, other in results.pairs if other == player_id), player_id)
    return row_of(first, results.pair_table) or row_of(player_id, table)


def row_of(player_id: int, rows: Iterable[Standing]) -> Standing | None:
    return next((row for row in rows if row.player_id == player_id), None)


def _at_table(player_id: int, table: GameSummary) -> Whereabouts | None:
    """None for someone who did not sit there, or has left."""
    own = next((seat for _, seat in table.seats if seat.player_id == player_id), None)
    if own is None:
        return None
    game, sheet = table.game, records.load(table.game.id).sheet
    seating = sheet.seating
    if own.number not in seating.staying:
        return None
    names = {seat: seating.names[seat] for seat in seating.staying}
    return Whereabouts(
        "finished" if game.finished else "playing",
        game.round or 0,
        game.table_number,
        game.uid,
        *_company(own.number, names, seating.sides),
        deals=sheet.next is not None and sheet.next.dealer == own.number,
        place=own.place if game.finished and game.counts and own.placed else None,
    )


def _in_draft(player_id: int, draft: SeatingPlan, season: Season, number: int) -> Whereabouts:
    for table, players in draft.tables.items():
        ids = [player.id for player in players]
        if player_id in ids:
            names = {seat: player.name for seat, player in enumerate(players)}
            sides = drafts.sides_at_table(season, len(players))
            company = _company(ids.index(player_id), names, sides)
            return Whereabouts("seated", number, table, None, *company)
    return Whereabouts("sitting out", number)


def _company(own: int, names: dict[int, str], sides: Sides) -> tuple[list[str], list[str]]:
    """The partners and the opponents of the seat `own`."""
    side = next(seats for seats in sides if own in seats)
    partners = [name for seat, name in names.items() if seat in side and seat != own]
    return partners, [name for seat, name in names.items() if seat not in side]
