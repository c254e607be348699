"""WebKit, which is Safari's engine, on a virtual screen and a plain-http origin."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.driving import Game
from tests.server import serving
from tests.webkit.driving import Safari


@pytest.fixture(scope="session")
def display(mini_browser):
    """Xvfb picks its number, so that no two test runs share one."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@pytest.fixture(scope="session")
def mini_browser():
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    if not (found and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("No WebKit. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb")
    return found[-1]


@pytest.fixture(scope="session")
def server(mini_browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as server:
        yield server


@pytest.fixture
def safari(mini_browser, display, server):
    """A browser of its own, on the start page."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(mini_browser)
    options.add_argument("--automation")
    # With the app as its own proxy, a made-up name reaches it, and nothing reaches anywhere else.
    proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{server.port}"}
    options.set_capability("proxy", proxy)
    environment = {
        **os.environ,
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "LC_ALL": "C.UTF-8",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # A virtual screen has no graphics card.
    }
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(450, 900)
        safari = Safari(driver, f"http://table.test:{server.port}")
        safari.open("/")
        yield safari


@pytest.fixture
def new_game(server):
    return lambda *arguments, **options: Game(server, *arguments, **options)
