import pytest

from tests.web.scorer import Scorer


def language(phone):
    return phone.page.one("html").attrs["lang"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("sv", "sv"),
        ("sv-SE,en;q=0.9", "sv"),
        ("SV-fi", "sv"),
        ("de,sv;q=0.8,en;q=0.5", "sv"),
        ("en;q=0.5,sv;q=0.9", "sv"),
        ("en-GB,sv;q=0.9", "en"),
        ("sv;q=0", "en"),
        ("de", "en"),
        ("*", "en"),
        ("", "en"),
        (";;,q=", "en"),
    ],
)
def test_the_browsers_first_known_language_is_used(app, header, code):
    phone = Scorer(app, header).open("/")
    assert language(phone) == code
    assert {"en": "New game", "sv": "Nytt parti"}[code] in phone.offers


def test_the_switch_stays_on_the_page_and_is_remembered(game):
    assert game.menu("History and details", "Svenska").url == f"{game.table}/details"
    assert game.to_table().heading == "Rummy till 100"
    assert language(game.open("/")) == "sv"
    assert "New game" in game.tap("English").offers


def test_the_switch_leads_to_no_other_site(phone):
    for back in (
        "//other.test",
        "https://other.test",
        "/\\other.test",
        "/\t/other.test",
        "/\n",
        "",
    ):
        assert phone.client.get("/language/sv", query_string={"next": back}).location == "/"


def test_an_unknown_language_in_the_cookie_is_ignored(phone):
    phone.client.set_cookie("language", "../de")
    assert language(phone.open("/")) == "en"


def test_two_phones_at_one_table_each_read_and_write_their_own_language(app, game):
    swede = Scorer(app, "sv").visit(game.table)
    swede.enter("Ben", Anne="E Kn D", Cleo="blorp").tap("Spara")
    assert swede.notices[0].startswith("”blorp” är ")
    swede.fill({"Cleo": "två ess"}).tap("Spara", "Giv 1", "Rätta given")
    assert swede.value("Anne") == "E Kn D"
    assert swede.tap("Spara").totals["Ben"] == 23
    assert game.correct("Hand 1").value("Anne") == "A J Q"
