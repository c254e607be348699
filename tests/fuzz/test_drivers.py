"""The fuzzer is run seldom, so a few rounds of each quick driver keep it working."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.fuzz import READERS


@pytest.mark.parametrize("reader", ["cards", "sheets"])
def test_a_round_finds_no_fault(app, reader):
    checked = []

    @settings(max_examples=30)
    @given(st.data())
    def play_rounds(data):
        checked.append(READERS[reader].attempt(app, data.draw, Random(len(checked))))

    play_rounds()
    # Most damaged input is refused before it reaches the driver's checks.
    assert sum(checked) > 0
