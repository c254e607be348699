"""What a phone needs to keep the app on its home screen and open it offline."""

import json

from flask import Blueprint, Response, jsonify, url_for

from scorekeeper.web import assets

blueprint = Blueprint("home_screen", __name__)

# All that the start page, a table and a new game load.
OFFLINE_FILES = (
    "css/every-page.css",
    "css/home.css",
    "css/table.css",
    "css/scoring.css",
    "css/chart.css",
    "css/result.css",
    "js/page.js",
    "js/table/live.js",
    "js/table/table.js",
    "js/table/share-result.js",
    "js/offline/background.js",
    "js/offline/device.js",
    "js/offline/housekeeping.js",
    "js/offline/new-game.js",
    "js/offline/play-again.js",
    "js/offline/unsent.js",
    "icon.svg",
)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": assets.asset(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    response = jsonify(
        name="Scorekeeper",
        start_url=url_for("home.start"),
        display="standalone",
        theme_color="#12473a",
        background_color="#12473a",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """Not among the other scripts, because a worker controls only the addresses below its own."""
    ahead = {
        "folder": assets.asset("icon.svg").removesuffix("icon.svg"),
        "files": OFFLINE_FILES,
        "start": url_for("home.start"),
        "newGame": url_for("offline.new_game"),
        "table": url_for("offline.table"),
    }
    script = f"const AHEAD={json.dumps(ahead)};".encode()
    script += assets.content("js/offline/service-worker.js")
    return Response(script, mimetype="text/javascript")
