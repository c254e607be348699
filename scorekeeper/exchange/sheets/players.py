"""Proposing which columns are players, in a table that has a row for each hand."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise, takewhile

from scorekeeper import limits
from scorekeeper.exchange.sheets import columns
from scorekeeper.exchange.sheets.columns import Column, headed, row_sums, running_totals
from scorekeeper.exchange.sheets.found import Choices, Role
from scorekeeper.exchange.sheets.headings import Meaning
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.message import msg
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.values import excerpt, name_key

EXTRA_POINTS = re.compile("bonus|penalt|straff|avdrag", re.IGNORECASE)
_WHICH = msg("Which of them are players?")
_TWO_PARTS = re.compile(r"(.+?)[\W_]+([^\W_]+)\W*")
_SMALL = 5  # Points no larger than this, such as wins or tricks, look like a counter.
_MOST_PLAYERS = ANY_GAME.players[-1]


def propose_players(layout: Layout, choices: Choices) -> None:
    """Skipping one column must not change how the others look, so those are sized up too."""
    numeric = [c for c in layout.having(Role.SKIP, Role.PLAYER, Role.TOTAL) if c.is_numeric]
    if not layout.first.header.cells:
        players = _name_columns(layout, numeric, choices.players)
    elif choices.players:
        players = _chosen(layout, numeric, choices.players)
    elif len(players := _likely(layout, numeric, bool(choices.running_totals))) < 2:
        # Decimals or many slips must not hide a player: reading them names the fault.
        hidden = [c for c in layout.having(Role.SKIP) if c.numbers and _is_name(c)]
        players = list(filter(_is_measure, hidden)) or [c for c in hidden if not c.is_counter]
    layout.propose(headed(numeric, Meaning.TOTAL), Role.TOTAL)
    layout.propose(running_totals(numeric, players).values(), Role.TOTAL)
    layout.propose(players, Role.PLAYER)
    if players and not layout.having(Role.HAND):
        before = takewhile(lambda column: column not in players, numeric)
        layout.propose((column for column in before if _numbers_hands(layout, column)), Role.HAND)
    finals = [column for column in players if re.search("final|slut", column.title.lower())]
    are_hands = choices.running_totals is not None and not choices.for_many
    layout.row_per_game = len(finals) == len(players) > 0 and not are_hands


def _name_columns(layout: Layout, numeric: list[Column], names: Sequence[str]) -> list[Column]:
    """Without a header, the user names the columns from left to right."""
    free = [c for c in numeric if layout.told.get(c.index, Role.PLAYER) is Role.PLAYER]
    players = [column for column in free if column.index in layout.told or not column.is_counter]
    for group in (layout.having(Role.PLAYER), free, players):
        if len(group) == len(names) and not layout.named:
            layout.named = dict(zip(group, names, strict=True))
    return list(layout.named) or players


def _chosen(layout: Layout, numeric: list[Column], chosen: Sequence[str]) -> list[Column]:
    """By heading, or else by the name within one: Anne picks “Anne score”."""
    sums = running_totals(numeric, numeric).values()
    own = [column for column in numeric if column not in sums]
    by_name = {name_key(column.name): column for column in own if column.meaning is Meaning.TOTAL}
    by_name |= {name_key(column.name): column for column in own if column.meaning is Meaning.POINTS}
    by_name |= {name_key(excerpt(column.label)): column for column in reversed(layout.columns)}
    return [by_name[key] for key in map(name_key, chosen) if key in by_name]


def _likely(layout: Layout, numeric: list[Column], are_running: bool) -> list[Column]:
    """Plain names and “Anne score” if there are any; failing that, “Anne total”."""
    numeric = [column for column in numeric if not _is_measure(column)]
    scored = [column for column in numeric if _is_somebodys(column, Meaning.POINTS, Meaning.HAND)]
    named = scored if len(scored) > 1 else [c for c in numeric if _is_name(c) or c in scored]
    totals = [column for column in numeric if _is_somebodys(column, Meaning.TOTAL)]
    if len(totals) > 1 and sum(not column.is_counter for column in named) < 2:
        named = totals
    if len(named) > 2 and _numbers_hands(layout, named[0]):
        named = named[1:]
    players = _paying_each_other(layout, named) or _own_points(layout, named, are_running)
    extras = [column for column in numeric if EXTRA_POINTS.search(column.title)]
    layout.doubt((c for c in extras if any(map(c.shares_name, players[:_MOST_PLAYERS]))), _WHICH)
    layout.doubt(players if _is_grid(players) else [], _WHICH)
    return players


def _paying_each_other(layout: Layout, named: list[Column]) -> list[Column]:
    """The columns that nearly always sum to zero, if some do. The rest may be a stake or check."""
    if len(named) > _MOST_PLAYERS or all(min(c.sample, default=0) >= 0 for c in named):
        return []
    for size in range(len(named), max(1, len(named) - 3), -1):
        shares = {group: _share_at_zero(group) for group in combinations(named, size)}
        if max(shares.values()) >= columns.NEARLY_ALWAYS:
            players = [c for c in max(shares, key=shares.__getitem__) if any(c.sample)]
            layout.doubt((c for c in named if c not in players and not c.is_counter), _WHICH)
            return players
    return []


def _share_at_zero(group: Sequence[Column]) -> float:
    sums = [sum(row) for row in zip(*(column.sample for column in group), strict=True) if any(row)]
    return sums.count(0) / len(sums) if len(sums) > 2 else 0


def _own_points(layout: Layout, named: list[Column], are_running: bool) -> list[Column]:
    """Without counters, and what is worked out from other columns."""
    running = running_totals(named, [column for column in layout.columns if column.is_numeric])
    players = [column for column in named if column not in running.values()]
    layout.doubt(running.values() if are_running and len(running) < len(players) else [], _WHICH)
    if all(set(column.numbers) <= {0, 1} for column in players):
        return players
    scorers = [column for column in players if not column.is_counter]
    large = sum(abs(number) > _SMALL for column in scorers for number in column.sample)
    if len(scorers) < 2 or large <= len(scorers):  # A last row may have their totals.
        layout.doubt((c for c in players if c.is_counter and len(players) > 1), _WHICH)
        return players
    # A number that never changes is a stake, or a running total that stands still.
    fixed = [c for c in players if len(c.numbers) > 3 and len(set(c.numbers)) == 1 and c.largest]
    layout.doubt((column for column in fixed if column.is_counter == are_running), _WHICH)
    if len(scorers) < columns.SAMPLE_COLUMNS:
        scorers = _without_sums(layout, scorers, are_running)
        layout.doubt((column for column in scorers if _is_stake(column, scorers)), _WHICH)
    return scorers


def _is_stake(column: Column, players: list[Column]) -> bool:
    """Like the value of a game of Skat: it varies, and all points are multiples of it."""
    rows = zip(column.sample, *(c.sample for c in players if c is not column), strict=True)
    divides = (stake > 0 and any(row) and all(n % stake == 0 for n in row) for stake, *row in rows)
    return len(players) > 2 and len(set(column.sample)) > 4 and all(divides)


def _without_sums(layout: Layout, players: list[Column], are_running: bool) -> list[Column]:
    """The others' sum or lead, and whatever stands after the sum. Few rows leave it in doubt."""
    taken: list[Column] = []
    totals = [column for column in headed(layout.columns, Meaning.TOTAL) if any(column.sample)]
    for column in players:
        sums, others = row_sums(taken), [other for other in players if other is not column]
        if len(taken) > 1 and any(t.index < column.index and t.sample == sums for t in totals):
            break
        is_telling = len(taken) > 1 and sum(map(bool, column.sample)) > 3
        rows = zip(*(other.sample for other in others), strict=True)
        if is_telling and (column.sample == sums or _is_lead(column, taken[:_MOST_PLAYERS])):
            layout.doubt([column] if are_running else [], _WHICH)
        elif column.sample == row_sums(others) and sum(sum(map(bool, r)) > 1 for r in rows) > 2:
            layout.doubt([column], _WHICH)
            return others
        else:
            taken.append(column)
    return taken


