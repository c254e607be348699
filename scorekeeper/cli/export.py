"""`scorekeeper export`: a club, or a season, night or game of it, as a file."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

import click

from scorekeeper.cli.links import find_clubs, path_parts
from scorekeeper.cli.startup import failing_in_one_line, start_app
from scorekeeper.exchange.archive import write_archive
from scorekeeper.exchange.reports.club import club_report, night_report, season_report
from scorekeeper.exchange.reports.files import PAPERS, Format, PaperSize, write_report
from scorekeeper.exchange.reports.game import game_report
from scorekeeper.exchange.reports.model import Report
from scorekeeper.i18n import LANGUAGES
from scorekeeper.store import clubs, links
from scorekeeper.store.game import batches, records
from scorekeeper.store.league import nights, seasons
from scorekeeper.store.links import ClubLink
from scorekeeper.values import name_key

T = TypeVar("T")

SUFFIXES = (".json", ".csv", ".xlsx", ".pdf", ".txt")
LAST = "last"


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--club",
    metavar="NAME",
    help="Its name, or any of its links. Not needed where there is only one club.",
)
@click.option("--season", metavar="NAME", help="Only this season: a name, its address, or 'last'.")
@click.option(
    "--night", metavar="DATE", help="Only this night: YYYY-MM-DD, its address, or 'last'."
)
@click.option("--game", metavar="ADDRESS", help="Only this game: its address, or 'last'.")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True
)
@click.option("--tidy", is_flag=True, help="In CSV, a row for each player and hand.")
@failing_in_one_line()
def export(
    file: Path,
    club: str | None,
    season: str | None,
    night: str | None,
    game: str | None,
    language: str,
    paper: PaperSize,
    tidy: bool,
) -> None:
    """Write a club's standings and score sheets to FILE.

    The name's ending chooses the format: .pdf, .xlsx, .csv, .txt, or .json for the archive that
    another installation can restore.
    """
    suffix = file.suffix.lower()
    _check_options(suffix, tidy, parts=sum(part is not None for part in (season, night, game)))
    app, _ = start_app()
    with app.app_context():
        found = _club(club)
        if suffix == ".json":
            _write_whole(file, partial(write_archive, found.club_id))
        else:
            report = _report(found, season, night, game, language)
            kind = Format.TIDY if tidy else Format(suffix[1:])
            _write_whole(file, partial(write_report, report, kind, paper=paper))
    click.echo(f"Exported to {click.format_filename(file)}")


def _check_options(suffix: str, tidy: bool, parts: int) -> None:
    if suffix not in SUFFIXES:
        raise click.BadParameter(f"end it in one of {', '.join(SUFFIXES)}.", param_hint="FILE")
    if tidy and suffix != ".csv":
        raise click.UsageError("--tidy is for a .csv file.")
    if parts > 1:
        raise click.UsageError("Give only one of --season, --night and --game.")
    if parts and suffix == ".json":
        raise click.UsageError("The archive holds the whole club. Use another format for a part.")


def _club(given: str | None) -> ClubLink:
    advice = "`scorekeeper links` lists the clubs. Give --club a name or a link from there."
    found = find_clubs(given) if given else [club.id for club in clubs.club_summaries()]
    return links.club_links([_only(found, "club", given, advice)])[0]


def _report(
    club: ClubLink, season: str | None, night: str | None, game: str | None, language: str
) -> Report:
    if season is not None:
        known = [
            (each, each.name, ["season", str(each.id)])
            for each in seasons.all_seasons(club.club_id)
        ]
        return season_report(club.name, _pick("season", season, known), language)
    if night is not None:
        held = [
            (each, each.held_on.isoformat(), ["nights", str(each.id)])
            for each, _ in nights.all_nights(club.club_id)
        ]
        return night_report(club.name, _pick("night", night, held), language)
    if game is not None:
        game_id = _game_id(club.club_id, game)
        return game_report(records.load(game_id), language)
    return club_report(club.name, club.club_id, language)


def _pick(what: str, given: str, known: Sequence[tuple[T, str, list[str]]]) -> T:
    """`known` has the latest first, each with its name and how its page's address ends."""
    found = [
        each
        for each, name, ending in known
        if name_key(name) == name_key(given) or path_parts(given)[-2:] == ending
    ]
    if not found and given == LAST:
        found = [each for each, _, _ in known[:1]]
    latest = ", ".join(name for _, name, _ in known[:10])
    advice = f"Give the address of its page, or one of the latest: {latest}."
    return _only(found, what, given, advice if known else "The club has none.")


def _game_id(club_id: int, given: str) -> int:
    if given == LAST:
        found = [game.id for game in batches.of_club(club_id)[-1:]]
        return _only(found, "game", given, "The club has none.")
    token = links.club_links([club_id])[0].token
    reached = (links.find_game_link(token, uid) for uid in path_parts(given))
    found = [link.game_id for link in reached if link and not link.deleted]
    return _only(found, "game", given, "Give the address of one of the club's games, or 'last'.")


def _only(found: Sequence[T], what: str, given: str | None, advice: str) -> T:
    if len(found) == 1:
        return found[0]
    count = f"are {len(found)} {what}s" if found else f"is no {what}"
    named = "" if given is None else f" “{given}”"
    raise click.UsageError(f"There {count}{named}. {advice}")


def _write_whole(file: Path, write: Callable[[BinaryIO], None]) -> None:
    """Write to a temporary file and rename it, so that a failure leaves an older file whole."""
    unfinished = file.with_name(f".scorekeeper-{secrets.token_hex(8)}.partial")
    try:
        out = unfinished.open("xb")
        try:
            with out:
                write(out)
            unfinished.replace(file)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
