"""`scorekeeper rescore`: check the cached results against a replay of every game."""

import click

from scorekeeper.cli.startup import failing_in_one_line, start_app
from scorekeeper.store.db import transaction
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Record
from scorekeeper.store.game.rescore import Difference, game_ids, repair, stale_caches


@click.command()
@click.option("--apply", is_flag=True, help="Repair what differs.")
@failing_in_one_line()
def rescore(apply: bool) -> None:
    """List cached results that differ from a replay."""
    app, _ = start_app()
    with app.app_context():
        games = game_ids()
        wrong = sum(_check(game_id, apply) for game_id in games)
    counted = f"{len(games)} {'game' if len(games) == 1 else 'games'}"
    if not wrong:
        click.echo(f"Replayed {counted}. Every cached result is right.")
    elif apply:
        click.echo(f"Repaired {wrong} of {counted}.")
    else:
        click.echo(f"Found differences in {wrong} of {counted}. --apply repairs them.")


def _check(game_id: int, apply: bool) -> bool:
    record = records.load(game_id)
    found = stale_caches(record)
    if found:
        click.echo(_describe(record, found))
        if apply:
            with transaction():  # One game at a time, so that no table is kept waiting.
                repair(game_id)
    return bool(found)


def _describe(record: Record, found: list[Difference]) -> str:
    lines = [f"{record.played_on} {', '.join(record.setup.names)} (game {record.uid})"]
    for difference in found:
        subject = ", ".join(filter(None, [difference.player, difference.column]))
        lines.append(f"  {subject}: cached {difference.cached}, replayed {difference.replayed}")
    return "\n".join(lines)
