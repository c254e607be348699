"""The app's modules as they are written, for tests that call them."""

from scorekeeper.config import STATIC


def serve_source(context):
    """Afterwards a page can `import("/source/rules/fold.js")`."""
    context.route(
        "**/source/**",
        lambda route: route.fulfill(path=STATIC / "js" / route.request.url.split("/source/")[1]),
    )
