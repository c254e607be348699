"""`scorekeeper serve`, as a real process, and what it tells the host."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import ip_address

import pytest

from scorekeeper.cli.serve import say_where
from tests.cli.drawings import shows_qr_of


@pytest.fixture
def process():
    with subprocess.Popen(
        [sys.executable, "-m", "scorekeeper", "serve", "--port", "0"],
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        yield process
        process.kill()


@pytest.fixture
def status_of(process):
    port = int(re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1])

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


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_serves_many_phones_quietly_and_stops_cleanly(process, status_of, stop):
    with ThreadPoolExecutor(24) as phones:
        assert set(phones.map(status_of, ["/healthz"] * 48)) == {200}
    process.send_signal(stop)
    _, log = process.communicate(timeout=30)
    assert (process.returncode, log) == (0, "")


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


def test_a_chosen_address_is_the_one_shown_to_phones(told):
    assert shows_qr_of("http://10.0.0.7:8000", told("10.0.0.7", lan=["192.168.1.20"]))


def test_behind_a_proxy_phones_get_the_public_address(told):
    assert shows_qr_of("https://scores.test", told("127.0.0.1", base_url="https://scores.test"))


def test_on_loopback_it_says_how_to_let_phones_in(told):
    assert "--lan" in told("127.0.0.1", lan=["192.168.1.20"])
    assert "http://[::1]:8000" in told("::1")


def test_without_a_network_it_says_so(told):
    assert "no address for phones" in told("0.0.0.0")
