"""`scorekeeper links`: the way back in after a lost phone or a changed address."""

from urllib.parse import urlsplit

import click
from flask import Flask

from scorekeeper.cli.address import DEFAULT_PORT, server_url
from scorekeeper.cli.qr import echo_qr
from scorekeeper.cli.startup import start_app
from scorekeeper.store.clubs import ClubSummary, club_summaries, clubs_named
from scorekeeper.store.links import find_link

ADMIN_WARNING = "Whoever has an admin link can change everything in that club."
_PLAYERS_SHOWN = 8

port_option = click.option(
    "--port",
    type=click.IntRange(1, 65535),
    help=f"The server's port.  [default: the running server's, or else {DEFAULT_PORT}]",
)


@click.command()
@port_option
@click.option(
    "--qr",
    "chosen",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Draw the QR code of club N in the list, instead of the latest.",
)
def links(port: int | None, chosen: int) -> None:
    """List the clubs, latest first, with their admin links."""
    app, settings = start_app()
    with app.app_context():
        clubs = club_summaries()
    if not clubs:
        maker = "The first game" if settings.visitors_make_clubs else "scorekeeper new-club NAME"
        click.echo(f"No clubs yet. {maker} makes one.")
        return
    if chosen > len(clubs):
        raise click.BadParameter(f"the list ends at {len(clubs)}.", param_hint="--qr")

    urls = [admin_url(app, port, club.admin_token) for club in clubs]
    for number, (club, url) in enumerate(zip(clubs, urls, strict=True), start=1):
        click.echo(f"{number}. {_describe(club)}\n   {url}\n")
    click.echo(ADMIN_WARNING)
    hint = " (--qr N draws another)" if len(clubs) > 1 else ""
    click.echo(f"Scan to open club {chosen} on a phone{hint}:\n")
    echo_code_for_phone(urls[chosen - 1])


def find_clubs(given: str) -> list[int]:
    """What `--club` may mean. A club that a phone made has no name, so any of its links will do."""
    link = next(filter(None, map(find_link, path_parts(given))), None)
    return [link.club_id] if link else clubs_named(given)


def path_parts(address: str) -> list[str]:
    return address.partition("?")[0].partition("#")[0].rstrip("/").split("/")


def admin_url(app: Flask, port: int | None, token: str) -> str:
    base_url = server_url(app.config["SETTINGS"], port)
    return base_url + app.url_map.bind("").build("home.open_admin", {"token": token})


def echo_code_for_phone(url: str) -> None:
    echo_qr(url)
    if urlsplit(url).hostname in ("127.0.0.1", "::1"):
        click.echo("\nOnly this computer can open that. Phones need `scorekeeper serve --lan`.")


def _describe(club: ClubSummary) -> str:
    players = ", ".join(club.players[:_PLAYERS_SHOWN])
    if len(club.players) > _PLAYERS_SHOWN:
        players += f" and {len(club.players) - _PLAYERS_SHOWN} more"
    title = ": ".join(filter(None, [club.name, players])) or "Unnamed club"
    if not club.games:
        return f"{title} (no games)"
    games = "1 game," if club.games == 1 else f"{club.games} games, the last"
    return f"{title} ({games} on {club.last_played})"
