"""The sample sheets read as tests/sheets/expected.toml says."""

import tomllib
from pathlib import Path

import pytest

from tests.exchange.sheets.reading import question, read, refusal, totals, warnings

SAMPLES = Path(__file__).parents[2] / "sheets"
CASES = tomllib.loads((SAMPLES / "expected.toml").read_text("utf-8"))["sheet"]
CHOICES = {"--running-totals": "running_totals", "--day-first": "day_first"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_sample_reads_as_expected(case):
    data, flags = (SAMPLES / case["file"]).read_bytes(), case.get("flags", [])
    choices = {CHOICES[flag]: True for flag in flags if flag in CHOICES}
    if "--players" in flags:
        choices["players"] = tuple(flags[-1].split(","))
    stop = case.get("refused") or case.get("may_ask")
    if stop in CHOICES:
        assert question(data).choice == CHOICES[stop]
    elif stop:
        assert stop in refusal(data)
    else:
        found = read(data, case["file"], **choices)
        assert totals(found) == case["totals"]
        assert len(found.games) == case["games"]
        assert sum(len(game.hands) for game in found.games) == case["hands"]
        assert [str(game.date) for game in found.games if game.date] == case.get("dates", [])
        assert case["warns"] in warnings(found) if "warns" in case else not found.warnings
