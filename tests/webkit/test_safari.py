"""The main path, and what WebKit does differently from Chromium."""

import pytest
from selenium.webdriver.common.by import By

from tests.browser.driving import FOUR, demo_admin_path, exported_totals

# Selenium's own WebKitGTK class uses what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

NAMES = ".standing strong"
TOTALS = ".standing .total"


def type_names(safari, names):
    safari.fill({f"Player {seat}": name for seat, name in enumerate(names, 1)})


def start_game(safari, names):
    safari.tap("New game")
    type_names(safari, names)
    safari.tap("Start the game")
    safari.expect(NAMES, names)


def test_a_game_is_played_from_the_start_page_to_its_export(safari):
    assert not safari.driver.execute_script("return isSecureContext")
    safari.tap("New game")
    type_names(safari, FOUR[:3])
    safari.fill({"Target score": "60"})
    safari.tap("Start the game", "Anne", "K", "7", "Next", "A", "Q", "Save · Anne +28")
    safari.expect(TOTALS, ["28", "0", "0"])
    safari.tap("Ben", "Total", "7", "Next", "2", "3", "Save · Ben +30")
    safari.expect(TOTALS, ["28", "30", "0"])
    safari.tap("Anne", "Type or say")
    safari.fill({"Ben": "hjärter kung, spader sju", "Charlotte": "three sevens"})
    safari.tap("Save · Anne +38")
    safari.expect(TOTALS, ["66", "30", "0"])
    safari.expect("#hand-3 b", ["+38"])  # The file is the server's, so the hand must have arrived.

    safari.tap("Menu", "History and details", "Export")
    # WebDriver cannot answer the dialog that asks where to save a download.
    download = "return fetch(arguments[0].href).then((response) => response.text())"
    file = safari.driver.execute_script(download, safari.find("CSV"))
    assert exported_totals(file) == ["66", "30", "0"]


def test_a_double_tap_removes_one_name(safari):
    safari.tap("New game")
    type_names(safari, FOUR)
    safari.driver.execute_script("const now = Date.now(); Date.now = () => now")
    safari.double_tap("Remove player 1")
    safari.tap("Start the game")
    safari.expect(NAMES, FOUR[1:])


def test_a_row_of_the_standings_opens_its_own_player(safari, server):
    safari.open(demo_admin_path(server))
    safari.tap_on(safari.find("", ".list a"))
    safari.tap("Season")
    safari.find("", ".ranks a")
    standings, names = safari.driver.current_url, safari.texts(".ranks tbody bdi")
    for place in (0, len(names) // 2, len(names) - 1):
        safari.open(standings)
        points = safari.driver.find_elements(By.CSS_SELECTOR, ".ranks td:last-child")[place]
        safari.tap_on(points)
        safari.expect("h1", [names[place]])


def test_a_second_player_is_added_after_back(safari, new_game):
    safari.open(new_game(FOUR[:2]).page)
    safari.tap("Menu", "Players and seats", "Add a player")
    safari.fill({"Name": "Charlotte"})
    safari.tap("Add the player")
    safari.expect(NAMES, FOUR[:3])
    safari.driver.back()
    safari.fill({"Name": "Dag"})
    safari.tap("Add the player")
    safari.wait_for(lambda: sorted(safari.texts(NAMES)) == FOUR, "four players")


def test_the_same_names_start_another_game_after_back(safari):
    start_game(safari, FOUR[:2])
    first = safari.driver.current_url
    safari.driver.back()
    type_names(safari, FOUR[:2])
    safari.tap("Start the game")
    safari.expect(NAMES, FOUR[:2])
    assert safari.driver.current_url != first


def test_a_form_whose_reply_never_came_starts_one_game_after_back(safari):
    safari.tap("New game")
    type_names(safari, FOUR[:2])
    # The form gets through, but what the phone shows next is none of the app's pages.
    safari.driver.execute_script("""
      const body = new FormData(document.forms["new-game"]);
      return fetch("", { method: "POST", body }).then(() => {});
    """)
    safari.open("/healthz")
    safari.driver.back()
    type_names(safari, FOUR[:2])
    safari.tap("Start the game")
    safari.expect(NAMES, FOUR[:2])
    safari.open("/")
    assert len(safari.texts(".list a[href^='/g/']")) == 1


def test_a_hand_is_corrected_again_after_back(safari, new_game):
    game = new_game(FOUR[:2])
    game.add(out=0, sides=[{}, {"left": "K"}])
    safari.open(f"{game.page}/hands/{game.sheet['hands'][0]['id']}/edit")
    safari.tap("7", "Save · Anne +17")
    safari.expect(TOTALS, ["17", "0"])
    safari.driver.back()
    safari.find("Save", "#hand:not([aria-busy=true]) button")
    safari.tap("2", "Save · Anne +19")
    safari.expect(TOTALS, ["19", "0"])


def test_a_pasted_link_opens_its_game(safari, new_game):
    safari.open("/earlier-games")
    safari.fill({"Paste a link": new_game().page})
    safari.tap("Open")
    safari.expect(NAMES, FOUR)


def test_an_open_table_keeps_score_while_its_server_is_away(safari, new_game):
    game = new_game(FOUR[:2], limit=30)
    safari.open(game.page)
    safari.find("Anne")
    # WebDriver cannot cut the network, and the tests share their server.
    cut_off = "window.real = fetch; window.fetch = () => Promise.reject(new TypeError())"
    safari.driver.execute_script(cut_off)
    safari.tap("Anne", "K", "7", "Save · Anne +17")
    safari.expect(TOTALS, ["17", "0"])
    safari.tap("Ben", "Total", "3", "5", "Save · Ben +35")
    safari.expect(TOTALS, ["35", "17"])
    safari.tap("Rematch", "Anne", "9", "Save · Anne +9")
    safari.expect(TOTALS, ["9", "0"])
    assert game.points == []

    safari.driver.execute_script("window.fetch = real")
    safari.find("Share")
    safari.expect("#hand-1 b", ["+9"])
    game.expect_points([[17, 0], [0, 35]])


def test_a_game_that_ends_gets_its_picture(safari, new_game):
    game = new_game(["Ann", "שרה כהן"], limit=20)
    safari.open(game.page)
    game.add(out=1, sides=[{"left": 25}, {}])
    safari.expect("#highlight", ["By 25 points"])
    run = safari.driver.execute_script
    loaded = "return performance.getEntries().some(({ name }) => name.endsWith('share-result.js'))"
    safari.wait_for(lambda: run(loaded), "the picture's script")
    safari.tap("Share result")
    width = "return document.querySelector('.picture img').naturalWidth"
    safari.wait_for(lambda: run(width) == 1080, "the picture")
    safari.tap("Close")
    safari.expect(".picture", [])
