"""`scorekeeper new-club`: make a club, also where visitors may not."""

import click

from scorekeeper import i18n
from scorekeeper.cli.links import ADMIN_WARNING, admin_url, echo_code_for_phone, port_option
from scorekeeper.cli.startup import failing_in_one_line, start_app
from scorekeeper.problems import Refused
from scorekeeper.store import clubs, links
from scorekeeper.store.db import transaction
from scorekeeper.store.links import Role


@click.command()
@click.argument("name")
@port_option
@failing_in_one_line()
def new_club(name: str, port: int | None) -> None:
    """Make a club, and print its admin link."""
    app, _ = start_app()
    try:
        with app.app_context(), transaction():
            token = links.tokens(clubs.create_named_club(name))[Role.ADMIN]
    except Refused as refused:
        raise click.ClickException(i18n.say(refused.problems[0].message, "en")) from refused
    url = admin_url(app, port, token)
    click.echo(f"Open this on the phone that will start the club's games:\n{url}\n")
    click.echo(f"{ADMIN_WARNING}\n")
    echo_code_for_phone(url)
