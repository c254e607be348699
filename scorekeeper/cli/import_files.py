"""`scorekeeper import`: read files of scores into a club, or restore an archive as a new one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from scorekeeper import limits
from scorekeeper.cli.import_options import ROLES, how_to_answer, read_column, read_side
from scorekeeper.cli.import_reading import as_text, harmless
from scorekeeper.cli.import_summary import Summary, of_archive, of_plan, print_json, print_text
from scorekeeper.cli.links import admin_url, find_clubs, port_option
from scorekeeper.cli.startup import failing_in_one_line, start_app
from scorekeeper.exchange.archive import check_archive, is_archive, restore_club
from scorekeeper.exchange.incoming import at, deliver
from scorekeeper.exchange.sheets import found
from scorekeeper.exchange.sheets.found import Choices, Found, Undecided
from scorekeeper.exchange.sheets.reader import read_sheets
from scorekeeper.i18n import say
from scorekeeper.problems import Refused
from scorekeeper.rules.options import NAME
from scorekeeper.store import clubs, links
from scorekeeper.store.db import db
from scorekeeper.store.errors import Conflict, Missing
from scorekeeper.store.imports import planning, storing
from scorekeeper.store.league import seasons
from scorekeeper.store.links import Role
from scorekeeper.store.models import Club
from scorekeeper.values import name_key

# Not the file's name, which often changes between one import and the next.
DEFAULT_CLUB = "Imported scores"


class CannotImport(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return harmless(self.message)


@click.command("import")
@click.argument(
    "files",
    nargs=-1,
    required=True,
    metavar="FILE...",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option(
    "--club",
    metavar="NAME",
    help=f"Its name, or any of its links. Made if it is new.  [default: {DEFAULT_CLUB}]",
)
@click.option("--season", metavar="NAME", help="Put new games in this season of the club.")
@click.option("--name", "game_name", metavar="NAME", help="What to call new games, such as Rummy.")
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and store nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option(
    "--players",
    default="",
    metavar="A,B",
    help="The columns that are players, or their names if the file has no header.",
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=ROLE",
    callback=lambda _context, _option, given: tuple(map(read_column, given)),
    help=f"What the column with this heading or letter holds: {ROLES}. Repeatable.",
)
@click.option(
    "--side",
    "sides",
    multiple=True,
    metavar="A,B=C",
    callback=lambda _context, _option, given: tuple(map(read_side, given)),
    help="The players named in columns A and B are partners, with their points in C. Repeatable.",
)
@click.option("--row-per-game", is_flag=True, help="Each row is a whole game’s final totals.")
@click.option("--running-totals/--hand-points", default=None, help="What the numbers are.")
@click.option("--day-first/--month-first", default=None, help="How to read a date like 03/04/2026.")
@click.option("--lowest-wins", is_flag=True, help="The lowest total wins, not the highest.")
@click.option("--encoding", metavar="NAME", help="The encoding of text files, such as cp1252.")
@port_option
@failing_in_one_line()
def import_files(
    *,
    files: Sequence[Path],
    club: str | None,
    season: str | None,
    game_name: str | None,
    dry_run: bool,
    as_json: bool,
    players: str,
    columns: tuple[tuple[str, found.Role], ...],
    sides: tuple[tuple[tuple[str, ...], str], ...],
    row_per_game: bool,
    running_totals: bool | None,
    day_first: bool | None,
    lowest_wins: bool,
    encoding: str | None,
    port: int,
) -> None:
    """Read score sheets into a club, or restore an archive as a new club."""
    choices = Choices(
        players=tuple(name.strip() for name in players.split(",") if name.strip()),
        running_totals=running_totals,
        day_first=day_first,
        encoding=encoding,
        row_per_game=row_per_game or None,
        columns=columns,
        sides=sides,
        for_many=len(files) > 1,
    )
    loaded = [(click.format_filename(file.name), _load(file)) for file in files]
    archives = [name for name, data in loaded if is_archive(data)]
    if archives and len(loaded) > 1:
        raise CannotImport(f"{archives[0]} is an archive, which makes a new club. Import it alone.")
    if archives and game_name:
        raise CannotImport("An archive’s games keep their own names, so leave out --name.")
    files_read = [] if archives else [(name, _read(name, data, choices)) for name, data in loaded]
    app, _ = start_app()
    with app.app_context():
        try:
            if archives:
                summary = _restore(loaded[0][1], club, dry_run)
            else:
                filing = storing.Filing(lowest_wins, name=NAME.read(game_name))
                summary = _import(files_read, club or DEFAULT_CLUB, season, filing, dry_run)
        except Refused as refused:
            raise CannotImport(_causes(refused, *archives)) from refused
        except Conflict as conflict:
            raise click.ClickException(say(conflict.message, "en")) from conflict
        except Missing as missing:
            raise click.ClickException("The club or season has just been deleted.") from missing
        tokens = links.tokens(summary.club_id) if summary.club_id and not dry_run else {}
    addresses = {}
    if tokens:
        standings = app.url_map.bind("").build("api.club.all_time", {"token": tokens[Role.VIEW]})
        addresses = {"standings": standings, "admin": admin_url(app, port, tokens[Role.ADMIN])}
    (print_json if as_json else print_text)(summary, addresses)


def _load(file: Path) -> bytes:
    with file.open("rb") as opened:
        data = opened.read(limits.UPLOAD_BYTES + 1)
        if len(data) <= limits.UPLOAD_BYTES:
            return data
        # An archive has no size limit here, or a large club could not be restored at all.
        if is_archive(data):
            return data + opened.read()
    raise CannotImport(f"{file.name}: a file can be at most {limits.UPLOAD_BYTES // 2**20} MB.")


def _read(name: str, data: bytes, choices: Choices) -> Found:
    try:
        return read_sheets(name, data, choices)
    except Undecided as question:
        click.echo(as_text([(name, table) for table in question.tables]), nl=False, err=True)
        raise CannotImport(f"{_causes(question, name)} {how_to_answer(question)}") from question
    except Refused as refused:
        raise CannotImport(_causes(refused, name)) from refused


def _causes(refused: Refused, file: str = "") -> str:
    return "\n".join(say(at(file, problem.message), "en") for problem in refused.problems)


def _import(
    files_read: Sequence[tuple[str, Found]],
    club: str,
    season: str | None,
    filing: storing.Filing,
    dry_run: bool,
) -> Summary:
    club_id = _find_club(club)
    if club_id is None:
        club = _new_club_name(club)
    filing = replace(filing, season_id=_find_season(club_id, season))
    delivery = deliver(files_read, planning.roster(club_id), {})
    if dry_run:
        plan = planning.make_plan(club_id, delivery.games, filing.name)
    else:
        founding = storing.Founding(
            partial(_find_club, club), partial(clubs.create_named_club, club)
        )
        club_id, plan = storing.store_import(club_id or founding, delivery.files, filing)
    name = db.session.get_one(Club, club_id).name if club_id else club
    reading = [(file, table) for file, found in files_read for table in found.tables]
    return of_plan(club_id, name, plan, delivery.warnings, reading)


def _restore(data: bytes, given: str | None, dry_run: bool) -> Summary:
    name = _new_club_name(given) if given else None
    _check_name_is_free(name)
    club = check_archive(data, name)
    if dry_run:
        return of_archive(None, club)
    return of_archive(restore_club(club, last_check=lambda: _check_name_is_free(name)), club)


def _new_club_name(given: str) -> str:
    if "://" in given:
        raise CannotImport("An archive makes a new club, so give --club a name, not a link.")
    try:
        return clubs.read_new_club_name(given)
    except Refused as refused:
        raise CannotImport(_causes(refused, "--club")) from refused


def _check_name_is_free(name: str | None) -> None:
    if name and clubs.clubs_named(name):
        raise CannotImport(
            f"An archive makes a new club, and there is already one called {name}. "
            "Give another name with --club."
        )


def _find_club(name: str) -> int | None:
    found = find_clubs(name)
    if not found and "://" in name:
        raise CannotImport("No club has that link. `scorekeeper links` lists the clubs.")
    if len(found) > 1:
        raise CannotImport(
            f"{len(found)} clubs are called {name}. Give --club a link from `scorekeeper links`."
        )
    return found[0] if found else None


def _find_season(club_id: int | None, name: str | None) -> int | None:
    if name is None:
        return None
    known = seasons.all_seasons(club_id) if club_id else []
    for season in known:
        if name_key(season.name) == name_key(name):
            return season.id
    has = ", ".join(season.name for season in known) or "none"
    raise CannotImport(f"The club has no season called {name}. It has: {has}.")
