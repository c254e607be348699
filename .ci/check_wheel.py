"""Build the wheel, install it away from the checkout, and use it as a new user would."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent


def install(folder: Path) -> Path:
    """The wheel is built from the source archive, so a file missing from either shows."""
    python = [sys.executable, "-m"]
    venv = folder / "venv"
    subprocess.run(
        [*python, "build", "--outdir", folder, CHECKOUT], check=True, stdout=subprocess.DEVNULL
    )
    subprocess.run([*python, "venv", venv], check=True)
    [wheel] = folder.glob("*.whl")
    pip = [venv / "bin/pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "-c", CHECKOUT / "constraints.txt", wheel], check=True)
    return venv / "bin/scorekeeper"


def get(url: str, language: str = "en") -> str:
    request = Request(url, headers={"Accept-Language": language})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return response.read().decode()


def check_pages(origin: str) -> None:
    get(f"{origin}/healthz")
    page = get(origin)
    assert "New game" in page, "The start page is not in English."
    assert "Nytt parti" in get(origin, "sv"), "The start page is not in Swedish."
    stylesheet = re.search(r'href="(/[^"]+\.css[^"]*)"', page)
    assert stylesheet, "The start page links no stylesheet."
    assert "color" in get(origin + stylesheet[1]), "The stylesheet has no styles."


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        command = [install(folder), "serve", "--port", "0"]
        home = folder / "home"
        environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                origin = re.search(r"http://\S+", server.stdout.readline())
                assert origin, "The server did not start."
                check_pages(origin[0])
            finally:
                server.terminate()
        [database] = folder.rglob("scorekeeper.db")
        assert database.is_relative_to(home), f"{database} is not in the user's data folder."
    print("The wheel serves pages, styles and Swedish, and keeps its data in the user's folder.")


if __name__ == "__main__":
    main()
