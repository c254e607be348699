import pytest

from scorekeeper.labels import initials, safe_to_clip, short_labels

HARD = [
    ["Anne-Charlotte Berg", "Anne-Christine Berg", "Anne", "Anne C", "Annelie", "Ann1"],
    ["W" * length for length in range(29, 41)],
    [f"Player number {number} of the club" for number in range(12)],
    ["Anne & Ben", "Anne & Bea", "-", "&", "a", "A1", "Aa"],
    ["محمد علي", "محمد عمر", "\u3164", "\u202eAnne", "Anne B"],
]


@pytest.mark.parametrize("names", HARD)
@pytest.mark.parametrize("length", [3, 4, 8])
def test_labels_are_short_and_never_alike(names, length):
    labels = short_labels(names, length)
    assert len({label.casefold() for label in labels}) == len(names)
    assert all(0 < len(label.replace("\u202e", "")) <= length for label in labels)


@pytest.mark.parametrize("names", HARD)
def test_initials_are_never_alike(names):
    assert len({label.casefold() for label in initials(names)}) == len(names)


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Anne", "Ben", "Anne B"], ["Anne", "Ben", "Anne B"]),
        (["Anne-Charlotte", "Anne-Marie", "Dagmar Berg"], ["Anne C", "Anne M", "Dagmar"]),
        (["Christopher", "Christoffer"], ["Chr…her", "Chr…fer"]),
        (["Anne & Cleo", "Bertil & Dag"], ["Ann&Cle", "Ber&Dag"]),
    ],
)
def test_a_label_keeps_what_tells_the_names_apart(names, labels):
    assert short_labels(names, 7) == labels


def test_an_initial_is_one_letter_unless_it_is_shared():
    assert initials(["anne", "Ben", "Bo", "Eva Lind", "Eva Berg"]) == ["A", "Be", "Bo", "EL", "EB"]


def test_a_letter_keeps_its_marks():
    assert initials(["किरण", "👩\u200d🚀 Ida"]) == ["कि", "👩\u200d🚀"]


def test_only_names_that_clipping_would_confuse_are_replaced():
    names = ["Charlotte", "Anne-Charlotte", "Anne-Marie"]
    assert safe_to_clip(names, 6) == ["Charlotte", "Anne C", "Anne M"]
    assert safe_to_clip(names, 9) == names
