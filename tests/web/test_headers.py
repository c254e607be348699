import gzip

import pytest

from scorekeeper.web.assets import version

GZIP = {"Accept-Encoding": "gzip"}


def assets(page):
    addresses = (
        o.attrs.get("src") or o.attrs.get("href") for o in page.all("link", "script", "img")
    )
    return list(filter(None, addresses))


def test_every_kind_of_answer_is_protected(game):
    for address in (
        "/",
        game.table,
        "/nowhere",
        "/language/sv",
        "/service-worker.js",
        "/static/x/icon.svg",
    ):
        headers = game.client.get(address).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Referrer-Policy"] == "same-origin"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["X-Robots-Tag"] == "noindex"


def test_pages_are_never_cached(game):
    assert game.response.cache_control.no_store


def test_the_cookie_lasts_is_hidden_from_scripts_and_works_over_plain_http(game):
    cookie = game.client.get_cookie("scorekeeper")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", False)
    assert cookie.expires


def test_looking_at_the_same_table_again_sets_no_cookie(game):
    assert game.reload().status == 200
    assert "Set-Cookie" not in game.response.headers


@pytest.mark.parametrize("origin", ["http://other.test", "http://localhost:81", "null", "http://["])
def test_a_form_from_another_site_is_not_saved(game, origin):
    address, data = game.enter("Ben", Anne="K", Cleo="7").submission("Save")
    response = game.client.post(address, data=data, headers={"Origin": origin})
    assert response.status_code == 403
    assert "sent from another website" in response.text
    assert game.to_table().sheet == []


def test_pages_and_assets_are_compressed_for_browsers_that_ask(game):
    for address in ("/new", assets(game.page)[0]):
        plain, packed = game.client.get(address), game.client.get(address, headers=GZIP)
        assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
        assert len(gzip.decompress(packed.data)) == len(plain.data)
        assert packed.content_length == len(packed.data)
        assert "Accept-Encoding" in packed.vary


def test_assets_have_their_type_and_are_cached_for_good(game):
    responses = [game.client.get(address) for address in assets(game.page)]
    files = [o for o in responses if o.mimetype != "application/manifest+json"]
    types = {"text/css", "text/javascript", "image/png", "image/svg+xml"}
    assert {o.mimetype for o in files} == types
    assert all(response.cache_control.immutable for response in files)
    assert {response.headers["X-Content-Type-Options"] for response in files} == {"nosniff"}


def test_the_manifest_names_icons_of_the_sizes_that_it_says(phone):
    manifest = phone.client.get("/manifest.webmanifest").json
    assert manifest["start_url"] == "/"
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        assert icon["sizes"] == f"{size}x{size}"
        assert phone.client.get(icon["src"]).data[16:24] == size.to_bytes(4) * 2


def test_a_page_of_another_version_gets_none_of_this_ones_files(phone):
    assert phone.client.get(f"/static/{version()}/icon.svg").status_code == 200
    assert phone.client.get("/static/older/icon.svg").status_code == 404


def test_nothing_but_assets_is_served_as_one(phone):
    for name in ("missing.css", "css", "../pyproject.toml"):
        assert phone.client.get(f"/static/{version()}/{name}").status_code == 404
