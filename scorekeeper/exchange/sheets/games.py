"""From drafts to finished games: who was in each, under which name, and within the limits."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper import limits
from scorekeeper.exchange.sheets.drafts import Draft, Reading
from scorekeeper.exchange.sheets.found import FoundGame, refusal
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.values import name_key, read_names


def finish_games(readings: list[Reading], day_first: bool) -> Iterator[FoundGame]:
    spellings: dict[str, str] = {}
    checked: dict[tuple[str, ...], tuple[str, ...]] = {}
    for reading in readings:
        for draft in reading.drafts:
            where = reading.grid.place(draft.rows[0])
            draft = _without_absent(draft)
            _check_limits(draft, where)
            written = tuple(draft.players)
            if written not in checked:
                names = _read_names(written, where)
                checked[written] = tuple(spellings.setdefault(name_key(n), n) for n in names)
            date = draft.date.resolve(day_first) if draft.date else None
            yield FoundGame(date, checked[written], tuple(draft.hands), where, draft.lowest_wins)


def check_table_size(players: int, where: Message) -> None:
    if players > ANY_GAME.players[-1]:
        message = msg(
            "The game from %(place)s has %(found)s players, and %(limit)s is the most. "
            "Choose the players, or split it into games.",
            place=where,
            found=players,
            limit=ANY_GAME.players[-1],
        )
        raise refusal(message)


def _without_absent(draft: Draft) -> Draft:
    """Someone with no number was not in the game, unless there is nobody else to have lost it."""
    is_export = draft.lowest_wins is not None
    if len(draft.players) == 2 or is_export:
        return draft
    columns = list(zip(*draft.hands, strict=True))
    seats = [seat for seat, points in enumerate(columns) if points.count(None) < len(points)]
    if len(seats) == len(columns):
        return draft
    hands = list(zip(*(columns[seat] for seat in seats), strict=True))
    return replace(draft, players=[draft.players[seat] for seat in seats], hands=hands)


def _check_limits(draft: Draft, where: Message) -> None:
    check_table_size(len(draft.players), where)
    if len(draft.players) < ANY_GAME.players[0]:
        message = msg(
            "Only %(name)s has points in the game from %(place)s. Write 0 for whoever else played.",
            name=draft.players[0][: limits.NAME_LENGTH],
            place=where,
        )
        raise refusal(message)
    if len(draft.hands) > limits.HANDS_IN_GAME:
        message = msg(
            "The game from %(place)s has more than %(limit)s hands. Split it into games.",
            place=where,
            limit=limits.HANDS_IN_GAME,
        )
        raise refusal(message)
    if any(abs(points) > limits.NUMBER for hand in draft.hands for points in hand if points):
        message = msg(
            "A hand in the game from %(place)s is past ±%(limit)s.",
            place=where,
            limit=limits.NUMBER,
        )
        raise refusal(message)


def _read_names(names: tuple[str, ...], where: Message) -> tuple[str, ...]:
    try:
        return read_names([" ".join(name.split()) for name in names])
    except Refused as refused:
        problem = refused.problems[0].message
        message = msg("In the game from %(place)s: %(problem)s", place=where, problem=problem)
        raise refusal(message) from None
