"""Score sheets to print. Import this only when one is asked for: reportlab is large."""

from typing import BinaryIO

from scorekeeper.exchange.reports.model import BlankGame, Report, joined
from scorekeeper.exchange.reports.pdf.blank import draw_blank
from scorekeeper.exchange.reports.pdf.hands import draw_hands
from scorekeeper.exchange.reports.pdf.pages import GAP, Pages
from scorekeeper.exchange.reports.pdf.result import draw_result
from scorekeeper.exchange.reports.pdf.standings import draw_standings
from scorekeeper.exchange.reports.pdf.text import BODY, HEADING, SMALL
from scorekeeper.message import msg


def write(report: Report, out: BinaryIO, paper: str = "a4") -> None:
    """`paper` is "a4" or "letter"."""
    pages = Pages(out, paper, report.language, joined(report.title, report.period))
    if report.standings or report.game_count != 1:
        _many_games(pages, report)
    else:
        game = next(report.games())
        pages.suit(len(game.sides))
        pages.masthead(report.title, joined(report.period, game.placement), game.rules)
        draw_result(pages, game)
        draw_hands(pages, game, pages.paragraph(pages.say(msg("Score sheet")), HEADING), together=2)
    pages.save()


def write_blank(language: str, out: BinaryIO, paper: str, game: BlankGame) -> None:
    """A sheet to fill in by pencil."""
    pages = Pages(out, paper, language, "Scorekeeper")
    pages.suit(len(game.names))
    draw_blank(pages, game)
    pages.save()


def _many_games(pages: Pages, report: Report) -> None:
    pages.masthead(report.title, report.period, report.rules)
    for index, standings in enumerate(report.standings):
        draw_standings(pages, standings)
        if index == 0 and report.highlights:
            pages.add(*(pages.paragraph(line, BODY.sized(11)) for line in report.highlights))
            pages.y -= GAP
    if not report.game_count:
        pages.add(pages.paragraph(pages.say(msg("No games yet.")), BODY))
    elif report.standings:
        # The standings go on the wall, so they have their page to themselves.
        pages.turn()
    for game in report.games():
        pages.suit(len(game.sides))
        caption = joined(pages.say(game.day or ""), game.title, game.placement)
        about = pages.paragraph(
            joined(game.result, game.departures, *game.notes, game.rules), SMALL
        )
        draw_hands(pages, game, pages.paragraph(caption, HEADING).above(about), together=7)
