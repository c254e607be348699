"""Gin hands that were played by machine, and scored with OpenSpiel's deadwood count."""

import json
from pathlib import Path

from tests.rules.table import Table

HANDS = Path(__file__).parents[1] / "cases/gin-hands.jsonl"


def test_the_app_counts_every_hand_as_openspiel_did():
    table = Table(2, "gin", 0)
    cases = [json.loads(line) for line in HANDS.read_text("utf-8").splitlines()]
    readings = [table.read(case["hand"]) for case in cases]
    assert len(cases) == 100
    assert [list(reading.points) for reading in readings] == [case["points"] for case in cases]
    assert [reading.warnings for reading in readings if reading.warnings] == []
