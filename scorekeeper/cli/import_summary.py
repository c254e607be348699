"""What `scorekeeper import` prints, for a person or for a script."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import click

from scorekeeper.cli.import_reading import Reading, as_json, as_text, harmless
from scorekeeper.cli.links import ADMIN_WARNING
from scorekeeper.exchange.archive import CheckedClub
from scorekeeper.i18n import say
from scorekeeper.message import Message, nmsg
from scorekeeper.store.imports.planning import ImportOutcome, ImportPlan

MOST_LISTED = 20


@dataclass(frozen=True)
class GameTotals:
    day: date | None
    hands: int
    totals: Mapping[str, int]
    outcome: ImportOutcome


@dataclass(frozen=True)
class Summary:
    club_id: int | None
    club: str
    games: Sequence[GameTotals]
    warnings: Sequence[str] = ()
    reading: Reading = ()

    @property
    def counts(self) -> dict[str, int]:
        return {
            each.value: sum(game.outcome == each for game in self.games) for each in ImportOutcome
        }


def of_plan(
    club_id: int | None, club: str, plan: ImportPlan, warnings: Sequence[Message], reading: Reading
) -> Summary:
    games = [
        GameTotals(step.game.day, len(step.game.hands), step.game.totals, step.outcome)
        for step in plan.steps
    ]
    said = [say(each, "en") for each in (*warnings, *plan.warnings)]
    return Summary(club_id, club, games, said, reading)


def of_archive(club_id: int | None, club: CheckedClub) -> Summary:
    games = [
        GameTotals(
            game.columns["played_on"] if game.columns["dated"] else None,
            game.columns["hands"],
            {name: seat["total"] for name, seat in zip(game.names, game.seats, strict=True)},
            ImportOutcome.NEW,
        )
        for game in club.games
        if not game.columns["deleted"]
    ]
    return Summary(club_id, club.name, games)


def print_json(summary: Summary, addresses: Mapping[str, str]) -> None:
    """A dry run has no addresses."""
    listed = [
        {"date": game.day and game.day.isoformat(), "hands": game.hands, "totals": game.totals}
        for game in summary.games
    ]
    stored = {**addresses, **summary.counts} if addresses else {}
    found = {"games": listed, "warnings": summary.warnings, "reading": as_json(summary.reading)}
    click.echo(json.dumps(found | stored))


def print_text(summary: Summary, addresses: Mapping[str, str]) -> None:
    click.echo(as_text(summary.reading), nl=False)
    for game in summary.games[:MOST_LISTED]:
        hands = say(nmsg("%(num)s hand", "%(num)s hands", game.hands), "en")
        totals = ", ".join(f"{name} {total}" for name, total in game.totals.items())
        click.echo(f"{game.outcome:<9} {game.day or 'no date'!s:<11} {hands}: {harmless(totals)}")
    if len(summary.games) > MOST_LISTED:
        click.echo(f"and {len(summary.games) - MOST_LISTED} more, which --json lists.")
    for warning in summary.warnings:
        click.echo(f"Warning: {harmless(warning)}", err=True)
    counts = ", ".join(f"{count} {outcome}" for outcome, count in summary.counts.items())
    click.echo(f"\nGames for {summary.club}: {counts}." if summary.club else f"\nGames: {counts}.")
    if addresses:
        click.echo(f"With `scorekeeper serve --lan` running, open:\n{addresses['admin']}\n")
        click.echo(ADMIN_WARNING)
    else:
        click.echo("This was a dry run, so nothing was stored.")
