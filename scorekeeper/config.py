"""Settings, read from the environment, and where the app's own files are."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs
from sqlalchemy import URL

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


class SetupError(Exception):
    """The app cannot start. The message is one line for whoever runs it."""


@dataclass(frozen=True)
class Settings:
    instance: Path
    database_url: str
    base_url: str | None = None

    @classmethod
    def from_environment(cls) -> Self:
        """Read the `SCOREKEEPER_` variables. An empty one counts as not set."""
        instance = _instance(os.environ.get("SCOREKEEPER_INSTANCE"))
        return cls(
            instance=instance,
            database_url=_database_url(os.environ.get("SCOREKEEPER_DATABASE_URL"), instance),
            base_url=_base_url(os.environ.get("SCOREKEEPER_BASE_URL")),
        )


def _instance(given: str | None) -> Path:
    if given:
        return Path(given).expanduser().absolute()
    if _IN_CHECKOUT:
        return _ROOT / "instance"
    return platformdirs.user_data_path("scorekeeper", appauthor=False)


def _database_url(given: str | None, instance: Path) -> str:
    if not given:
        return URL.create("sqlite", database=str(instance / "scorekeeper.db")).render_as_string()
    # Hosting services hand out both spellings, and neither names a driver.
    return re.sub(r"^postgres(ql)?://", "postgresql+psycopg://", given)


def _base_url(given: str | None) -> str | None:
    if not given:
        return None
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", given):
        raise SetupError(
            f"SCOREKEEPER_BASE_URL must look like https://scores.example.org, not {given!r}."
        )
    return given.rstrip("/")
