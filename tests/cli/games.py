"""A game to run commands against, played through the API."""

HAND = {"out": 0, "sides": [{}, {"left": "K 7"}]}  # 17 to Anne.


def start(app):
    return app.test_client().post("/api/games", json={"players": ["Anne", "Ben"]}).json["url"]


def play(app, url, after=None):
    body = {"key": f"after {after}", "after": after, "hand": HAND}
    assert app.test_client().post(f"{url}/hands", json=body).status_code == 200


def total(app, url):
    return app.test_client().get(url).json["sides"][0]["total"]
