"""`scorekeeper serve`, as a real process, and what it tells the host."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from ipaddress import ip_address

import pytest

from scorekeeper import limits
from scorekeeper.cli.serve import make_room_for, say_where
from tests.cli.drawings import shows_qr_of
from tests.server import call

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no signals or ulimit")
either_stop = pytest.mark.parametrize(
    "stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"]
)


@pytest.fixture
def ulimit():
    return None


@pytest.fixture
def process(ulimit):
    shell = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh"] if ulimit else []
    with subprocess.Popen(
        [*shell, sys.executable, "-m", "scorekeeper", "serve", "--port", "0"],
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # Tests that run in the background of a shell would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        yield process
        process.kill()


@pytest.fixture
def port(process):
    return int(re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1])


@pytest.fixture
def status_of(port):
    def get(path):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status

    return get


@pytest.fixture
def told(capsys, monkeypatch):
    def tell(address, lan=(), base_url=None):
        monkeypatch.setattr("scorekeeper.cli.serve.lan_addresses", lambda: list(lan))
        monkeypatch.setattr("socket.gethostname", lambda: "kitchen")
        say_where(ip_address(address), 8000, base_url)
        return capsys.readouterr().out

    return tell


@posix_only
@either_stop
def test_it_serves_many_phones_quietly_and_stops_cleanly(process, status_of, stop):
    with ThreadPoolExecutor(24) as phones:
        assert set(phones.map(status_of, ["/healthz"] * 48)) == {200}
    process.send_signal(stop)
    _, log = process.communicate(timeout=30)
    assert (process.returncode, log) == (0, "")


@posix_only
@either_stop
def test_stopping_empties_the_log_though_the_database_is_open(process, port, data_folder, stop):
    log = data_folder / "scorekeeper.db-wal"
    call("POST", f"http://127.0.0.1:{port}/api/games", {"players": ["Quintus", "Ben"]})
    assert b"Quintus" in log.read_bytes()
    with closing(sqlite3.connect(data_folder / "scorekeeper.db")) as other:
        assert other.execute("SELECT count(*) FROM game").fetchall() == [(1,)]
        process.send_signal(stop)
        process.communicate(timeout=30)
        assert log.stat().st_size == 0


def test_a_huge_upload_is_refused_before_any_of_it_is_sent(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", "/import", headers={"Content-Length": str(50 * 2**20)})
        assert connection.getresponse().status == 413


def test_an_upload_that_is_a_little_too_large_gets_the_apps_own_explanation(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/import", bytes(limits.UPLOAD_BYTES * 3 // 2), form)
        assert "20 MB" in connection.getresponse().read().decode()


def ask_from_300_phones(stack, port):
    make_room_for(300)
    phones = [
        stack.enter_context(socket.create_connection(("127.0.0.1", port), 30)) for _ in range(300)
    ]
    for phone in phones:
        phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    return phones


@posix_only
@pytest.mark.parametrize("ulimit", ["-S -n 256"])
def test_a_low_limit_on_open_files_is_raised(port):
    with ExitStack() as stack:
        assert {phone.recv(12) for phone in ask_from_300_phones(stack, port)} == {b"HTTP/1.1 200"}


@posix_only
@pytest.mark.parametrize("ulimit", ["-n 256"])
def test_within_a_limit_that_cannot_be_raised_phones_wait_their_turn(process, port):
    with ExitStack() as stack:
        for phone in ask_from_300_phones(stack, port):
            assert phone.recv(12) == b"HTTP/1.1 200"
            phone.close()
    process.terminate()
    assert "allows 192 connections" in process.stdout.read()
    assert "Too many open files" not in process.stderr.read()


def test_a_failed_request_is_logged_without_its_token(process, status_of, data_folder):
    with closing(sqlite3.connect(data_folder / "scorekeeper.db")) as database:
        database.execute("DROP TABLE link")
    token = "Zm9v-YmFy_YmF6cXV4MTIz"
    assert status_of(f"/admin/{token}") >= 500
    process.terminate()
    _, log = process.communicate(timeout=30)
    assert "no such table: link" in log
    assert token not in log


def test_on_the_lan_it_shows_the_phone_address_its_code_and_the_local_name(told):
    output = told("0.0.0.0", lan=["192.168.1.20", "172.17.0.1"])
    assert "open http://192.168.1.20:8000" in output
    assert shows_qr_of("http://192.168.1.20:8000", output)
    assert "http://kitchen.local:8000" in output
    assert "try http://172.17.0.1:8000" in output


def test_on_the_lan_it_names_the_firewall_and_the_port_to_open(told):
    assert re.search("no answer.*firewall.*port 8000", told("0.0.0.0", lan=["192.168.1.20"]))


def test_a_chosen_address_is_the_one_shown_to_phones(told):
    assert shows_qr_of("http://10.0.0.7:8000", told("10.0.0.7", lan=["192.168.1.20"]))


def test_behind_a_proxy_phones_get_the_public_address(told):
    assert shows_qr_of("https://scores.test", told("127.0.0.1", base_url="https://scores.test"))


def test_on_loopback_it_says_how_to_let_phones_in(told):
    assert "--lan" in told("127.0.0.1", lan=["192.168.1.20"])
    assert "http://[::1]:8000" in told("::1")


def test_without_a_network_it_says_so(told):
    assert "no address for phones" in told("0.0.0.0")
