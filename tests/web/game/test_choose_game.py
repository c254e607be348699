"""“Which game?”, and each game's options, without scripts."""

import pytest

from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.rules.setup import read_options
from tests.web.scorer import NAMES, SAVE_AS

EVERY_GAME = [(key, None) for key in RULE_SETS] + [
    (key, preset) for key, rules in RULE_SETS.items() for preset in rules.known_presets
]


def groups(phone):
    return {
        section.one("h2").text: [name.text for name in section.seen("strong")]
        for section in phone.page.seen("section")
    }


def query(key, preset):
    return f"?rules={key}&preset={preset or ''}"


def test_the_games_are_grouped_by_who_wins(phone):
    assert phone.seat().tap("Rummy · another game").heading == "Which game?"
    assert groups(phone) == {
        "Most points wins": [
            "Rummy",
            "Gin rummy",
            "500 Rummy",
            "Femhundra",
            "Canasta",
            "Hand and Foot",
        ],
        "Fewest points wins": [
            "Rommé",
            "Three Thirteen",
            "Contract rummy",
            "Shanghai",
            "Phases",
            "Pool rummy",
            "Kalooki",
        ],
        "Something else": ["Any game"],
    }


def test_the_clubs_own_games_come_first_and_only_once(phone):
    phone.start(2, {SAVE_AS: "Cottage"}, game="Shanghai")
    phone.start(
        2, {"Name of the game": "Rummikub", "Each hand adds up to 0": True}, game="Any game"
    )
    found = groups(phone.seat().tap("Rummy · another game"))
    assert next(iter(found.items())) == ("Your games", ["Rummikub", "Shanghai", "Cottage"])
    assert "Shanghai" not in found["Fewest points wins"]
    assert phone.tap("Rummikub").value("Each hand adds up to 0")
    assert phone.seat(game="Any game").value("Name of the game") == ""


def test_names_survive_a_change_of_game_even_to_a_smaller_one(phone):
    phone.seat(*NAMES[:3]).tap("Rummy · another game", "Gin rummy", "Start the game")
    assert phone.notices == ["Gin rummy takes 2 players."]
    phone.tap("Gin rummy · another game", "Canasta", "Start the game")
    assert (phone.heading, list(phone.totals)) == ("Canasta to 5000", list(NAMES[:3]))


def test_going_back_from_the_chooser_keeps_the_whole_form_but_its_key(phone):
    phone.seat("Anne", game="Pool rummy").fill({"201": True, "Out at": 180})
    _, sent = phone.submission("Start the game")
    _, again = phone.tap("Pool rummy · another game", "Back").submission("Start the game")
    assert {name for name in sent if sent[name] != again[name]} == {"key"}


@pytest.mark.parametrize(("key", "preset"), EVERY_GAME)
def test_an_untouched_form_gives_the_games_usual_rules_every_time(phone, key, preset):
    usual = read_options(RULE_SETS[key], {"preset": preset} if preset else {}, 2)
    for _ in range(2):
        phone.open(f"/new{query(key, preset)}").fill({"Player 1": "Anne", "Player 2": "Ben"})
        assert not [fold for fold in phone.page.all("details") if "open" in fold.attrs]
        phone.table = phone.tap("Start the game").url
        assert phone.stored["options"] == usual
    if usual:
        phone.menu("Change the rules", "Show the new totals")
    assert (phone.url, phone.stored["revision"]) == (phone.table, 0)


@pytest.mark.parametrize(("key", "preset"), EVERY_GAME)
def test_every_game_can_be_a_seasons(phone, key, preset):
    phone.open(f"/league{query(key, preset)}").fill({"Club name": "Ours"})
    assert phone.tap("Start the league", "Menu", "Seasons").status == 200
    listed = phone.text
    assert phone.tap("Season", "Save", "Menu", "Seasons").text == listed


def test_a_season_keeps_its_names_when_the_game_is_changed(phone):
    phone.open("/league").fill({"Club name": "Ours", "Season name": "Autumn"})
    phone.tap("Rummy · another game", "Shanghai", "Start the league", "Menu", "Seasons")
    assert "Autumn Shanghai Current" in phone.offers


