"""A game's date, note, seats, settled tie and being left out, in every kind of file."""

import io
import json

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader
from sqlalchemy import select

from scorekeeper.exchange.archive import restore_archive
from scorekeeper.store import links
from scorekeeper.store.db import db
from scorekeeper.store.game import rescore
from scorekeeper.store.models import Seat
from tests.exchange.test_archive import archive_of, games_of
from tests.web.scorer import Scorer

TOLD = [
    "At the cabin",
    "Left out of the statistics",
    "Seats from hand 2: Anne, Cleo, Ben.",
    "Level at the end: Anne, Ben. Ben was named the winner.",
]


@pytest.fixture
def game(app):
    phone = Scorer(app).start(3).play("Anne", Ben="K", Cleo="K")
    phone.menu("Players", "Change the seats", "Anne", "Cleo", "Save the seats")
    phone.play("Ben", Anne="K", Cleo="K").menu("End the game now").tap("Settle the tie", "Ben")
    phone.menu("Add a note").fill({"Note": "At the cabin"}).tap("Save")
    phone.menu("Change the date").fill({"Played on": "2019-07-14"}).tap("Save")
    return phone.menu("Leave out of the statistics")


@pytest.fixture
def archive(app, game):
    with app.app_context():
        return archive_of(links.find_game_link(game.table.split("/")[2]).club_id)


def download(phone, ending):
    with phone.client.get(f"{phone.table}/export.{ending}") as response:
        assert response.status_code == 200
        return response.data


def text_of(data, ending):
    if ending == "pdf":
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    if ending == "xlsx":
        return " ".join(
            str(cell) for row in load_workbook(io.BytesIO(data)).active.values for cell in row
        )
    return data.decode()


@pytest.mark.parametrize("ending", ["txt", "csv", "tidy", "xlsx", "pdf"])
def test_every_export_tells_them(game, ending):
    text = text_of(download(game, ending), ending)
    assert [words for words in TOLD if words not in text] == []
    assert "2019-07-14" in text or "14 Jul 2019" in text


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("ending", ["csv", "tidy"])
def test_such_an_export_is_read_in_again_as_one_game(game, ending, language):
    game.headers["Accept-Language"] = language
    file = (io.BytesIO(download(game, ending)), "game.csv")
    other = Scorer(game.client.application).send("/import", {"files": file})
    assert "Import 1 game" in other.offers
    assert other.notices == []


def test_the_archive_brings_them_all_back(app, archive):
    with app.app_context():
        twin = restore_archive(archive)
        (record,) = games_of(twin)
        assert archive_of(twin) == archive
        assert (str(record.day), record.counts) == ("2019-07-14", False)
        assert (record.sheet.note, record.sheet.seating.order) == ("At the cabin", (0, 2, 1))
        assert not rescore.stale_caches(record)
        cached = select(Seat.place, Seat.tied).filter_by(game_id=record.id).order_by(Seat.number)
        assert db.session.execute(cached).all() == [(2, 1), (1, 1), (3, 1)]


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("seats", {"order": [0, 1]}),
        ("seats", {"order": [0, 1, 1]}),
        ("seats", {"order": [0, 1, 2, 3]}),
        ("winner", {"winner": 2}),
        ("winner", {"tied": [1, 9]}),
        ("winner", {"tied": [1, 1]}),
        ("note", {"text": "a\x00"}),
        ("note", {"text": "x" * 501}),
        ("note", {"text": 7}),
        ("date", {"day": "soon"}),
        ("date", {"day": "2019-07-15"}),
        ("counts", {"counts": "no"}),
        ("counts", {"counts": True}),
    ],
)
def test_a_damaged_value_is_refused(app, archive, kind, damage):
    content = json.loads(archive)
    (entry,) = (each for each in content["games"][0]["log"] if each["kind"] == kind)
    entry["value"] |= damage
    file = (io.BytesIO(json.dumps(content).encode()), "club.json")
    assert "damaged at games[0]" in Scorer(app).send("/restore", {"file": file}).notices[0]
