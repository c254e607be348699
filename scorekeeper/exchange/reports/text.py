"""The result in a few lines, for a chat. A chat's font is proportional, so no columns."""

from collections.abc import Iterator
from typing import BinaryIO

from scorekeeper.exchange.reports.model import Figure, Report, ReportedGame, Standings, joined
from scorekeeper.i18n import isolated, say
from scorekeeper.message import Message, msg, nmsg

MOST_PLACES = 50

TextLine = Message | str


def write(report: Report, out: BinaryIO) -> None:
    out.write(f"{as_text(report)}\n".encode())


def as_text(report: Report) -> str:
    parts: list[list[TextLine]] = [[joined(isolated(report.title), report.period)]]
    if report.tally:
        parts.append(list(_standings(report.tally)))
    elif report.standings:
        first, *others = (list(_standings(table)) for table in report.standings)
        parts += [first, list(report.highlights), *others]
    else:
        parts += [list(_game(game, report.language)) for game in report.games()]
    return "\n\n".join(
        "\n".join(say(line, report.language) for line in part) for part in parts if part
    )


def _game(game: ReportedGame, language: str) -> Iterator[TextLine]:
    played = sum(1 for hand in game.hands if hand.counted and hand.number)
    hands = say(nmsg("%(num)s hand", "%(num)s hands", played), language) if played else ""
    yield joined(game.result, hands, game.placement)
    for side in game.by_place:
        yield joined(say(_place(side.place, side.name, side.total), language), side.status)
    yield from filter(None, (game.placing, game.departures))
    yield from game.notes


def _standings(table: Standings) -> Iterator[TextLine]:
    yield from filter(None, (table.outcome, table.title))
    for rank, name, points, *_ in table.rows[:MOST_PLACES]:
        yield _place(rank, name, points)
    if not table.rows:
        yield msg("No finished game counts yet.")
    elif len(table.rows) > MOST_PLACES:
        yield msg("…and %(number)s more", number=len(table.rows) - MOST_PLACES)


def _place(rank: Figure, name: Figure, points: Figure) -> Message:
    name = isolated(str(name))
    if rank is None:
        return msg("%(name)s: %(value)s", name=name, value=points)
    return msg("%(rank)s. %(name)s: %(points)s", rank=rank, name=name, points=points)
