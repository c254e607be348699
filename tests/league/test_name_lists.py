"""Names as organisers paste them."""

import pytest

from scorekeeper.i18n import say
from scorekeeper.league.name_lists import read_name_list
from scorekeeper.problems import Refused
from scorekeeper.values import name_key


def read(text, *known):
    listed = read_name_list(text, {name_key(name): name for name in known})
    return listed.names, [say(each.message, "en") for each in listed.warnings]


@pytest.mark.parametrize(
    "text",
    [
        "Al\nBea\nCal",
        "\ufeffAl\r\n\r\n Bea \r\nCal\r\n",
        "Al, Bea, Cal",
        "Al;Bea;Cal;",
        "Al,\nBea,\nCal",
        "Al, Bea and Cal",
        "Al, Bea, and Cal",
        "Al, Bea och Cal",
        "Al\tBea\tCal",
        '"Al"\n"Bea"\n"Cal"',
        "1\tAl\t\n2\tBea\t\n3\tCal\t",
        "1. Al\n2) Bea\n3.Cal\n4.\n5. ",
        "1. \u2060Al\n2.\u2060 \u2060Bea\n\u200e3. Cal",
        "1 Al\n2 Bea\n3 Cal\n4",
        "1 - Al\n2 - Bea\n3 - Cal",
        "1. Al 2. Bea 3. Cal",
        "- Al\n* Bea\n•Cal",
    ],
)
def test_three_names_however_they_are_listed(text):
    assert read(text) == (["Al", "Bea", "Cal"], [])


@pytest.mark.parametrize(
    "name", ["Anne-Marie O'Neil", "50 Cent", "Anders Andersson", 'Bo "Ace" Ek', "Al (2)", "李"]
)
def test_one_name_is_taken_as_typed(name):
    assert read(name) == ([name], [])


def test_quotes_keep_a_comma_and_a_name_that_the_club_has_is_never_split():
    assert read('"Ek, Bo", Al') == (["Ek, Bo", "Al"], [])
    assert read("Ek, Bo\n1. FC", "Ek, Bo", "1. FC") == (["Ek, Bo", "1. FC"], [])


@pytest.mark.parametrize(
    ("text", "names", "doubt"),
    [
        ("Al\nBea\nAL", ["Al", "Bea"], "Al comes more than once"),
        ("Name\nAl", ["Al"], "“Name” is left out"),
        ("Who is in on Thursday?\n1. Al", ["Al"], "“Who is in on Thursday?” is left out"),
        ("Ek, Bo\nLi, Al", ["Ek", "Bo", "Li", "Al"], "“Ek, Bo” is read as 2 players"),
        ("Ann & Ben", ["Ann & Ben"], "“Ann & Ben” is read as one player"),
        ("Al\nBea (maybe)", ["Al", "Bea (maybe)"], "“Bea (maybe)” may be more than a name"),
        ("Al, al@example.org", ["Al", "al@example.org"], "may be more than a name"),
        ("Al\n3 Bea", ["Al", "3 Bea"], "“3 Bea” may be more than a name"),
    ],
)
def test_a_doubtful_reading_is_told(text, names, doubt):
    found, (warning,) = read(text)
    assert found == names
    assert doubt in warning


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (" ,\n1.\n", ["cannot be empty"]),
        ("Al\tEk\nBo\tLi", ["“Al Ek” has several columns"]),
        (f"Al\n{'x' * 41}\nB\x00o", ["xxx…” cannot be added. Name: at most 40", "“B\ufffdo”"]),
        ("Al, \u3164", ["can be seen"]),
    ],
)
def test_every_bad_name_is_named(text, causes):
    with pytest.raises(Refused) as refusal:
        read(text)
    for problem, cause in zip(refusal.value.problems, causes, strict=True):
        assert cause in say(problem.message, "en")
