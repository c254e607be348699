"""The fuzzer is run seldom, so one round of each quick driver keeps it working."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.fuzz import READERS


@pytest.mark.parametrize("reader", ["cards", "sheets"])
@settings(max_examples=1)
@given(data=st.data())
def test_a_round_finds_no_fault(app, reader, data):
    READERS[reader].attempt(app, data.draw, Random(1))
