"""`scorekeeper serve`: run the web server and its chores, and say where to find it."""

import errno
import gc
import logging
import os
import re
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from threading import Event, Thread

import click
import waitress.server
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper import limits
from scorekeeper.cli.address import DEFAULT_PORT, http_url, leaving_address
from scorekeeper.cli.qr import echo_qr
from scorekeeper.cli.startup import start_app
from scorekeeper.config import SetupError
from scorekeeper.network import lan_addresses, local_name
from scorekeeper.store.backups import back_up_daily
from scorekeeper.store.db import sqlite_file
from scorekeeper.store.imports import hidden_clubs
from scorekeeper.store.wal import empty_log

THREADS = 8
# Every watching phone holds a connection, so waitress's default of 100 would lock writers out.
# Windows can wait on 512 sockets at most.
CONNECTION_LIMIT = 480
# waitress stores a whole request before the app sees it. Up to this size the app gets to explain
# its own, lower limit. Past it waitress refuses at once, in plain text.
BODY_BYTES = 2 * limits.UPLOAD_BYTES

# The database's files, a backup, and the temporary files of uploads and downloads.
_OTHER_FILES = 64

# How often the chores run. A timer of a day would pause while a laptop sleeps, and would leave a
# failed backup until tomorrow.
LOOK_SECONDS = 600


@click.command()
@click.option("--lan", is_flag=True, help="Listen on every interface, so that phones can connect.")
@click.option("--host", help="Listen on this address only.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
def serve(lan: bool, host: str | None, port: int) -> None:
    """Migrate the database, then serve the app."""
    _log_without_tokens()
    with _listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        address, port = ip_address(listener.getsockname()[0]), listener.getsockname()[1]
        app, settings = start_app()
        app.config["LISTENS_ON_LAN"] = not address.is_loopback
        connections = make_room_for(CONNECTION_LIMIT)
        server = waitress.server.create_server(
            app,
            sockets=[listener],
            threads=THREADS,
            connection_limit=connections,
            max_request_body_size=BODY_BYTES,
            # Behind a proxy the app reads X-Forwarded-For, which waitress would remove.
            clear_untrusted_proxy_headers=settings.base_url is None,
        )
        # What is loaded by now is never freed. Without this, the garbage collector would scan it
        # again and again, and pause every request meanwhile.
        gc.freeze()
        database = sqlite_file(settings)
        # On Ctrl-C waitress lets running requests finish. A service manager's stop gets the same.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with (
            suppress(KeyboardInterrupt),
            leaving_address(settings, settings.base_url or http_url(address, port)),
            daily_backups(database) if database else nullcontext(),
            sweeping(app),
        ):
            say_where(address, port, settings.base_url)
            if connections < CONNECTION_LIMIT:
                click.echo(f"The limit on open files (ulimit -n) allows {connections} connections.")
            click.echo(f"Data folder: {settings.instance}\nPress Ctrl-C to stop.")
            server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError) as error:
        raise click.ClickException(f"Cannot listen on {host}: no such address.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use. Is Scorekeeper already running? --port sets another."
            ) from error
        cause = os.strerror(error.errno or 0)
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {cause}.") from error


def say_where(address: IPv4Address | IPv6Address, port: int, base_url: str | None) -> None:
    def url(host: object) -> str:
        return http_url(host, port)

    loopback = "127.0.0.1" if address.version == 4 else "::1"
    click.echo(f"Scorekeeper is running at {url(loopback if address.is_unspecified else address)}")
    if base_url:
        _invite(f"On a phone, scan this or open {base_url}", base_url)
    elif address.is_loopback:
        click.echo("Only this computer can reach it. To let phones in, use --lan without --host.")
    elif hosts := _hosts_for_phones(address):
        best, *others = map(url, hosts)
        _invite(f"On a phone on the same Wi-Fi, scan this or open {best}", best)
        click.echo(f"On most networks {url(local_name())} works too, even if the address changes.")
        click.echo(
            "If the phone gets no answer, the usual reason is this computer's firewall: "
            f"let Python, or TCP port {port}, through it."
        )
        if others:
            click.echo(f"If that does not help, try {' or '.join(others)}")
    else:
        click.echo("Found no address for phones. Join their Wi-Fi, then start again with --lan.")


def _hosts_for_phones(address: IPv4Address | IPv6Address) -> list[str]:
    if not address.is_unspecified:
        return [str(address)]
    return lan_addresses() if address.version == 4 else []


def _invite(words: str, url: str) -> None:
    click.echo(f"{words}\n")
    echo_qr(url)
    click.echo()


class _WithoutTokens(logging.Formatter):
    """Flask and waitress log the path of a request that fails, and a path holds a link's token."""

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"/[\w-]{22,}(?![\w.-])", "/[token]", super().format(record))


def _log_without_tokens() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutTokens("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    # It warns whenever a request waits for a thread, which is normal with many phones.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def make_room_for(connections: int) -> int:
    """Raise the limit as far as is needed and allowed. Returns how many connections fit."""
    if sys.platform == "win32":
        return connections
    import resource

    # Each connection may also need a temporary file, for a large upload or download.
    wanted = 2 * connections + _OTHER_FILES
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return connections
    limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, ceiling))
    return min(connections, max(limit - _OTHER_FILES, limit // 2))


def daily_backups(database: Path) -> AbstractContextManager[None]:
    return _in_background("backups", partial(_keep_backing_up, database))


def sweeping(app: Flask) -> AbstractContextManager[None]:
    return _in_background("sweeps", partial(_keep_sweeping, app))


@contextmanager
def _in_background(name: str, chore: Callable[[Event], None]) -> Iterator[None]:
    stopping = Event()
    thread = Thread(target=chore, args=(stopping,), name=name)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _keep_backing_up(database: Path, stopping: Event) -> None:
    while True:
        try:
            back_up_daily(database)
        except (SetupError, OSError) as error:
            logging.getLogger(__name__).error("Today's backup failed. %s", error)
        if stopping.wait(LOOK_SECONDS):
            return
        empty_log(database)  # A deleted club stays in the -wal file if a long read was open.


def _keep_sweeping(app: Flask, stopping: Event) -> None:
    while not stopping.wait(LOOK_SECONDS):
        try:
            with app.app_context():
                hidden_clubs.sweep()
        except SQLAlchemyError as error:
            logging.getLogger(__name__).error("Could not look for stopped imports. %s", error)
