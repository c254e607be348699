"""Seeing how a sheet is read, and changing it, on the page."""

from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import pytest

from scorekeeper.store.models import Game
from tests.web.files.test_import import SHEET, Importer, stored

HARD = Path(__file__).parents[2] / "sheets" / "hard"
UPDATE, CONFIRM = "Update the preview", "Confirm the columns"


@pytest.fixture
def phone(app):
    return Importer(app)


def upload(phone, name):
    phone.send("/import", {"files": (BytesIO((HARD / name).read_bytes()), name)})
    return phone


def totals(phone):
    return phone.page.one(".sum").text.removeprefix("Totals of all that was read ")


def in_doubt(phone):
    fields = phone.page.seen("select")
    return [field.attrs["aria-label"] for field in fields if "aria-describedby" in field.attrs]


def test_the_first_rows_are_shown_under_their_roles(phone):
    phone.upload(a="Date,Anne,<b>Ben\n2026-03-05,25,0\n2026-03-05,-5,34\n")
    assert phone.page.one("tbody").text == "1 Date Anne <b>Ben 2 2026-03-05 25 0 3 2026-03-05 -5 34"
    roles = [phone.value(f"Column {each}") for each in ("A: Date", "B: Anne", "C: <b>Ben")]
    assert (roles, in_doubt(phone), phone.notices) == (["Date", "Player", "Player"], [], [])


def test_a_question_marks_its_columns_and_only_confirming_answers_it(phone):
    upload(phone, "not-a-player.csv").tap(UPDATE)
    assert in_doubt(phone) == ["Column A: Wert", "Column F: Probe"]
    assert phone.text.count("Right?") == 2
    assert phone.page.one(".proposed").text == "A: Wert Ignore F: Probe Ignore"
    phone.tap(CONFIRM, UPDATE)
    assert (totals(phone), in_doubt(phone)) == ("Karla 3 Lutz 3 Mona −13 Nico 7", [])
    assert phone.tap("Import 1 game").notices == ["Imported: 1 new game."]


def test_changing_one_column_does_not_confirm_the_next(phone):
    upload(phone, "not-a-player.csv").fill({"Column F: Probe": "Total"}).tap(UPDATE)
    assert in_doubt(phone) == ["Column A: Wert"]


def test_several_columns_of_points_are_added(phone):
    upload(phone, "points-column.csv")
    phone.fill({"Column E: score_bonus": "Points", "Column F: pickups": "Ignore"})
    assert totals(phone.tap(CONFIRM if in_doubt(phone) else UPDATE)) == "Ines 1475 Otto 1250"


def test_partners_are_confirmed(phone):
    upload(phone, "partners.csv")
    assert (phone.value("B: south"), phone.value("C: east")) == ("E: score_ns", "F: score_ew")
    phone.tap(CONFIRM)
    assert totals(phone) == "Ada 4055 Bo 3905 Cleo 1520 Dan 4060 Eli 1120"
    assert "Ada & Bo 1510, Cleo & Dan 880" in phone.text
    assert phone.tap("Import 3 games").notices == ["Imported: 3 new games."]


def test_moving_two_names_to_other_points_leaves_the_rest(phone):
    upload(phone, "partners.csv").fill({"B: south": "F: score_ew", "C: east": "E: score_ns"})
    assert "Ada & Cleo 1510, Bo & Dan 880" in phone.tap(UPDATE).text


def test_other_partners_with_the_same_points_are_shown_before_they_are_stored(app, phone):
    phone.upload(a="north,south,east,west,score_ns,score_ew\nAda,Bo,Cleo,Dan,50,50\n").tap(CONFIRM)
    phone.fill({"B: south": "F: score_ew", "C: east": "E: score_ns"}).tap("Import 1 game")
    assert "nothing is stored yet" in phone.notices[0]
    assert stored(app, Game.id) == []


def test_a_row_can_be_a_whole_game(phone):
    phone.upload(a=SHEET).tap("More ways").fill({"What is a row?": "A whole game’s totals"})
    assert "2 games · 2 hands" in phone.tap(UPDATE).text


def test_a_table_beside_the_scores_is_ignored(phone):
    upload(phone, "side-table.xlsx")
    others = [label for label in in_doubt(phone) if label[7] not in "FGH"]
    phone.fill(dict.fromkeys(others, "Ignore")).tap(CONFIRM)
    assert totals(phone) == "Gun 5 Hal 5 Ida −10"


def test_a_column_that_stops_the_file_can_be_ignored_and_the_choice_forgotten(phone):
    phone.upload(a="Anne,Ben,Dag\n25,0,1\n0,34,5l\n7,0,20\n0,9,4\n")
    assert (phone.status, "5l" in phone.notices[0]) == (422, True)
    assert totals(phone.fill({"Column C: Dag": "Ignore"}).tap(UPDATE)) == "Anne 32 Ben 43"
    assert phone.tap("More ways", "Forget my choices").status == 422


def test_later_tables_are_reached_and_every_choice_is_kept(phone):
    phone.upload(a="\n".join(f"Anne,Ben,Dag {each}\n25,0,3\n0,34,9\n" for each in "VWXYZ"))
    assert len(phone.page.seen(".grid")) == 3
    phone.fill({"Column C: Dag V": "Ignore"}).tap("Next")
    phone.fill({"Column C: Dag Z": "Ignore"}).tap(UPDATE)
    assert phone.value("Column C: Dag Z") == "Ignore"
    assert totals(phone) == "Anne 125 Ben 170 Dag W 12 Dag X 12 Dag Y 12"


def test_each_file_has_its_own_choices(phone):
    phone.upload(a="Anne,Ben,Dag\n25,0,9\n0,34,3\n", b="Anne,Ben,Dag\n0,5,40\n8,0,2\n")
    assert phone.page.seen(".grid") == []
    phone.tap("b.csv").fill({"Column C: Dag": "Ignore"}).tap(UPDATE)
    assert totals(phone) == "Anne 33 Ben 39 Dag 12"


@pytest.mark.parametrize("name", ["partners.csv", "points-column.csv", "side-table.xlsx"])
def test_tampered_fields_are_no_fault(phone, name):
    _, form = upload(phone, name).submission(UPDATE)
    fields = [field for field in form if field.startswith("0.") and field != "0.data"]
    for value in ("", "?", "0", "99999", "9" * 5000, "-1", "²", "\0", "name", "?points", "player"):
        changed = dict.fromkeys(fields, value)
        moved = {f"{field.rpartition('.')[0]}.{value[:20]}": "name" for field in fields}
        moved |= {field: "4" for field in moved if ".side." in field}
        for extra in (changed, moved):
            phone.send(
                f"/import?tables.0={quote(value)}&_method=x", {**form, **extra, "confirm": ""}
            )
            assert phone.status in {200, 422}, extra


def test_marked_columns_are_mentioned_only_while_there_are_some(phone):
    phone.upload(a="Game,Player,Won\n1,Ann,1\n1,Bob,0\n2,Ann,1\n2,Bob,0\n")
    assert "Check the marked columns" in phone.text
    phone.tap(CONFIRM)
    assert "No game has two players" in phone.text
    assert "Check the marked columns" not in phone.text
