"""One true thing about how a finished game went: a record, a comeback, a streak, or the margin."""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.message import Message, msg, nmsg
from scorekeeper.rules.fold import Row
from scorekeeper.rules.options import END, LIMIT
from scorekeeper.rules.ruleset import by_total
from scorekeeper.rules.sheet import Sheet

# Less than these would be true, but not worth telling.
GAMES_FOR_A_RECORD = 3
WINS_FOR_A_STREAK = 3
COMEBACK_SHARE = 0.2  # Of the game's largest total.


@dataclass(frozen=True)
class Best:
    """The most points that any of some earlier games had."""

    points: float = 0
    games: int = 0

    def is_beaten_by(self, points: int) -> bool:
        return self.games >= GAMES_FOR_A_RECORD and points > self.points


@dataclass(frozen=True)
class Past:
    """What the games before this one add to it."""

    hand: Best = Best()
    margin: Best = Best()
    wins_in_a_row: int = 0  # The winner's, up to this game.
    whole_club: bool = True  # False: only the run of rematches is known, and the words say so.


def highlight(sheet: Sheet, past: Past) -> Message | None:
    if sheet.blank:
        return None
    if len(sheet.leaders) > 1:
        return _record_hand(sheet, past) or _level(sheet)
    if sheet.is_settled:
        return msg("Named the winner after a tie")
    (winner,) = sheet.leaders
    return (
        _record_hand(sheet, past)
        or _record_margin(sheet, winner, past)
        or _comeback(sheet, winner)
        or _streak(past)
        or _how_it_was_won(sheet, winner)
    )


def best_hand(sheet: Sheet) -> tuple[int, list[int]]:
    """The most points in one hand, and the sides that had them. 0 where the fewest points win."""
    bests = [counts.best_hand for counts in sheet.state.counts]
    most = max(bests)
    return most, [side for side, best in enumerate(bests) if best == most]


def _record_hand(sheet: Sheet, past: Past) -> Message | None:
    points, sides = best_hand(sheet)
    names = [sheet.seating.side_names[side] for side in sides]
    # An imported game's only hand may be its final totals.
    if sheet.played < 2 or not past.hand.is_beaten_by(points):
        return None
    if past.whole_club:
        return msg("A record: %(points)s in one hand, by %(names)s", points=points, names=names)
    return msg("Best hand yet at this table: %(points)s, by %(names)s", points=points, names=names)


def _record_margin(sheet: Sheet, winner: int, past: Past) -> Message | None:
    margin = _margin(sheet, winner)
    if sheet.rules.rank is not by_total or sheet.seating.left:
        return None
    if not past.margin.is_beaten_by(margin):
        return None
    if past.whole_club:
        return msg("A record: the biggest win yet, by %(points)s", points=margin)
    return msg("Biggest win yet at this table, by %(points)s", points=margin)


def _comeback(sheet: Sheet, winner: int) -> Message | None:
    if sheet.rules.rank is not by_total:
        return _from_last_place(sheet, winner)
    gaps = [
        (max(_lead(sheet, row.totals, rival, winner) for rival in rivals), row.number)
        for row, rivals in _on_the_way(sheet, winner)
    ]
    gap, number = max(gaps, default=(0, None))
    if gap <= 0 or gap < COMEBACK_SHARE * max(map(abs, sheet.state.totals)):
        return None
    return msg("From %(points)s behind after hand %(number)s", points=gap, number=number)


def _from_last_place(sheet: Sheet, winner: int) -> Message | None:
    """For games in which points do not say who is ahead. Only the second half counts."""
    rank = sheet.rules.rank
    last_after = [
        row.number
        for row, rivals in _on_the_way(sheet, winner)
        if 2 * row.state.played >= sheet.played
        and not sheet.seating.left
        and all(rank(row.state, rival) < rank(row.state, winner) for rival in rivals)
    ]
    if not last_after:
        return None
    return msg("From last place after hand %(number)s", number=last_after[-1])


def _on_the_way(sheet: Sheet, winner: int) -> Iterator[tuple[Row, list[int]]]:
    """Each hand before the last that the winner was there for, with the rivals who were too.

    Passing someone who has gone home is no comeback, so leavers are no rivals.
    """
    seating = sheet.seating
    stayed = {seating.side_of(seat) for seat in seating.staying} - {winner}
    for row in [row for row in sheet.rows if row.counted and row.number][:-1]:
        there = seating.sides_in_game(row.id)
        if winner in there and (rivals := [side for side in there if side in stayed]):
            yield row, rivals


def _streak(past: Past) -> Message | None:
    wins = past.wins_in_a_row + 1
    if wins < WINS_FOR_A_STREAK:
        return None
    if past.whole_club:
        return msg("%(wins)s wins in a row", wins=wins)
    return msg("%(wins)s wins in a row at this table", wins=wins)


def _how_it_was_won(sheet: Sheet, winner: int) -> Message | None:
    if sheet.seating.out and sheet.seating.playing_sides == (winner,) and sheet.reached_limit:
        return msg("The last one in")
    if sheet.rules.placing:
        return sheet.rules.placing
    if (margin := _margin(sheet, winner)) > 0:
        return nmsg("By %(num)s point", "By %(num)s points", margin)
    # End bonuses can give the loser more points.
    if sheet.bonuses and sheet.reached_limit and END.of(sheet.options) == "target":
        return msg("First to reach %(limit)s", limit=LIMIT.of(sheet.options))
    return msg("Level on points") if margin == 0 else None


def _level(sheet: Sheet) -> Message | None:
    """Places from paper can be shared with totals that differ."""
    total, *others = {sheet.totals[side] for side in sheet.leaders}
    return None if others else msg("Level at %(points)s", points=total)


def _margin(sheet: Sheet, winner: int) -> int:
    """Over the best of those in second place. Below zero if the totals did not decide."""
    second = sorted(sheet.places)[1]
    runners_up = (side for side, place in enumerate(sheet.places) if place == second)
    return min(_lead(sheet, sheet.totals, winner, side) for side in runners_up)


def _lead(sheet: Sheet, totals: tuple[int, ...], side: int, other: int) -> int:
    more = totals[side] - totals[other]
    return -more if sheet.rules.lowest_wins(sheet.options) else more
