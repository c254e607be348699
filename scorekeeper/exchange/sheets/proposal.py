"""Proposing the columns' roles, in the light of what the user has told, and doubting some."""

from itertools import combinations

from scorekeeper.exchange.sheets.cells import Kind, kind_of
from scorekeeper.exchange.sheets.columns import SAMPLE_COLUMNS, Column, headed, row_sums
from scorekeeper.exchange.sheets.found import Choices, Role
from scorekeeper.exchange.sheets.headings import Meaning, means, names_a_hand, names_extra_points
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.players import propose_players
from scorekeeper.message import msg

_DATE_PARTS = (("year", "år"), ("month", "månad"), ("day", "dag"))
_GAMES = ("rummy", "rummi", "rommé", "gin", "canasta", "kalooki", "phase 10", "cribbage")
_WHICH_POINTS = msg("Which of them hold points to count?")
_WHICH_SIDES = msg("Do they hold players’ names and their points, and who are partners?")


def propose(layout: Layout, choices: Choices) -> None:
    told, table = layout.told.roles, layout.tables[0]
    free = [column for column in layout.columns if column.cells and column.index not in told]
    _propose_breaks(layout, free)
    free = [column for column in free if column.index not in layout.proposed]
    if table.header is None and table.is_beside and not told:
        return
    if layout.having(Role.PLAYER) or not _propose_names(layout, free, choices):
        propose_players(layout, choices)
    if choices.row_per_game is not None:
        layout.row_per_game = choices.row_per_game


def _propose_breaks(layout: Layout, free: list[Column]) -> None:
    dated = [column for column in free if column.mostly(Kind.DATE)]
    named = [
        column
        for column in headed(free, Meaning.DATE)
        if "dat" in column.title.casefold() or min(column.numbers, default=0) > 10**9
    ]
    parts = [c for words in _DATE_PARTS for c in free if c.title.casefold() in words]
    dates = (headed(dated, Meaning.DATE) or named or dated)[:1] or parts * (len(parts) == 3)
    plain = [column for column in free if not column.heading.numbered]
    layout.propose(headed(plain, Meaning.GAME), Role.GAME)
    layout.propose(headed(plain, Meaning.HAND), Role.HAND)
    layout.propose([] if layout.having(Role.DATE) else dates, Role.DATE)


def _propose_names(layout: Layout, free: list[Column], choices: Choices) -> bool:
    """Whether the names are in cells. If not, they are in the header."""
    numeric = [column for column in free if column.is_numeric]
    titles = {text.casefold() for c in layout.columns for text in (c.title, c.heading.name)}
    texts = [column for column in free if _has_names(layout, column, titles)]
    names = layout.having(Role.NAME)
    if layout.told.points_in or (len(names) != 1 and _propose_sides(layout, texts, numeric)):
        layout.propose(headed([] if names else texts, Meaning.LOSER), Role.NAME)
        layout.points_in |= layout.told.points_in
        return True
    names = names or _name_column(layout, texts, numeric, choices)
    if not names:
        return False
    layout.propose(names, Role.NAME)
    layout.propose([c for c in free if c.title.casefold() in ("table", "bord")], Role.TABLE)
    _propose_points(layout, names[0], [c for c in numeric if c.index not in layout.proposed])
    rounds = layout.having(Role.HAND)
    if layout.having(Role.HAND_POINTS) or _tables_change(layout, names[0]):
        layout.propose(rounds[:1], Role.GAME)
    layout.propose(rounds[:-1], Role.GAME)
    return True


def _has_names(layout: Layout, column: Column, titles: set[str]) -> bool:
    """Names that label the rows. If they are headings too, they only say who dealt or won."""
    rows = sum(len(table.rows) for table in layout.tables)
    if not column.mostly(Kind.TEXT) or 2 * len(column.cells) < rows:
        return False
    cells = {cell.casefold() for cell in column.cells[:100] if not means(cell, Meaning.TOTAL)}
    others = sum(cell in titles or names_a_hand(cell) or _is_game(cell) for cell in cells)
    return 2 * others < len(cells)


