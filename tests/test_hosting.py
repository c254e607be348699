"""The Caddyfile in the real Caddy, in front of the real server, on this computer alone."""

import gzip
import json
import random
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from itertools import islice
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
import segno

from scorekeeper import limits
from tests.server import serving
from tests.web.markup import parse

CADDYFILE = Path(__file__).parent.parent / "Caddyfile"
# With `local_certs` Caddy signs its own certificates, and asks no authority.
ON_LOOPBACK = """
    local_certs
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
"""
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
HAND = {"key": "first", "after": None, "hand": {"out": 0, "sides": [{}, {"left": "K♥ 7♠"}]}}

pytestmark = pytest.mark.skipif(
    not shutil.which("caddy"), reason="No Caddy. On Debian or Ubuntu: apt install caddy"
)


class Visitor:
    """Trusts only Caddy's own root, keeps the cookie, and says which page it comes from."""

    def __init__(self, origin, root):
        self.origin = origin
        self.trust = ssl.create_default_context(cafile=root)
        self.headers = {"Origin": origin, "Accept-Language": "en"}

    def ask(self, method, url, body=None, headers=None):
        path = url.removeprefix(self.origin)
        assert path.startswith("/"), f"{url} is not at the public address."
        host = urlsplit(self.origin).netloc
        with closing(HTTPSConnection(host, context=self.trust, timeout=60)) as connection:
            connection.request(method, path, body, self.headers | (headers or {}))
            response = connection.getresponse()
            response.body = response.read()
        self.headers["Referer"] = self.origin + path
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response

    def start_game(self):
        names = urlencode({"players.0": "Anne", "players.1": "Ben"})
        started = self.ask("POST", "/new", names, FORM)
        assert started.status == 303, started.body
        return started.getheader("Location")


class Site:
    """What compose.yaml starts, and its first club."""

    def __init__(self, folder, running):
        self.http, https = islice(free_ports(), 2)
        self.origin = f"https://localhost:{https}"
        settings = {"SCOREKEEPER_BASE_URL": self.origin, "SCOREKEEPER_NEW_CLUBS": "cli"}
        self.app = running.enter_context(serving(folder / "data", **settings))
        self.caddy = running.enter_context(caddy(folder, self.http, https, self.app.port))
        self.root = folder / "caddy/pki/authorities/local/root.crt"
        command = [sys.executable, "-m", "scorekeeper", "new-club", "Tuesday Rummy"]
        printed = subprocess.check_output(command, env=self.app.environment, encoding="utf-8")
        self.admin_link = re.search(r"http\S+", printed)[0]

    def visitor(self):
        """Caddy needs a moment to make its certificates."""
        for _ in range(600):
            assert self.caddy.poll() is None, "Caddy did not start."
            with suppress(OSError):
                visitor = Visitor(self.origin, self.root)
                visitor.ask("GET", "/healthz")
                return visitor
            time.sleep(0.05)
        pytest.fail("Caddy never answered on https.")

    def admin(self):
        admin = self.visitor()
        assert admin.ask("GET", self.admin_link).status == 302
        return admin


def free_ports():
    """From below those that the system hands out, one of which another test may get meanwhile."""
    for port in random.sample(range(20_000, 30_000), 100):
        with suppress(OSError):
            socket.create_server(("127.0.0.1", port)).close()
            yield port


@contextmanager
def caddy(folder, http, https, upstream):
    """With the access log turned on, as the Caddyfile says that one may."""
    text = CADDYFILE.read_text()
    for line, added in [
        ("\tadmin off\n\tskip_install_trust\n", ON_LOOPBACK.format(http=http, https=https)),
        ("{$DOMAIN} {\n", "log\n"),
    ]:
        assert line in text
        text = text.replace(line, line + added)
    (folder / "Caddyfile").write_text(text)
    environment = {
        **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder)),
        "DOMAIN": "localhost",
        "UPSTREAM": f"127.0.0.1:{upstream}",
    }
    with subprocess.Popen([shutil.which("caddy"), "run"], cwd=folder, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ExitStack() as running:
        yield Site(tmp_path_factory.mktemp("hosted"), running)


def test_only_the_printed_link_lets_a_phone_start_games(site):
    phone = site.visitor()
    assert phone.ask("GET", "/new").status == 403
    assert "Secure" in phone.ask("GET", site.admin_link).getheader("Set-Cookie").split("; ")
    assert phone.ask("GET", "/new").status == 200


def test_plain_http_leads_to_https(site):
    with closing(HTTPConnection("localhost", site.http, timeout=60)) as connection:
        connection.request("GET", "/new")
        target = urlsplit(connection.getresponse().getheader("Location"))
    assert (target.scheme, target.hostname, target.path) == ("https", "localhost", "/new")


def test_a_watcher_sees_a_hand_that_was_saved_from_our_own_page(site):
    admin, watcher = site.admin(), site.visitor()
    table = admin.start_game()
    known = {"If-None-Match": watcher.ask("GET", table).getheader("ETag")}

    foreign = {"Origin": "https://other.test"}
    assert admin.ask("POST", f"/api{table}/hands", json.dumps(HAND), foreign).status == 403
    assert watcher.ask("GET", table, headers=known).status == 304

    sheet = json.loads(admin.ask("POST", f"/api{table}/hands", json.dumps(HAND)).body)
    assert [side["total"] for side in sheet["sides"]] == [17, 0]
    news = watcher.ask("GET", table, headers=known | {"Accept-Encoding": "gzip"})
    assert "17" in parse(gzip.decompress(news.body).decode()).text.split()


def test_shared_links_and_their_codes_hold_the_public_address(site):
    admin = site.admin()
    page = admin.ask("GET", f"{admin.start_game()}/share").body.decode()
    link = re.search(rf"{site.origin}/g/[\w/-]+", page)[0]
    drawn = segno.make(link, micro=False).svg_inline(omitsize=True)
    assert re.search(r' d="[^"]+"', drawn)[0] in page
    assert site.visitor().ask("GET", link).status in {200, 302}


@pytest.mark.parametrize(("extra", "too_large"), [(0, False), (1, True)], ids=["at", "over"])
def test_an_upload_meets_the_apps_own_limit(site, extra, too_large):
    head = b'--edge\r\nContent-Disposition: form-data; name="files"; filename="a.xlsx"\r\n\r\n'
    body = head + bytes(limits.UPLOAD_BYTES + extra) + b"\r\n--edge--\r\n"
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    admin = site.admin()
    club = re.search(r"/c/[\w-]+", admin.ask("GET", "/").body.decode())[0]
    answer = admin.ask("POST", f"{club}/import", body, kind)
    (notice,) = parse(answer.body.decode()).seen(".notice")
    assert answer.status == 422
    assert ("20 MB" in notice.text) == too_large


def test_no_log_holds_a_token_even_when_the_app_is_down(tmp_path, capfd):
    with ExitStack() as running:
        site = Site(tmp_path, running)
        admin = site.admin()
        table = admin.start_game()
        assert admin.ask("POST", f"/api{table}/hands", json.dumps(HAND)).status == 200
        site.app.process.terminate()
        printed = site.app.process.stdout.read()
        site.app.process.wait()
        assert admin.ask("GET", site.admin_link).status == 502
        assert admin.ask("GET", table).status == 502
    logs = printed + "".join(capfd.readouterr())
    assert "http.log.access" in logs
    assert "http.log.error" in logs
    secrets = site.admin_link.split("/")[-1], table.split("/")[2], admin.headers["Cookie"]
    assert [secret for secret in secrets if secret in logs] == []
