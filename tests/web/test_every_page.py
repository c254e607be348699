"""What holds for all pages and forms, found by following every link."""

import re
from datetime import timedelta
from urllib.parse import urljoin, urlsplit

import pytest
from sqlalchemy import event, update

from scorekeeper.store import clock
from scorekeeper.store.db import db, transaction
from scorekeeper.store.models import Night
from tests.web.scorer import SAVE_AS, Scorer

NAME = "<b>&\"'%s{{"
NOTE = "<i>&amp;</i>"
JUNK = ["", "-1", "99", "9" * 5000, "²", "\x00", '<b>"%(x)s']
API = {
    *("api.add_hand", "api.create_game", "api.preview"),
    *("api.unsent.start_game", "api.unsent.start_rematch"),
}
# The views whose forms show only at another stage of a league. `later_forms` leads to them.
LATER = {
    *("endings.end", "endings.take_back"),
    *(
        "nights.start",
        "roster.merges.merge",
        "roster.merges.undo",
        "results.move",
        "seasons.delete",
    ),
    *("nights.steps.cancel", "nights.steps.close", "nights.steps.redraw", "nights.steps.reopen"),
    *("seating.change_pairs", "seating.change_stand_ins", "seating.sit_out"),
    *("nights.steps.go_on", "nights.steps.resume", "nights.steps.start", "nights.steps.swap"),
}


@pytest.fixture
def game(phone):
    """A game with every kind of row, and before it a tied game, a deleted one and a night."""
    names = [NAME, "Ben", "Cleo"]
    phone.start(2, names=names).play(NAME, Ben="K").play("Ben", **{NAME: "K"})
    phone.menu("End the game now").menu("Add a note").fill({"Note": NOTE}).tap("Save")
    phone.start(2, {SAVE_AS: NAME}, names).menu("Delete the game")
    phone.open("/league").fill({"Club name": NAME, "Season name": NAME}).tap("Start the league")
    phone.tap("Start tonight").fill({NAME: True, "Ben": True}).tap("By lot", "Start round")
    phone.night = phone.url
    phone.tap("Menu", "Schedule", "Plan the nights").fill({"Venue": NAME}).tap("Save")
    phone.send("/import", {"pasted": "Ben,Cleo\n5,0"}).tap("Import 1 game")
    phone.start(3, names=names).enter(NAME, Ben="K♥", Cleo="23").tap("Note, adjustments and more")
    phone.fill({"Note": "First"}).tap("Save").correct("Hand 1")
    phone.fill({"Note": NOTE}).tap("Save").menu("Adjust points").fill({NAME: -5}).tap("Save")
    return phone.menu("Void hand", "Save")


def crawl(phone, start="/"):
    """Yield the phone at each kind of page that links lead to, leaving the language alone."""
    addresses, kinds = [start], set()
    for address in addresses:
        assert phone.open(address).status == 200, address
        found = (urljoin(address, link.attrs["href"]) for link in phone.page.all("a"))
        for link in found:
            # Hands differ from each other, but one player's pages stand for all.
            kind = link if "/hands/" in link else re.sub(r"\b\d+\b", "", link)
            is_page = not re.search(r"^/language/|\.[a-z]+(\?|$)", link)
            if is_page and kind not in kinds:
                kinds.add(kind)
                addresses.append(link)
        yield phone


def endpoint(app, address, method):
    return app.url_map.bind("").match(address.partition("?")[0], method)[0]


def forms(app, phone):
    """What each button would send, once for each view and set of fields."""
    found = {}
    for _ in crawl(phone):
        for fold in phone.page.all("details"):
            fold.attrs["open"] = ""
        for button in phone.page.seen("button"):
            if not phone.posts(button):
                continue
            address, data = phone.submission(button.text)
            found.setdefault((endpoint(app, address, "POST"), *data), (address, data))
    views = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert views - {view for view, *_ in found} == API | LATER | {"uniting.bring", "hands.buy_back"}
    return list(found.values())


@pytest.fixture
def writes(app, game):
    statements = []

    def note(_connection, _cursor, statement, *_):
        if statement != "BEGIN" and not statement.startswith("SELECT"):
            statements.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    yield statements
    event.remove(engine, "before_cursor_execute", note)