def _is_game(cell: str) -> bool:
    return cell in _GAMES or _GAMES[0] in cell


def _propose_sides(layout: Layout, texts: list[Column], numeric: list[Column]) -> bool:
    """Several columns of names, each beside its points or sharing them with a partner."""
    points = layout.having(Role.POINTS) + headed(numeric, Meaning.POINTS)
    named = headed(texts, Meaning.PLAYER)
    rivals = headed(texts, Meaning.PLAYER, Meaning.WINNER, Meaning.LOSER)
    names = next((group for group in (named, rivals) if len(group) == len(points) > 1), None)
    names = layout.having(Role.NAME) or names
    if not names:
        names = [c for c in texts if c.heading.meaning in (Meaning.NAME, Meaning.PLAYER)]
        scores = [c for c in numeric if c.heading.meaning is Meaning.POINTS]
        points = scores or [c for c in numeric if c.heading.meaning is Meaning.NAME]
        if not _may_be_sides(names, points, are_scores=bool(scores)):
            return False
        layout.doubt(names + points, _WHICH_SIDES, "sides")
        layout.row_per_game = len(names) > len(points) > 1 and not layout.having(Role.HAND)
    layout.propose(names, Role.NAME)
    layout.propose(points, Role.POINTS)
    # In order, except that “Loser score” goes with “Loser” wherever it stands.
    names, points = sorted(names, key=_is_losers), sorted(points, key=_is_losers)
    for place, column in enumerate(names if points else []):
        layout.points_in[column.index] = points[place * len(points) // len(names)].index
    return True


def _is_losers(column: Column) -> bool:
    return column.title.casefold().startswith(("los", "förl", "opp", "mot"))


def _may_be_sides(names: list[Column], points: list[Column], *, are_scores: bool) -> bool:
    """The same people turn up in several columns, or two columns stand beside each score."""
    if len(names) < 2 or not points or len(names) % len(points):
        return False
    pools = (set(column.cells[:100]) for column in names[:SAMPLE_COLUMNS])
    mingle = any(one & other for one, other in combinations(pools, 2))
    if len(points) == 1:
        return mingle or all(column.heading.numbered for column in names)
    return mingle + are_scores + (len(names) > len(points)) > 1


def _name_column(
    layout: Layout, texts: list[Column], numeric: list[Column], choices: Choices
) -> list[Column]:
    named = headed(texts, Meaning.PLAYER)
    if named:
        return [min(named, key=lambda column: column.title.casefold() in ("team", "lag", "side"))]
    labels = [c for c in texts if not means(c.title, Meaning.OTHER, Meaning.WINNER, Meaning.DATE)]
    hands = _numbered(numeric)
    if layout.having(Role.POINTS, Role.HAND_POINTS):
        return (labels or texts)[:1]
    if len(hands) > 1 and labels and labels[0].index < hands[0].index:
        return labels[:1]
    table = layout.tables[0]
    if table.header is None and not choices.players and layout.columns[0] in texts:
        return texts[:1] if len(set(texts[0].cells)) == len(table.rows) > 1 else []
    winners, points = headed(texts, Meaning.WINNER), headed(numeric, Meaning.POINTS)
    if winners and len(points) == 1 and sum(bool(c.heading.name) for c in numeric) < 2:
        layout.points_in[winners[0].index] = points[0].index
        return winners[:1] + headed(texts, Meaning.LOSER)
    return []


def _numbered(numeric: list[Column]) -> list[Column]:
    return [c for c in numeric if names_a_hand(c.title) or kind_of(c.title) is Kind.DATE]


def _propose_points(layout: Layout, who: Column, numeric: list[Column]) -> None:
    """Beside a name, the columns are either its hands or parts of one hand's points."""
    table, numbered = layout.tables[0], _numbered(numeric)
    points, totals = headed(numeric, Meaning.POINTS), headed(numeric, Meaning.TOTAL)
    parts = [c for c in numeric if c not in points + totals and _is_part(c)]
    unknown = [c for c in numeric if c.index > who.index and _may_be_hand(c)]
    cells = [row.at(who.index).casefold() for row in table.rows]
    has_hand_column = bool(layout.having(Role.HAND)) and not layout.having(Role.TABLE)
    has_turns = has_hand_column or (bool(points or totals) and len(set(cells)) < len(cells))
    by_contract = len(unknown) > 1 and not has_turns and all(c in unknown for c in parts)
    layout.propose(totals, Role.TOTAL)
    if table.header is None and not layout.told.roles:
        layout.propose(numeric, Role.HAND_POINTS)
    elif not layout.having(Role.POINTS) and (
        len(numbered) > 1 or by_contract or layout.having(Role.HAND_POINTS)
    ):
        layout.propose(points, Role.TOTAL)
        _propose_hands(layout, numbered, unknown, [c for c in points + totals if c not in numbered])
    elif points:
        extras = [c for c in parts if names_extra_points(c.title)]
        layout.propose(points[:1], Role.POINTS)
        if totals and extras and totals[0].sample == row_sums(points[:1] + extras):
            layout.propose(extras, Role.POINTS)
        elif extras and points[0].sample not in (row_sums(parts), row_sums(parts + unknown)):
            layout.doubt(extras, _WHICH_POINTS)
    elif totals and not layout.having(Role.POINTS):
        layout.propose(totals[:1], Role.POINTS)
    else:
        rivals = list(dict.fromkeys(parts + unknown))
        is_told = bool(layout.having(Role.POINTS))
        layout.propose(parts or ([] if is_told else rivals[:1]), Role.POINTS)
        layout.doubt(rivals if len(rivals) > 1 and not is_told else [], _WHICH_POINTS)


def _is_part(column: Column) -> bool:
    title = column.title.casefold()
    return names_extra_points(title) or any(word in title for word in _PART_WORDS)


_PART_WORDS = ("score", "point", "pts", "poäng", "meld")


def _may_be_hand(column: Column) -> bool:
    """Hands can be headed by their contract or wild card, and a bonus counts as one."""
    return (
        column.heading.meaning is Meaning.NAME
        or column.title.casefold() in ("bonus", "final hand", "final round")
        or (column.heading.meaning is Meaning.HAND and bool(column.heading.name))
    )


def _propose_hands(
    layout: Layout, numbered: list[Column], unknown: list[Column], totals: list[Column]
) -> None:
    """What stands after the last total, or is not in it, is no hand."""
    first, total = numbered[0].index if numbered else -1, max(totals, default=None, key=_index)
    last = total.index if total and total.index > (numbered or unknown or totals)[0].index else None
    extras = [c for c in unknown if c not in numbered and first < c.index < (last or c.index + 1)]
    hands = sorted(numbered + extras, key=_index)
    if total and extras and total.sample == row_sums([c for c in hands if c is not extras[-1]]):
        hands.remove(extras[-1])
    elif extras and not (total and total.sample == row_sums(hands)):
        top, count = max(column.largest for column in hands), extras[-1].largest
        is_count = count and (20 * count <= top or count <= min(len(hands), top / 3))
        layout.doubt(extras[-1:] if is_count else [], _WHICH_POINTS)
    layout.propose(hands, Role.HAND_POINTS)


def _index(column: Column) -> int:
    return column.index


def _tables_change(layout: Layout, who: Column) -> bool:
    """Where players move between tables, each round is new games."""
    marks = [who, *layout.having(Role.DATE, Role.GAME)]
    seats: dict[tuple[str, ...], set[str]] = {}
    for table in layout.having(Role.TABLE):
        for row in who.sample_rows:
            seats.setdefault(tuple(row.at(c.index) for c in marks), set()).add(row.at(table.index))
    return any(len(tables - {""}) > 1 for tables in seats.values())
