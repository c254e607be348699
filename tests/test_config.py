"""Reading settings from the environment."""

from pathlib import Path

import pytest
from sqlalchemy import make_url

from scorekeeper.config import STATIC, TEMPLATES, Settings, SetupError

CHECKOUT = Path(__file__).resolve().parent.parent


@pytest.fixture
def settings_with(monkeypatch):
    def read(**given):
        for name in ("instance", "database_url", "base_url"):
            monkeypatch.setenv(f"SCOREKEEPER_{name.upper()}", str(given.get(name, "")))
        return Settings.from_environment()

    return read


def test_a_checkout_uses_its_own_folders_wherever_it_is_run_from(
    settings_with, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    assert settings_with().instance == CHECKOUT / "instance"
    assert TEMPLATES == CHECKOUT / "templates"
    assert STATIC == CHECKOUT / "static"


@pytest.mark.parametrize("name", ["data", "Åsas kort", "100%20 sure?#"])
def test_the_database_is_a_file_in_the_data_folder(settings_with, tmp_path, name):
    url = make_url(settings_with(instance=tmp_path / name).database_url)
    assert url.drivername == "sqlite"
    assert Path(url.database) == tmp_path / name / "scorekeeper.db"


def test_the_data_folder_may_be_relative_or_under_home(settings_with):
    assert settings_with(instance="data").instance == Path.cwd() / "data"
    assert settings_with(instance="~/data").instance == Path.home() / "data"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_postgresql_is_reached_through_psycopg(settings_with, scheme):
    settings = settings_with(database_url=f"{scheme}://anne@db.test/scores")
    assert settings.database_url == "postgresql+psycopg://anne@db.test/scores"


def test_the_public_address_is_optional_and_loses_its_last_slash(settings_with):
    assert settings_with().base_url is None
    assert settings_with(base_url="https://scores.test/").base_url == "https://scores.test"


@pytest.mark.parametrize(
    ("given", "spelled"),
    [
        ("https://Scores.Test:443/Rummy/", "https://scores.test/Rummy"),
        ("http://poäng.test:8080", "http://xn--pong-moa.test:8080"),
        ("http://[::1]:80/a/b", "http://[::1]/a/b"),
    ],
)
def test_the_public_address_is_spelled_as_browsers_do(settings_with, given, spelled):
    assert settings_with(base_url=given).base_url == spelled


@pytest.mark.parametrize(
    "url",
    [
        "a.test",
        "ftp://a.test",
        "https://",
        "http://a.test?b",
        "http://a.test:b",
        "http://b@a",
        "http://a/å",
    ],
)
def test_a_public_address_that_is_no_web_address_is_refused(settings_with, url):
    with pytest.raises(SetupError, match="SCOREKEEPER_BASE_URL"):
        settings_with(base_url=url)