def _is_lead(column: Column, others: list[Column]) -> bool:
    """Whether it is the difference between two other columns all along, or the sum of that."""
    for first, second in combinations((other.sample for other in others if any(other.sample)), 2):
        gaps = [a - b for a, b in zip(first, second, strict=True)]
        if list(map(abs, gaps)) == list(map(abs, column.sample)):
            return any(a and b for a, b in zip(first, second, strict=True))
        if column.accumulates(gaps) or column.accumulates([-gap for gap in gaps]):
            return True
    return False


def _numbers_hands(layout: Layout, column: Column) -> bool:
    """It counts each row. Under an unknown heading it may be the dealer's, if it starts over."""
    steps = [b - a for a, b in pairwise(column.numbers)]
    if column.meaning is Meaning.INDEX:
        return 0 not in steps and (bool(column.title) or column.is_counter or set(steps) <= {1})
    starts_over = sum(step < 0 for step in steps) >= len(layout.tables)
    return column.is_counter and _is_name(column) and 0 not in steps and not starts_over


def _is_grid(players: list[Column]) -> bool:
    """Two beginnings with the same two endings: “Kim meld, Kim left, Lee meld, Lee left”."""
    titles = [excerpt(column.title).casefold() for column in players[: columns.SAMPLE_COLUMNS]]
    pairs = {parts.groups() for parts in map(_TWO_PARTS.fullmatch, titles) if parts}
    return any({(a, d), (c, b)} <= pairs for a, b in pairs for c, d in pairs if a != c and b != d)


def _is_name(column: Column) -> bool:
    """“Anne” and “Player 1”, but not “Dealer”."""
    return column.meaning is Meaning.NAME or _is_somebodys(column, Meaning.PLAYER)


def _is_somebodys(column: Column, *meanings: Meaning) -> bool:
    is_numbered = column.is_numbered and column.meaning is not Meaning.HAND
    return column.meaning in meanings and (bool(column.name) or is_numbered)


def _is_measure(column: Column) -> bool:
    unlike = sum(isinstance(n, float) or abs(n) > limits.NUMBER for n in column.numbers)
    return unlike > 2 and 2 * unlike > len(column.numbers)
