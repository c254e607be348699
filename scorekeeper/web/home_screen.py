"""What a phone needs to keep the app on its home screen and open it offline."""

from flask import Blueprint, Response, jsonify, url_for

from scorekeeper.web import assets

blueprint = Blueprint("home_screen", __name__)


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
    return assets.file("", "js/offline/service-worker.js")