@pytest.mark.parametrize(
    ("game", "typed", "expected"),
    [
        ("Pool rummy", {"201": True}, {"limit": 201, "drop": 25, "cap": 80}),
        ("Pool rummy", {"Kalooki": True}, {"limit": 151, "drop": None, "buy_backs": 2}),
        ("Pool rummy", {"A drop costs: Not allowed": True}, {"drop": None, "middle_drop": 40}),
        ("Kalooki", {"A drop costs": "0", "Out at": "99"}, {"drop": 0, "limit": 99}),
        ("Rommé", {"Cards each: By number of players": True}, {"cards_each": None, "decks": 2}),
        ("Three Thirteen", {"Scores like Five Crowns": True}, {"wild_value": 20, "king": 13}),
        ("Three Thirteen", {"Number of hands": "5"}, {"end": "hands", "limit": 5}),
        ("Contract rummy", {"Shanghai": True}, {"limit": 10, "low_cards": 5}),
        (
            "Contract rummy",
            {"Your own rounds": "11: 2 triss\n12: 1: a run"},
            {
                "limit": 2,
                "rounds": [
                    {"cards": 11, "contract": "2 triss"},
                    {"cards": 12, "contract": "1: a run"},
                ],
            },
        ),
        ("Hand and Foot", {}, {"teams": 2}),
        ("Hand and Foot", {"Teams (0 for each alone)": "0"}, {"teams": 0}),
        ("Any game", {"Teams (0 for each alone)": "2"}, {"teams": 2, "zero_sum": False}),
        ("Rummy Go", {"A two counts": "20", "A king counts": "13"}, {"two": 20, "king": 13}),
    ],
)
def test_options_are_set_and_the_next_game_begins_with_them(phone, game, typed, expected):
    options = phone.start(4, typed, game=game).stored["options"]
    assert {name: options[name] for name in expected} == expected
    phone.open("/new?choose=").open(phone.page.seen("section")[0].all("a")[0].attrs["href"])
    phone.fill({f"Player {seat}": name for seat, name in enumerate(NAMES[:4], 1)})
    phone.table = phone.tap("Start the game").url
    assert phone.stored["options"] == options


@pytest.mark.parametrize(
    ("game", "label", "typed", "cause"),
    [
        ("Pool rummy", "Out at", "-5", "Out at: give a whole number from 1"),
        ("Three Thirteen", "Number of hands", "0", "give a whole number from 1"),
        ("Three Thirteen", "A queen counts", "lots", "A queen counts: give a whole number"),
        ("Shanghai", "Your own rounds", "11: sets\n" * 31, "Give from 1 to 30 rounds."),
        ("Shanghai", "Your own rounds", "11: sets\n2 sets", "Round 2: write the cards each"),
        ("Shanghai", "Your own rounds", "x: sets", "Cards each in round 1: give a whole"),
        ("Shanghai", "Your own rounds", "11:", "Round 1 needs a contract."),
        ("Hand and Foot", "Teams (0 for each alone)", "3", "4 players cannot make 3 equal teams."),
        ("Any game", "Name of the game", "x" * 41, "at most 40 characters."),
    ],
)
def test_nonsense_gets_a_message_at_its_field_and_is_kept(phone, game, label, typed, cause):
    phone.seat(*NAMES[:4], game=game).tap("House rules").fill({label: typed}).tap("Start the game")
    assert (phone.status, phone.marked, phone.value(label)) == (422, [label], typed)
    assert cause in phone.page.one(".fault").text


def test_the_sample_hand_is_counted_without_scripts(phone):
    phone.seat("Anne").tap("House rules")
    assert phone.page.one("output").text == str(1 + 2 + 7 + 4 * 10 + 15)
    phone.fill({"An ace counts": 15, "2 to 9 count (0 for their number)": 5}).tap("Count it again")
    assert phone.page.one("output").text == str(15 + 5 + 5 + 4 * 10 + 15)
    assert phone.value("Player 1") == "Anne"


def test_partners_are_named_without_scripts(phone):
    phone.seat(*NAMES[:6], game="Hand and Foot").fill({"Teams (0 for each alone)": 3})
    phone.tap("Hand and Foot · another game", "Back")
    partners = phone.page.one(".partners").text
    assert partners.startswith("With 6 players: Anne & Dag against Ben & Eva against Cleo & Finn")
