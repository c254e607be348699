"""The end of a game, and its picture."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SEVEN_LONG, cut_off, enter, reconnect, tap
from tests.browser.inspection import cramped, enlarge_text, faults

# Headless Chromium has no share sheet. This one notes what it gets, and whether within the tap.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  window.shared = [file.type, file.size > 10000, window.event?.type];
  if (window.refusal) throw new DOMException("", window.refusal);
};"""
NOTE_WHAT_IS_WRITTEN = """{
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { a: scale } = this.getTransform();
    const { width } = this.measureText(text);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
    const fits = left > 0 && (left + width) * scale < this.canvas.width;
    if (scale > 1) written.push([String(text), fits && y * scale < this.canvas.height]);
    fillText.call(this, text, x, y);
  };
}"""
HAS_ITS_SCRIPT = """() => performance.getEntriesByType("resource")
  .some(({ name }) => name.endsWith("share-result.js"))"""


def share(phone):
    phone.wait_for_function(HAS_ITS_SCRIPT)
    phone.locator("#share-result").tap()


@pytest.fixture
def won(new_game):
    game = new_game(["Ann", "Bo"], limit=50)
    game.add(out=0, sides=[{}, {"left": 30}])
    game.add(out=1, sides=[{"left": 55}, {}])
    return game


def test_a_game_that_ends_offline_names_the_winner_and_the_rest_follows(phone, new_game):
    phone.goto(new_game(["Ann", "Bo"], limit=20).page)
    cut_off(phone)
    enter(phone, "Bo", "K", "Q")
    expect(phone.locator(".finale strong")).to_have_text("Bo won")
    expect(phone.locator(".dock")).to_have_text("Rematch")
    with phone.expect_response("**/share-result.js"):
        reconnect(phone)
    expect(phone.locator("#highlight")).to_have_text("By 20 points")
    expect(phone.locator(".evening")).to_have_text("Won tonight Bo 1 Ann 0")
    cut_off(phone)
    expect(phone.locator("#stale")).to_be_visible()
    tap(phone, "Share result")
    expect(phone.get_by_role("img", name="Bo won. By 20 points. Bo 20. Ann 0")).to_be_visible()


def test_with_no_share_sheet_the_picture_is_shown_and_saved(phone, won):
    phone.goto(won.view_page)
    share(phone)
    assert faults(phone) == []
    with phone.expect_download() as saving:
        tap(phone, "Save picture")
    file = saving.value.path().read_bytes()
    assert (file[1:4], *struct.unpack(">I", file[16:20])) == (b"PNG", 1080)
    tap(phone, "Close")
    expect(phone.locator(".picture")).to_have_count(0)


def test_a_rematch_on_another_phone_waits_for_the_picture_to_be_closed(new_phone, won):
    watcher, scorer = new_phone(), new_phone()
    watcher.goto(won.view_page)
    share(watcher)
    scorer.goto(won.page)
    tap(scorer, "Rematch")
    expect(watcher.locator(".dock .primary")).to_have_text("To the rematch")
    tap(watcher, "Close")
    expect(watcher.locator(".deal")).to_be_visible()


def test_on_a_secure_page_the_picture_can_be_copied(new_phone, won):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    phone.goto(won.page.replace("table.test", "127.0.0.1"))
    share(phone)
    tap(phone, "Copy")
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()
    assert phone.evaluate("navigator.clipboard.read().then(([it]) => it.types)") == ["image/png"]


@pytest.mark.parametrize(("refusal", "shown"), [("", 0), ("AbortError", 0), ("NotAllowedError", 1)])
def test_the_share_sheet_gets_the_picture_within_the_tap(phone, won, refusal, shown):
    phone.add_init_script(f"{SHARE_SHEET} window.refusal = '{refusal}';")
    phone.goto(won.page)
    share(phone)
    assert phone.evaluate("shared") == ["image/png", True, "click"]
    assert phone.locator(".picture").count() == shown


@pytest.mark.parametrize(
    ("language", "names", "options", "points"),
    [
        ("sv", SEVEN_LONG[:5], {}, [5] * 5),
        ("en", SEVEN_LONG[:4], {"teams": 2}, [12_000, 5]),
        ("en", ["محمد عبد الله", "שרה כהן"], {}, [5, -9]),
    ],
)
def test_every_name_fits_the_page_and_the_picture(
    new_phone, new_game, language, names, options, points
):
    game = new_game(names, "points", end="hands", limit=2, **options)
    for _ in range(2):
        game.add(sides=[{"points": each} for each in points])
    phone = new_phone(locale=language)
    enlarge_text(phone)
    phone.add_init_script(NOTE_WHAT_IS_WRITTEN)
    phone.goto(game.page)
    assert faults(phone) + cramped(phone) == []
    share(phone)
    texts, fits = zip(*phone.evaluate("written"), strict=True)
    assert all(fits)
    assert all(name in " ".join(texts) for name in names)
