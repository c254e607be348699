"""Real server processes on each kind of database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.databases import KINDS, empty_database
from tests.durability.hosting import Host


@pytest.fixture(scope="session", params=KINDS)
def host(request, tmp_path_factory):
    """One process on SQLite. On PostgreSQL two, which start at once and share no folder."""
    folders = [
        tmp_path_factory.mktemp("host") for _ in range(1 if request.param == "sqlite" else 2)
    ]
    with empty_database(request.param, folders[0]) as settings, Host(settings) as host:
        with ThreadPoolExecutor() as threads:
            list(threads.map(host.start, folders))
        yield host


@pytest.fixture(params=KINDS)
def own_host(request, tmp_path):
    """One process, for the test to kill."""
    with empty_database(request.param, tmp_path) as settings, Host(settings) as host:
        host.start(tmp_path)
        yield host
