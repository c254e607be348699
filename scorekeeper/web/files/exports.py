"""Score sheets and standings as files, for anyone who may watch."""

from io import BytesIO

from flask import Blueprint, Response, request, send_file

from scorekeeper.exchange.reports.club import club_report, night_report, season_report
from scorekeeper.exchange.reports.files import (
    PAPERS,
    Format,
    PaperSize,
    file_name,
    stem,
    write_report,
)
from scorekeeper.exchange.reports.game import blank_game, game_report
from scorekeeper.exchange.reports.model import BlankGame, Report
from scorekeeper.exchange.reports.text import as_text
from scorekeeper.message import msg
from scorekeeper.rules.setup import read_rules
from scorekeeper.store.league.nights import find_night
from scorekeeper.store.league.seasons import find_season, table_options
from scorekeeper.web.access import GAME_PATH, Access, Right, needs, render_game
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.errors import Declined
from scorekeeper.web.files.heavy_work import large_export, small_export
from scorekeeper.web.language import language, say

blueprint = Blueprint("exports", __name__)

_FILE = f"export.<any({', '.join(Format)}):kind>"
_NIGHT = f"{CLUB_PATH}/nights/<int:night_id>"
_SEASON = f"{CLUB_PATH}/season/<int:season_id>"

# Named here because Windows' registry, which Python would ask, calls CSV an Excel file.
_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "txt": "text/plain",
}
_LETTER_REGIONS = {
    "BZ",
    "CA",
    "CL",
    "CO",
    "CR",
    "GT",
    "MX",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "US",
    "VE",
}


@blueprint.get(f"{GAME_PATH}/export")
@needs(Right.WATCH)
def game(access: Access) -> str:
    return render_game("files/exports/game.html", access, **_page(_game_report(access)))


@blueprint.get(f"{GAME_PATH}/{_FILE}")
@needs(Right.WATCH)
@small_export()
def game_file(access: Access, kind: str) -> Response:
    return _file(_game_report(access), kind)


@blueprint.get(f"{GAME_PATH}/blank.pdf")
@needs(Right.WATCH)
@small_export()
def game_blank(access: Access) -> Response:
    sheet, seating = access.record.sheet, access.record.sheet.seating
    staying = dict.fromkeys(map(seating.side_of, seating.staying))
    names = [seating.side_names[side] for side in staying]
    return _blank(blank_game(sheet.rules, sheet.options, names, language()))


@blueprint.get(f"{_NIGHT}/export")
@needs_club(Right.WATCH)
def night(club: ClubAccess, night_id: int) -> str:
    page = _page(_night_report(club, night_id))
    return render_club("files/exports/night.html", club, night_id=night_id, **page)


@blueprint.get(f"{_NIGHT}/{_FILE}")
@needs_club(Right.WATCH)
@small_export()
def night_file(club: ClubAccess, night_id: int, kind: str) -> Response:
    return _file(_night_report(club, night_id), kind)


@blueprint.get(f"{_NIGHT}/blank.pdf")
@needs_club(Right.WATCH)
@small_export()
def night_blank(club: ClubAccess, night_id: int) -> Response:
    return _blank_of_season(club, find_night(club.club_id, night_id).season_id)


@blueprint.get(f"{_SEASON}/export")
@needs_club(Right.WATCH)
def season(club: ClubAccess, season_id: int) -> str:
    page = _page(_season_report(club, season_id))
    return render_club("files/exports/season.html", club, season_id=season_id, **page)


@blueprint.get(f"{_SEASON}/{_FILE}")
@needs_club(Right.WATCH)
@large_export()
def season_file(club: ClubAccess, season_id: int, kind: str) -> Response:
    return _file(_season_report(club, season_id), kind)


@blueprint.get(f"{_SEASON}/blank.pdf")
@needs_club(Right.WATCH)
@small_export()
def season_blank(club: ClubAccess, season_id: int) -> Response:
    return _blank_of_season(club, season_id)


@blueprint.get(f"{CLUB_PATH}/export")
@needs_club(Right.WATCH)
def club(club: ClubAccess) -> str:
    return render_club("files/exports/club.html", club, **_page(_club_report(club)))


@blueprint.get(f"{CLUB_PATH}/{_FILE}")
@needs_club(Right.WATCH)
@large_export()
def club_file(club: ClubAccess, kind: str) -> Response:
    return _file(_club_report(club), kind)


@blueprint.get(f"{CLUB_PATH}/blank.pdf")
@needs_club(Right.WATCH)
@small_export()
def club_blank(club: ClubAccess) -> Response:
    return _blank(BlankGame())


def _game_report(access: Access) -> Report:
    return game_report(access.record, language())


def _night_report(club: ClubAccess, night_id: int) -> Report:
    return night_report(club.link.name, find_night(club.club_id, night_id), language())


def _season_report(club: ClubAccess, season_id: int) -> Report:
    return season_report(club.link.name, find_season(club.club_id, season_id), language())


def _club_report(club: ClubAccess) -> Report:
    return club_report(club.link.name, club.club_id, language())


def _page(report: Report) -> dict[str, object]:
    return {"report": report, "text": as_text(report), "paper": _paper()}


def _paper() -> PaperSize:
    """The one asked for, or the one used in the region of the browser's first language."""
    asked = request.args.get("paper", "").lower()
    if not asked:
        subtags = (request.accept_languages.best or "").upper().replace("_", "-").split("-")
        return "letter" if _LETTER_REGIONS.intersection(subtags[1:]) else "a4"
    for paper in PAPERS:
        if paper == asked:
            return paper
    cause = msg("%(label)s: choose one of %(choices)s.", label=msg("Paper"), choices=PAPERS)
    raise Declined(400, cause)


def _file(report: Report, kind: str) -> Response:
    out = BytesIO()
    write_report(report, Format(kind), out, _paper())
    return _download(out, file_name(report, Format(kind)))


def _blank_of_season(club: ClubAccess, season_id: int) -> Response:
    season = find_season(club.club_id, season_id)
    return _blank(blank_game(read_rules(season.rules), table_options(season), (), language()))


def _blank(game: BlankGame) -> Response:
    from scorekeeper.exchange.reports import pdf

    out = BytesIO()
    pdf.write_blank(language(), out, _paper(), game)
    return _download(out, f"{stem(say(msg('Blank score sheet')))}.pdf")


def _download(content: BytesIO, name: str) -> Response:
    content.seek(0)
    media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
    response = send_file(
        content, media_type, as_attachment=True, download_name=name, conditional=False
    )
    response.headers["Cache-Control"] = "no-store"
    return response
