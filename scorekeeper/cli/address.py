"""The server's address. `serve` leaves it in the data folder, for the commands that print links."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from scorekeeper.config import Settings
from scorekeeper.network import lan_addresses

DEFAULT_PORT = 8000
_FILE = "server-address.txt"


def http_url(host: object, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in str(host) else f"http://{host}:{port}"


@contextmanager
def leaving_address(settings: Settings, url: str) -> Iterator[None]:
    file = settings.instance / _FILE
    with suppress(OSError):  # A full disk or a read-only folder must not stop the server.
        file.write_text(url, "utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            if _left_address(settings) == url:  # Or another server has written its own since.
                file.unlink()


def server_url(settings: Settings, port: int | None) -> str:
    """The public address, or else the given port's, or else the running server's."""
    if settings.base_url:
        return settings.base_url
    if port is None and (running := _left_address(settings)):
        parts = urlsplit(running)
        if parts.hostname != "0.0.0.0":
            return running.replace("[::]", "[::1]")
        port = parts.port  # The computer's address may have changed since the server started.
    return http_url(next(iter(lan_addresses()), "127.0.0.1"), port or DEFAULT_PORT)


def _left_address(settings: Settings) -> str | None:
    try:
        url = (settings.instance / _FILE).read_text("utf-8")
        return url if urlsplit(url).hostname else None
    except (OSError, ValueError):
        return None
