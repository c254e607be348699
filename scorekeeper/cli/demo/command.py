"""`scorekeeper demo`: add a simulated club, to see a league without playing one first."""

from random import Random

import click

from scorekeeper.cli.demo.club import found_club, play_nights
from scorekeeper.cli.links import admin_url, echo_code_for_phone, port_option
from scorekeeper.cli.startup import failing_in_one_line, start
from scorekeeper.store import links
from scorekeeper.store.links import Role

GAMES_IN_A_SEASON = 140
MOST_GAMES = 20_000


@click.command()
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=GAMES_IN_A_SEASON,
    metavar="N",
    help=f"How many games to play. The default, {GAMES_IN_A_SEASON}, makes one season.",
)
@click.option("--seed", type=int, help="Play the same games as last time with this seed.")
@port_option
@failing_in_one_line()
def demo(games: int, seed: int | None, port: int | None) -> None:
    """Add a club of simulated games, and print its admin link."""
    app, _ = start()
    with app.app_context():
        club = found_club()
        with click.progressbar(length=games, label="Playing", show_pos=True) as bar:
            for played in play_nights(club, games, Random(seed)):
                bar.update(played)
        url = admin_url(app, port, links.tokens(club.id)[Role.ADMIN])
    click.echo(f"Added “{club.name}”. With `scorekeeper serve --lan` running, open:\n{url}\n")
    echo_code_for_phone(url)
