"""Who is ahead, on the start page."""

import re
from urllib.parse import urljoin

import pytest

from tests.web.household import Household
from tests.web.league.league_table import Room
from tests.web.scorer import Scorer


@pytest.fixture
def home(app):
    return Household(app)


@pytest.mark.parametrize(
    ("winners", "told"),
    [
        ("A", "Ann Games won 1 – 0 Bo Ann won the last game"),
        ("ABBB", "Ann Games won 1 – 3 Bo Bo has won the last 3"),
        ("BAABAB", "Ann Games won 3 – 3 Bo Ann has won 3 of the last 5"),
        ("==", "Ann Games won 0 – 0 Bo Neither won the last game"),
    ],
)
def test_two_players_get_a_score_and_how_it_has_gone_lately(home, winners, told):
    assert home.won_by(winners).phone().page.one(".tally").text == f"Head to head {told}"


def test_a_visitor_does_not_push_the_couple_aside(home):
    home.won_by("AAB").game({"Ann": 1, "Bo": 2, "Mormor": 3})
    phone = home.phone()
    assert "Ann Games won 2 – 1 Bo" in phone.text
    assert [row.text for row in phone.page.seen(".ended")][:2] == [
        "Mormor won Any game · today 3 players",
        "Bo won Any game · today 9 – 5",
    ]


def test_three_get_a_ranking_that_leads_to_any_two(home):
    for points in ((1, 2, 3), (1, 2, 3), (1, 3, 2)):
        home.game(dict(zip(("Ann", "Bo", "Cy"), points, strict=True)))
    phone = home.phone()
    assert re.findall(r"\w+ \d", phone.page.one(".ranking").text) == ["Cy 2", "Bo 1", "Ann 0"]
    assert "Bo Games won 1 – 2 Cy" in phone.tap("Bo 1").text


def test_a_games_link_shows_only_that_game_and_its_rematches(app, home):
    guest = Scorer(app).visit(home.won_by("AAA").game({"Ann": 5, "Bo": 9}))
    host = home.phone().tap("Play again")
    host.visit(host.url).add(sides=[{"points": 1}, {"points": 2}])
    assert guest.open("/").page.one(".tally").text == "Ann Games won 0 – 2 Bo Bo has won the last 2"
    assert len(guest.page.seen(".ended")) == 2
    assert "/c/" not in guest.response.text


def test_a_league_shows_tonight_and_then_its_table(app):
    room = Room(app)
    phone = room.admin.open("/")
    assert "Tonight Round 1" in phone.page.one(".league").text
    room.table.play("Anne", Ben="K", Cleo="7")
    room.close()
    assert "Autumn 1 Anne 6" in phone.open("/").page.one(".league").text
    assert "Games won" not in phone.text


@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_household_never_meets_a_league(home, language):
    """On the start page, and on all that its links and theirs lead to."""
    phone = home.won_by("ABA").phone(language)
    addresses = {"/": 0}
    while unread := [address for address, depth in addresses.items() if depth is not None]:
        address = unread[0]
        depth, addresses[address] = addresses[address], None
        phone.open(address)
        for fold in phone.page.all("details"):
            fold.attrs["open"] = ""
        labels = [each.attrs.get("aria-label", "") for each in phone.page.all()]
        # The link for another phone has the word in its address.
        words = re.sub(r"http\S+", "", " ".join([phone.text, *labels]))
        assert not re.findall(r"(?i)club|season|admin|klubb|säsong", words), address
        assert 'id="tabs"' not in phone.response.text, address
        for link in phone.page.all("a") if depth < 2 else []:
            to = urljoin(address, link.attrs["href"])
            if not re.search(r"^/(league|language|g/)|\.\w+(\?|$)", to):
                addresses.setdefault(to, depth + 1)
    assert len(addresses) > 15
