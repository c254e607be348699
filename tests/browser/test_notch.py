"""A phone on its side has a notch to the left or the right, and a bar to swipe at the bottom."""

from tests.browser.driving import went_out

WIDTH, HEIGHT, NOTCH, BAR = 640, 360, 59, 21

EDGES = """(selector) => {
  const boxes = [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  const seen = boxes.filter((box) => box.width);
  return [Math.min(...seen.map((box) => box.left)), Math.max(...seen.map((box) => box.right))];
}"""


def assert_clear_of_the_notch(phone):
    left, right = phone.evaluate(EDGES, "h1, p, strong, .avatar, .total, .dock > *, input")
    assert left >= NOTCH, phone.url
    assert right <= WIDTH - NOTCH


def test_nothing_lies_under_the_notch_in_landscape(new_phone, origin, new_game):
    phone, game = new_phone(WIDTH, HEIGHT), new_game()
    insets = {"left": NOTCH, "right": NOTCH, "bottom": BAR}
    devtools = phone.context.new_cdp_session(phone)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for address in (origin, f"{origin}/new", f"{game.view_page}/board", game.page):
        phone.goto(address)
        assert_clear_of_the_notch(phone)
    went_out(phone, "Anne")
    assert_clear_of_the_notch(phone)

    phone.goto(f"{game.page}/rules")
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    last = phone.locator(".content > *").last.bounding_box()
    assert round(last["y"] + last["height"]) <= HEIGHT - BAR
