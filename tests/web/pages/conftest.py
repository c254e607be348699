"""Two phones, and a game on the first."""

import pytest
from jinja2 import BytecodeCache

from scorekeeper.store import links
from scorekeeper.store.links import Role
from tests.web.pages.scorer import Scorer


class CompiledTemplates(BytecodeCache):
    """Each test has its own app, and compiling the templates anew would be most of its time."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.code[bucket.key, bucket.checksum] = bucket.code


@pytest.fixture(scope="session")
def compiled_templates():
    return CompiledTemplates()


@pytest.fixture
def app(app, compiled_templates):
    app.jinja_env.bytecode_cache = compiled_templates
    return app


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