def test_no_get_writes(app, game, link, admin_token, writes):
    visited = [phone.url for phone in crawl(game)]
    club, _, night = game.night.partition("/nights/")
    season = game.open(club).open(f"{club}/terms").tap(NAME).url.replace("/terms/", "/season/")
    player = next(address for address in visited if re.search(r"/c/.*/players/\d", address))
    card = game.open(f"{club}/cards").page.one(".address").text
    unlinked = [
        *("/healthz", f"/admin/{admin_token}", f"/g/{link.token}", "/language/sv", "/league"),
        *("/offline/game", "/offline/new"),
        *(
            club + path
            for path in ("", "/tonight", "/season", "/settings/bring", f"/nights/{night}/seating")
        ),
        *(f"{club}/roster/merges/1", f"{game.table}/night"),
        *(f"{game.night}/again", urlsplit(card).path),
        *(f"{game.night}/sitting-out", f"{game.night}/stand-ins"),
        season.replace("/season/", "/terms/") + "/pairs",
        *(f"{game.night}/recap", f"{season}/race", season + player.removeprefix(club)),
    ]
    for address in unlinked:
        assert game.open(address).status == 200
        visited.append(address)
    files = [f"{page}/export.txt" for page in (game.table, game.night, season, club)]
    files += [f"{page}/blank.pdf" for page in (game.table, game.night, season, club)]
    for address in (*files, f"{club}/archive.json", f"{club}/calendar.ics", "/now"):
        with game.client.get(address) as response:
            assert response.status_code == 200
        visited.append(address)
    assert writes == []
    assert {endpoint(app, address, "GET") for address in visited} == {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods
        and not rule.endpoint.startswith(("api.", "assets.", "home_screen."))
    }


@pytest.mark.parametrize("language", ["en", "sv"])
def test_names_and_notes_stay_text(app, game, admin_token, language):
    reader = Scorer(app, language).open(f"/admin/{admin_token}")
    texts = ""
    for _ in crawl(reader):
        assert "<b>&" not in reader.response.text, reader.url
        assert not reader.page.all("i"), reader.url
        texts += reader.text
    assert NAME in texts
    assert NOTE in texts
    assert "&lt;" not in texts
    assert "%(" not in texts


def test_names_stay_text_in_fields_and_messages(game):
    assert game.menu("Players", NAME).value("Name") == NAME
    assert game.correct("Hand 1").value("Note") == NOTE
    assert game.enter("Ben", Cleo="K").tap("Save").notices == [f"The cards of {NAME} are missing."]
    assert game.fill({NAME: NOTE}).tap("Save").value(NAME) == NOTE
    assert not game.page.all("i")


def test_no_page_has_inline_code_another_hosts_files_or_the_admin_token(game, admin_token):
    for _ in crawl(game):
        assert (admin_token in game.response.text) == game.url.endswith("/settings/links/admin")
        assert not game.page.all("style")
        for script in game.page.all("script"):
            assert "src" in script.attrs or script.attrs["type"] == "application/json"
        for element in game.page.all():
            assert not [name for name in element.attrs if name.startswith(("style", "on"))]
            assert "//" not in element.attrs.get("src", "") + element.attrs.get("href", "")


def test_a_watcher_can_send_no_form(app, game, link, watcher, writes):
    token = watcher.table.split("/")[2]
    of_games = [(address, data) for address, data in forms(app, game) if address.startswith("/g/")]
    assert of_games
    for address, data in of_games:
        path = address.split("/", 4)[4]
        assert watcher.send(f"/g/{token}/{link.uid}/{path}", data).status == 403, path
    assert writes == []


