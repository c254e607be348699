"""The real server as a process of its own, on a free port of this computer."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    environment: dict

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(folder, port=0, **variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SCOREKEEPER_")}
    environment = {**inherited, "SCOREKEEPER_INSTANCE": str(folder), **variables}
    command = [sys.executable, "-m", "scorekeeper", "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(
                process, int(re.search(r":(\d+)(/|$)", process.stdout.readline())[1]), environment
            )
        finally:
            process.terminate()


def call(method, url, body=None):
    """The status and the JSON of an API request."""
    request = Request(url, body and json.dumps(body).encode(), method=method)
    try:
        response = build_opener(ProxyHandler({})).open(request, timeout=60)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, json.load(response)
