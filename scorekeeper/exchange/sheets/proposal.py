"""Proposing the columns' roles, in the light of what the user has told, and doubting some."""

import re
from itertools import combinations

from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.columns import SAMPLE_COLUMNS, Column, headed, row_sums
from scorekeeper.exchange.sheets.found import Choices, Role
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand
from scorekeeper.exchange.sheets.layout import SCORES, Layout
from scorekeeper.exchange.sheets.players import EXTRA_POINTS, propose_players
from scorekeeper.message import msg

_DATE_PARTS = ({"year", "month", "day"}, {"år", "månad", "dag"})
_GAMES = re.compile(".*(?:rumm[yi]|rommé|canasta).*|gin|kalooki|phase 10|cribbage")
_TABLE = re.compile(r"(?:table|tbl|bord|pod)\W*(?:no|nr|number|nummer|id)?\.?", re.IGNORECASE)
_PART = re.compile(f"{EXTRA_POINTS.pattern}|score|point|pts|poäng|meld", re.IGNORECASE)
_LOSER = re.compile("los|förl|opp|mot", re.IGNORECASE)
_COUNTED = re.compile(r"(?!player|team|spelare|lag|p ?\d)\D+\d+", re.IGNORECASE)
_LAST_WILD_CARD = ("K", "King", "Kings", "Kung", "Kungar")
_WHICH_NAMES = msg("Does it hold the players’ names?")
_WHICH_POINTS = msg("Which of them hold points to count?")
_WHICH_SIDES = msg("Do they hold players’ names and their points, and who are partners?")


def propose(layout: Layout, choices: Choices, *, only_told: bool) -> None:
    """With `only_told`, the user has named the players, and other points are skipped."""
    _propose_breaks(layout)
    if only_told or layout.having(Role.PLAYER) or not _propose_names(layout, choices):
        propose_players(layout, choices)
        if all(len(column.numbers) >= len(column.rows) for column in layout.having(Role.PLAYER)):
            layout.propose(layout.having(Role.TABLE), Role.SKIP)  # They all sat together.
    if only_told or (layout.first.is_beside and not (layout.first.header.cells or layout.told)):
        layout.propose(layout.having(*SCORES), Role.SKIP)
        layout.doubts.clear()
    if choices.row_per_game is not None:
        layout.row_per_game = choices.row_per_game


def _free(layout: Layout) -> list[Column]:
    return [c for c in layout.having(Role.SKIP) if c.cells and c.index not in layout.told]


def _propose_breaks(layout: Layout) -> None:
    free = _free(layout)
    dated = [column for column in free if column.mostly(Kind.DATE)]
    named = [c for c in headed(free, Meaning.DATE) if "dat" in c.title.lower() or c.largest > 1e9]
    titles = {column.title.lower(): column for column in free}
    parts = [titles[word] for words in _DATE_PARTS if words <= titles.keys() for word in words]
    layout.propose((c for c in headed(free, Meaning.GAME) if not c.is_numbered), Role.GAME)
    layout.propose((c for c in headed(free, Meaning.HAND) if not c.is_numbered), Role.HAND)
    layout.propose((column for column in free if _TABLE.fullmatch(column.title)), Role.TABLE)
    if not layout.having(Role.DATE):
        layout.propose((headed(dated, Meaning.DATE) or named or dated)[:1] or parts, Role.DATE)


def _propose_names(layout: Layout, choices: Choices) -> bool:
    """Whether the names are in cells. If not, they are in the header."""
    titles = {text.casefold() for column in layout.columns for text in (column.title, column.name)}
    texts = [column for column in _free(layout) if _has_names(column, titles)]
    numeric = [column for column in _free(layout) if column.is_numeric]
    if layout.points_in or _propose_sides(layout, texts, numeric):
        return True
    if not layout.having(Role.NAME):
        layout.propose(_name_column(layout, texts, numeric, choices)[:1], Role.NAME)
    if not (names := layout.having(Role.NAME)):
        return _propose_winners(layout, texts, numeric)
    _propose_points(layout, names[0], [column for column in _free(layout) if column.is_numeric])
    # A round is a game if it has hands of its own, or if the players then change tables.
    rounds, marks = layout.having(Role.HAND), layout.indices(Role.NAME, Role.DATE, Role.GAME)
    seats = {tuple(map(row.at, marks + layout.indices(Role.TABLE))) for row in names[0].rows}
    tables_change = len(seats) > len({seat[: len(marks)] for seat in seats})
    is_game = tables_change or layout.having(Role.HAND_POINTS)
    layout.propose(rounds[:-1] or (rounds if is_game else []), Role.GAME)
    return True


