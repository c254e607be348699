"""A text file or a workbook is read or refused, and what is read can be imported."""

import re
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from scorekeeper.exchange.incoming import deliver
from scorekeeper.exchange.sheets.found import Choices, Role, Told, Unreadable
from scorekeeper.exchange.sheets.reader import read_sheets
from scorekeeper.problems import Refused
from scorekeeper.store import clubs
from scorekeeper.store.imports import storing
from tests.fuzz.archive import exported_sheets
from tests.fuzz.mutation import ODD_TEXT, mutated_list

FOLDER = Path(__file__).parents[1] / "sheets"
WORKBOOK = (FOLDER / "two-games.xlsx").read_bytes()
SAMPLES = [
    path.read_text("utf-8", "replace")
    for path in sorted(FOLDER.rglob("*"))
    if path.suffix in {".csv", ".tsv", ".txt"}
]
CELLS = [
    *ODD_TEXT,
    *("Total", "Summa", "Date", "Game", "Hand", "Player", "Points", "Winner", "Anne", "anne"),
    *("-", "x", "-0", "1e999", "nan", "1,5", "1 000", "(5)", "1000000", "-1000001", "9" * 400),
    *("31/2/2026", "0000-00-00", "9999-12-31", "1/2", "5 mars", "=A1", '"', "\n", "\n\n", "\r"),
]
ENCODINGS = ["utf-8", "utf-16", "cp1252", "utf-8-sig"]
ANSWER = st.sampled_from([None, True, False])
COLUMN = st.sampled_from([*"ABCDEFG", "Anne", "Date", ""])
SIDE = st.tuples(st.tuples(COLUMN, COLUMN), COLUMN)
CHOICES = st.builds(
    Choices,
    players=st.sampled_from([(), (), (), ("Anne", "Ben"), ("A", "B", "C"), ("\0", "")]),
    running_totals=ANSWER,
    day_first=ANSWER,
    row_per_game=ANSWER,
    columns=st.just(()) | st.lists(st.tuples(COLUMN, st.sampled_from(Role)), max_size=4).map(tuple),
    sides=st.just(()) | st.lists(SIDE, max_size=2).map(tuple),
    for_many=st.booleans(),
    encoding=st.sampled_from([*[None] * 12, *ENCODINGS, "\0", "hex", "idna", "unicode_escape"]),
)


def attempt(app, draw, random):
    """Gives the number of files that were imported."""
    imported = 0
    samples = SAMPLES + exported_sheets(app)
    choices, odd = draw(CHOICES), draw(st.text(max_size=5))
    for _ in range(5):
        parts = re.split(r"([,;\t\n])", random.choice(samples))
        cells = random.choice([[odd, *CELLS], parts])
        text = "".join(mutated_list(random, parts, lambda cells=cells: random.choice(cells)))
        text += random.choice(["", "", "\n" + random.choice(samples)])
        data = random.choice([*[_text_file] * 8, _workbook, _damaged_workbook])(random, text)
        with app.app_context(), suppress(Refused):
            delivery = deliver([("a", _answered(random, data, choices))], {}, {})
            if random.random() < 0.1:
                terms = storing.Filing(False, None)
                founding = storing.Founding(lambda: None, clubs.create_club)
                storing.store_import(founding, delivery.files, terms)
                imported += 1
    return imported


def _answered(random, data, choices):
    """As on the page: the reading is shown, and some of its roles are changed."""
    try:
        tables = read_sheets("a", data, choices).tables
    except Unreadable as stopped:
        tables = stopped.tables
    told = {table.key: _told(random, table.columns) for table in tables}
    return read_sheets("a", data, replace(choices, tables=told))


def _told(random, columns):
    roles = {column.number: column.role for column in columns if column.in_doubt}
    changed = random.sample(columns, random.choice([0, 0, 1, len(columns)]))
    roles |= {column.number: random.choice(list(Role)) for column in changed}
    sides = {c.number: random.choice(columns).number for c in changed if random.random() < 0.2}
    return Told(roles, sides)


def _text_file(random, text):
    data = text.encode(random.choice(ENCODINGS), "replace")
    if random.random() < 0.9:
        return data
    return bytes(mutated_list(random, data, lambda: random.randrange(256)))


def _workbook(_random, text):
    book, out = Workbook(), BytesIO()
    for line in text.encode(errors="replace").decode().splitlines():
        cells = re.split("[,;\t]", ILLEGAL_CHARACTERS_RE.sub("", line))
        book.active.append([int(c) if re.fullmatch("-?[0-9]{1,9}", c) else c for c in cells])
    book.save(out)
    return out.getvalue()


def _damaged_workbook(random, _text):
    out = BytesIO()
    with ZipFile(BytesIO(WORKBOOK)) as sound, ZipFile(out, "w") as damaged:
        victim = random.choice([name for name in sound.namelist() if name.startswith("xl/w")])
        for name in sound.namelist():
            parts = re.split(r'([<>"])', sound.read(name).decode())
            if name == victim:
                parts[random.randrange(len(parts))] = random.choice(CELLS)
            damaged.writestr(name, "".join(parts).encode(errors="replace"))
    return out.getvalue()
