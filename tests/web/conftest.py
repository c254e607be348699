"""Two phones, and a game on the first."""

import pytest

from scorekeeper.store import links
from scorekeeper.store.links import Role
from tests.web.scorer import Scorer


@pytest.fixture
def phone(app):
    return Scorer(app)


@pytest.fixture
def game(phone):
    """The table of Anne, Ben and Cleo, who play to 100. Anne deals first."""
    return phone.start(3, {"Target score": 100})


@pytest.fixture
def guest(app, game):
    """Another phone, which was given the table's address."""
    return Scorer(app).visit(game.table)


@pytest.fixture
def link(app, game):
    """The game's link for keeping score."""
    with app.app_context():
        return links.find_game_link(game.table.split("/")[2])


@pytest.fixture
def admin_token(app, link):
    with app.app_context():
        return links.tokens(link.club_id)[Role.ADMIN]


@pytest.fixture
def watcher(app, link):
    """Another phone, with the link that only watches."""
    with app.app_context():
        token = links.tokens(link.club_id, link.uid)[Role.VIEW]
    return Scorer(app).visit(f"/g/{token}/{link.uid}")