def _has_names(column: Column, titles: set[str]) -> bool:
    """Names that label the rows. If they are headings too, they only say who dealt or won."""
    cells = {cell.casefold() for cell in column.cells[:100]}
    others = [c for c in cells if c in titles or names_a_hand(c) or _GAMES.fullmatch(c)]
    is_filled = 2 * len(column.cells) >= len(column.rows) or column.is_numbered
    return is_filled and column.mostly(Kind.TEXT) and 2 * len(others) < len(cells)


def _propose_sides(layout: Layout, texts: list[Column], numeric: list[Column]) -> bool:
    """Several columns of names, each beside its points or sharing them with a partner."""
    points = layout.having(Role.POINTS) + headed(numeric, Meaning.POINTS)
    rivals = headed(texts, Meaning.PLAYER, Meaning.WINNER, Meaning.LOSER)
    has_partners = any(column.title.lower().startswith("partner") for column in texts)
    groups = () if has_partners else (headed(texts, Meaning.PLAYER), rivals)
    names = layout.having(Role.NAME) or next((g for g in groups if len(g) == len(points) > 1), [])
    if not names:
        scores = [column for column in numeric if column.meaning is Meaning.POINTS]
        people = [c for c in texts if c.meaning in (Meaning.NAME, Meaning.PLAYER)]
        names = [c for c in texts if c in people or (c in rivals and len(rivals) > len(scores) > 1)]
        points = scores or [column for column in numeric if column.meaning is Meaning.NAME]
        if not _may_be_sides(names, points):
            return False
        layout.doubt(names + points, _WHICH_SIDES, "sides")
    if len(names) < 2:
        return False
    layout.propose(names, Role.NAME)
    layout.propose(points, Role.POINTS)
    # In order, except that “Loser score” goes with “Loser” wherever it stands.
    for group in (names, points):
        group.sort(key=lambda column: (bool(_LOSER.match(column.title)), column.index))
    for place, column in enumerate(names if points else []):
        layout.points_in[column.index] = points[place * len(points) // len(names)].index
    return True


def _may_be_sides(names: list[Column], points: list[Column]) -> bool:
    """One sign is not enough, since a host and a cook may be the same people too."""
    if len(names) < 2 or not points or len(names) % len(points):
        return False
    pools = (set(column.cells[:100]) for column in names[:SAMPLE_COLUMNS])
    mingle = any(one & other for one, other in combinations(pools, 2))
    are_numbered = all(c.is_numbered or len(c.name) == 1 < len(c.title) for c in names)
    if len(points) == 1 or are_numbered:
        return mingle or are_numbered
    return mingle + (points[0].meaning is Meaning.POINTS) + (len(names) > len(points)) > 1


def _name_column(
    layout: Layout, texts: list[Column], numeric: list[Column], choices: Choices
) -> list[Column]:
    """The columns that may hold the names, the likeliest first."""
    if named := headed(texts, Meaning.PLAYER):
        return sorted(named, key=lambda column: column.title.lower() in ("team", "lag", "side"))
    labels = [c for c in texts if not means(c.title, Meaning.OTHER, Meaning.WINNER, Meaning.DATE)]
    if layout.having(Role.POINTS, Role.HAND_POINTS):
        return labels
    hands = _numbered(numeric) or [column for column in numeric if _COUNTED.fullmatch(column.title)]
    is_across = len(hands) > 1 and labels and labels[0].index < hands[0].index
    if is_across or (labels and numeric and _take_turns(labels[0])):
        # “Runde 1, Runde 2” may as well be “Spieler 1, Spieler 2”.
        layout.doubt([] if is_across and _numbered(numeric) else labels[:1], _WHICH_NAMES)
        return labels
    if layout.first.header.cells or choices.players or layout.columns[0] not in texts:
        return []
    firsts = [row.at(texts[0].index) for row in layout.first.rows]
    return texts if len(set(firsts)) == len(firsts) > 1 else []


def _take_turns(column: Column) -> bool:
    """A few words that come round once for each date, game or round to their left."""
    turns = {tuple(row.cells[: column.index + 1]) for row in column.rows}
    rounds, words = {turn[:-1] for turn in turns}, {turn[-1] for turn in turns}
    come_round = len(column.rows) == len(turns) >= 2 * max(len(rounds), len(words))
    return come_round and all(map(str.isalpha, words))


def _propose_winners(layout: Layout, texts: list[Column], numeric: list[Column]) -> bool:
    winners = headed(texts, Meaning.WINNER)[:1]
    points = layout.having(Role.POINTS) or headed(numeric, Meaning.POINTS)
    if winners and len(points) == 1 and sum(bool(column.name) for column in numeric) < 2:
        layout.propose(winners + headed(texts, Meaning.LOSER), Role.NAME)
        layout.propose(points, Role.POINTS)
        layout.points_in[winners[0].index] = points[0].index
    return bool(layout.points_in)


def _numbered(numeric: list[Column]) -> list[Column]:
    return [c for c in numeric if names_a_hand(c.title) or kind_of(c.title) is Kind.DATE]


def _propose_points(layout: Layout, who: Column, numeric: list[Column]) -> None:
    """Beside a name, the columns are either its hands or the parts of one hand's points."""
    points, totals = headed(numeric, Meaning.POINTS), headed(numeric, Meaning.TOTAL)
    parts = [c for c in numeric if _PART.search(c.title) and c not in points and c not in totals]
    unknown = [column for column in numeric if column.index > who.index and _may_be_hand(column)]
    cells = [row.at(who.index).casefold() for row in layout.first.rows]
    has_turns = bool(layout.having(Role.HAND)) and not layout.having(Role.TABLE)
    has_turns |= bool(points + totals) and len(set(cells)) < len(cells)
    by_contract = len(unknown) > 1 and not has_turns and set(parts) <= set(unknown)
    is_across = len(_numbered(numeric)) > 1 or by_contract or layout.having(Role.HAND_POINTS)
    is_told = bool(layout.having(Role.POINTS))
    layout.propose(totals, Role.TOTAL)
    if not layout.first.header.cells and not is_told:
        layout.propose(numeric, Role.HAND_POINTS)
    elif is_across and not is_told:
        layout.propose(points, Role.TOTAL)
        _propose_hands(layout, _numbered(numeric), unknown)
    elif points:
        layout.propose(points[:1], Role.POINTS)
        is_plain = points[0].title.isalpha()  # “Score” is the whole of it; “Hand score” may not be.
        rivals = points[1:] + [c for c in parts if EXTRA_POINTS.search(c.title) or not is_plain]
        is_whole = points[0].sample in (row_sums(parts), row_sums(parts + unknown))
        layout.doubt([] if is_whole or is_told else rivals, _WHICH_POINTS)
    elif is_told or totals:
        layout.propose(parts if is_told else totals[:1], Role.POINTS)
    else:
        layout.propose(parts or unknown[:1], Role.POINTS)
        layout.doubt(parts + unknown if len({*parts, *unknown}) > 1 else [], _WHICH_POINTS)


def _may_be_hand(column: Column) -> bool:
    """Hands can be headed by their contract or wild card, and a bonus counts as one."""
    is_named = column.meaning in (Meaning.NAME, Meaning.HAND) and bool(column.name)
    return is_named or column.title.casefold() in ("bonus", "final hand", "final round")


def _propose_hands(layout: Layout, numbered: list[Column], unknown: list[Column]) -> None:
    """Beside those that are numbered, a column is a hand unless the row's total says otherwise."""
    layout.propose(numbered, Role.HAND_POINTS)
    start = min((column.index for column in numbered or unknown), default=0)
    totals = layout.having(Role.TOTAL)[-1:]
    for column in [c for c in unknown if c.index >= start and not _numbered([c])][:SAMPLE_COLUMNS]:
        hands = layout.having(Role.HAND_POINTS)
        if len(hands) > 1 and any(column.sample) and column.sample == row_sums(hands):
            totals = totals or [column]
        is_after = totals and column.index >= totals[0].index > start
        is_complete = totals and any(column.sample) and totals[0].sample == row_sums(hands)
        if is_after or is_complete:
            continue
        top = max((hand.largest for hand in hands), default=0)
        is_count = 20 * column.largest <= top or column.largest <= min(len(hands), top / 3)
        if is_count and column.largest and column is unknown[-1] and not totals:
            layout.doubt([] if column.title in _LAST_WILD_CARD else [column], _WHICH_POINTS)
        layout.propose([column], Role.HAND_POINTS)
