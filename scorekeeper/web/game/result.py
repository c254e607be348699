"""What the table tells of a finished game, on the page and in the picture to share."""

from dataclasses import dataclass

from scorekeeper import labels
from scorekeeper.message import Message, msg, nmsg
from scorekeeper.rules import describe
from scorekeeper.rules.highlight import best_hand, highlight
from scorekeeper.rules.seating import Seating
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store.game import earlier
from scorekeeper.web.access import Access
from scorekeeper.web.game import script_texts
from scorekeeper.web.game.description import Json, unfilled
from scorekeeper.web.game.score_rows import side_scores
from scorekeeper.web.language import say

TILE_LETTERS = 9
SMALL_TABLE = 4  # At a larger one, the tally lists only those who have won.


@dataclass(frozen=True)
class Evening:
    heading: Message
    wins: list[tuple[str, int]]  # By name, the most first.


@dataclass(frozen=True)
class Result:
    highlight: Message | None
    figures: list[tuple[int, Message]]
    evening: Evening | None


def result_of(access: Access) -> Result:
    record = access.record
    past = earlier.past_of(record, access.sees_club)
    return Result(highlight(record.sheet, past), _figures(record.sheet), _evening(access))


def picture_json(access: Access, result: Result) -> Json:
    """All that `static/js/table/picture.js` draws."""
    record, sheet, evening = access.record, access.record.sheet, result.evening
    title = describe.game_title(sheet.rules, sheet.options)
    initials = labels.initials(sheet.seating.side_names)
    return {
        "file": f"scorekeeper-{record.day or record.uid}.png",
        "title": " · ".join(say(part) for part in (title, record.day) if part),
        "winners": [{"side": side, "initials": initials[side]} for side in sheet.leaders],
        "outcome": say(describe.outcome(sheet)),
        "highlight": result.highlight and say(result.highlight),
        "rows": [
            {
                "side": row.side,
                "place": row.place,
                "name": row.name,
                "note": say(row.notes),
                "total": say(row.total),
            }
            for row in side_scores(sheet)
        ],
        "evening": evening and {"heading": say(evening.heading), "wins": evening.wins},
        "texts": unfilled(script_texts.PICTURE),
    }


def _figures(sheet: Sheet) -> list[tuple[int, Message]]:
    """Two at most, so that they fit beside the evening's tally."""
    counts, names = sheet.state.counts, labels.short_labels(sheet.seating.side_names, TILE_LETTERS)
    points, scorers = best_hand(sheet)
    most_won = max(each.hands_won for each in counts)
    takers = [name for name, each in zip(names, counts, strict=True) if each.hands_won == most_won]
    figures = [
        (points, msg("Best hand, %(names)s", names=[names[side] for side in scorers])),
        (sum(each.rummies for each in counts), msg("Went rummy")),
        (most_won, nmsg("Hand won, %(names)s", "Hands won, %(names)s", most_won, names=takers)),
    ]
    return [figure for figure in figures if figure[0]][:2] if sheet.played > 1 else []


def _evening(access: Access) -> Evening | None:
    record = access.record
    if not (record.counts and record.dated):
        return None
    wins = _by_name(record.sheet.seating, earlier.evenings_wins(record, access.sees_club))
    heading = msg("Won tonight") if earlier.is_tonight(record) else msg("Won that day")
    winners = [(name, won) for name, won in wins if won]
    return Evening(heading, wins if len(wins) <= SMALL_TABLE else winners) if winners else None


def _by_name(seating: Seating, by_seat: list[int]) -> list[tuple[str, int]]:
    """Partners stand as one, unless they have won different numbers of games."""
    wins = []
    for name, seats in zip(seating.side_names, seating.sides, strict=True):
        if len({by_seat[seat] for seat in seats}) == 1:
            wins.append((name, by_seat[seats[0]]))
        else:
            wins += [(seating.names[seat], by_seat[seat]) for seat in seats]
    return sorted(wins, key=lambda each: -each[1])