def later_forms(phone):
    """Play the night to its end and go on, yielding each form while it can still be sent."""
    night, club = phone.night, phone.night.partition("/nights/")[0]
    phone.open(night).tap("Call time", "End round 1", "Menu")
    yield phone.submission("Let round 1 go on")
    yield phone.submission("Close the night")
    phone.tap("Seat round 2", "By lot", "Menu")
    yield phone.submission("Draw lots again")
    yield phone.submission("Start round 2")
    yield phone.fill({NAME: True, "Ben": True}).submission("Swap the two")
    yield phone.tap("Choose who sits out").submission("By lot")
    phone.open(f"{night}/stand-ins").tap("Change the pairs")
    yield phone.fill({"Player": "Ben", "Partner": "Cleo"}).submission("Add the pair")
    phone.tap("Add the pair").open(f"{night}/stand-ins").fill({"Stand-in": NAME})
    yield phone.submission("Add the stand-in")
    with phone.client.application.app_context(), transaction():
        db.session.execute(update(Night).values(held_on=clock.today() - timedelta(days=7)))
    yield phone.open(night).submission("Go on with it")
    phone.tap("Close the night")
    yield phone.open(night).tap("Menu").submission("Reopen the night")
    yield phone.open(f"{club}/tonight").submission("Start tonight")
    phone.tap("Start tonight", "Back to the night", "Menu")
    yield phone.submission("Cancel the night")
    phone.open(f"{club}/terms/new").fill({"Season name": "Spring"}).tap("Start the season")
    yield phone.open(f"{club}/terms").tap("Spring").submission("Delete this empty season")
    phone.open(f"{club}/roster/new").fill({"Names": "Benny"}).tap("Add to the list")
    phone.open(f"{club}/roster").tap("Change Benny", "Merge")
    other = phone.field("Benny is the same person as").all("option")[0].attrs["value"]
    yield phone.open(f"{phone.url}?into={other}").submission("Merge the two")
    yield phone.tap("Merge the two").submission("Undo the merge")
    phone.open(f"{club}/terms").tap("Spring")
    phone.open(f"{phone.url.replace('/terms/', '/seasons/')}/paper")
    phone.fill({"Player 1": "Ben", "Total 1": 5, "Player 2": "Cleo", "Total 2": 0})
    earlier = clock.today() - timedelta(days=30)  # Not among the old season's nights.
    phone.tap("Another date").fill({"Date, instead of the night above": earlier})
    phone.tap("Save the result", "Save anyway")
    yield phone.open(f"{phone.url}/night").submission("Move the result")
    yield phone.open(f"{club}/season").tap("Menu", "End the season").submission("End the season")
    phone.tap("End the season", "Menu", "Take back the ending")
    yield phone.submission("Take back the ending")


def send_junk(app, phone, address, data, tried):
    """Send the form with each field missing or spoiled. Returns the status of the sound form."""
    attempts = [{}, *(dict.fromkeys(data, junk) for junk in JUNK)]
    for name in data:
        # A view reads every seat's field with the same code, so one seat stands for all.
        kind = endpoint(app, address, "POST"), re.sub(r"\d+", "", name), bool(data[name])
        if kind in tried:
            continue
        tried.add(kind)
        attempts.append({other: value for other, value in data.items() if other != name})
        attempts += [{**data, name: junk} for junk in JUNK]
    with pytest.MonkeyPatch.context() as patch:
        # Every attempt must meet the game as the form left it, so none is committed.
        patch.setattr(db.session.session_factory.class_, "commit", lambda self: self.flush())
        for attempt in attempts:
            status = phone.client.post(address, data=attempt).status_code
            assert status in {200, 303, 404, 409, 413, 422}, (address, attempt)
        return phone.client.post(address, data=data).status_code


def test_no_bad_input_is_a_server_error(app, game):
    tried = set()
    for address, data in forms(app, game):
        # If the form's own data gets a 404, the attempts have not reached the view.
        assert send_junk(app, game, address, data, tried) in {200, 303, 409, 422}, address


def test_no_bad_input_is_a_server_error_later_in_a_league(app, game):
    reached = set()
    for address, data in later_forms(game):
        assert send_junk(app, game, address, data, set()) == 303, address
        reached.add(endpoint(app, address, "POST"))
    assert reached == LATER


def test_no_bad_query_is_a_server_error(game):
    for path in ("", "/hands/new", "/hands/1/edit"):
        for junk in JUNK:
            for name in ("page", "out", "void", "cards"):
                response = game.client.get(game.table + path, query_string={name: junk})
                assert response.status_code == 200
