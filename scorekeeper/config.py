"""Settings, read from the environment, and where the app's own files are."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import platformdirs
from sqlalchemy import URL

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


class SetupError(Exception):
    """The app or a command cannot go on. The message is one line for whoever runs it."""


@dataclass(frozen=True)
class Settings:
    instance: Path
    database_url: str
    base_url: str | None = None
    visitors_make_clubs: bool = True

    @classmethod
    def from_environment(cls) -> Self:
        """Read the `SCOREKEEPER_` variables. An empty one counts as not set."""
        instance = _instance(os.environ.get("SCOREKEEPER_INSTANCE"))
        return cls(
            instance=instance,
            database_url=_database_url(os.environ.get("SCOREKEEPER_DATABASE_URL"), instance),
            base_url=_base_url(os.environ.get("SCOREKEEPER_BASE_URL")),
            visitors_make_clubs=_visitors_make_clubs(os.environ.get("SCOREKEEPER_NEW_CLUBS")),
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
    refusal = SetupError(
        "SCOREKEEPER_BASE_URL must look like https://scores.example.org or "
        f"https://example.org/plain-ascii-path, not {given!r}."
    )
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[A-Za-z0-9_.~-]+)*/*", given):
        raise refusal
    # Spelled as a browser would, since it is compared with what browsers send.
    try:
        url = urlsplit(given)
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise refusal from None
    if not name:
        raise refusal
    host = f"[{name}]" if ":" in name else name
    if port not in (None, 443 if url.scheme == "https" else 80):
        host += f":{port}"
    return f"{url.scheme}://{host}{url.path.rstrip('/')}"


def _visitors_make_clubs(given: str | None) -> bool:
    if given and given not in {"anyone", "cli"}:
        raise SetupError(f"SCOREKEEPER_NEW_CLUBS must be anyone or cli, not {given!r}.")
    return given != "cli"
