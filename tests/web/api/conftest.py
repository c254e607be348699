"""A script's connection to the app, and a game to act on."""

import pytest

from tests.web.api.remote_game import RemoteGame


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def game(client):
    """Anne, Ben and Cleo play to 100, and Anne deals first."""
    return RemoteGame.start(client, 3, limit=100)
