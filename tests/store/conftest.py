"""A stored game to act on."""

import pytest

from tests.store.stored_game import StoredGame


@pytest.fixture
def game(context):
    """Anne, Ben and Cleo play to 100, and Anne deals first."""
    return StoredGame.start(3, limit=100)
