"""The command reads the sheets in tests/sheets as the expected.toml beside them says."""

import json
import tomllib
from collections import Counter
from pathlib import Path

import pytest

SHEETS = Path(__file__).parents[1] / "sheets"
CASES = [
    pytest.param(folder, case, id=" ".join([case["file"], *case.get("flags", [])]))
    for folder in (SHEETS, SHEETS / "hard")
    for case in tomllib.loads((folder / "expected.toml").read_text("utf-8"))["sheet"]
]


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_a_sample_reads_as_expected(run, folder, case):
    file = str(folder / case["file"])
    result = run("import", file, "--dry-run", "--json", *case.get("flags", []))
    if "refused" in case or ("may_ask" in case and result.exit_code):
        assert (result.exit_code, result.stdout) == (2, "")
        assert (case.get("refused") or case["may_ask"]) in result.stderr
        return
    assert result.exit_code == 0, result.stderr
    answer = json.loads(result.stdout)
    games, totals = answer["games"], Counter()
    for game in games:
        totals.update(game["totals"])
    found = {
        "games": len(games),
        "hands": sum(game["hands"] for game in games),
        "totals": dict(totals),
        "dates": [game["date"] for game in games if game["date"]],
    }
    expected = {name: case[name] for name in found if name in case}
    assert {name: found[name] for name in expected} == expected
    if "warns" in case:
        assert case["warns"] in " ".join(answer["warnings"])
    elif folder == SHEETS:
        assert [each for each in answer["warnings"] if "were not counted" not in each] == []
