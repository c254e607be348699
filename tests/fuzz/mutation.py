"""Small random changes to sound input, which reach further than input made from nothing."""

import copy

from hypothesis import strategies as st

from tests.web.api.test_bad_input import paths

ODD_TEXT = ["", " ", "\0", "\ud800", "\u200b", "²", "٣", "½", "ß", "İ", "\ufdfa", "%s", "9" * 5000]
ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 4, 12, 1.0, 1000, 10**6, -(10**6), 2**31, 10**30),
    *([], {}, [[]], [0], ["K"], [["K"]], {"a": 1}, "K", "a" * 41, *ODD_TEXT),
    *("0001-01-01", "9999-12-31", "0002-01-01T00:00:00Z", "9998-12-31T23:59:59-23:00"),
]


def texts(words, most=12):
    part = st.one_of(st.sampled_from(words), st.sampled_from(ODD_TEXT), st.text(max_size=3))
    mostly_words = st.one_of(part, st.sampled_from(words), st.just(" "))
    return st.lists(mostly_words, max_size=most).map("".join)


def _at(document, path):
    for step in path:
        document = document[step]
    return document


def mutated_json(random, original, donors=()):
    """One to three values are replaced, removed, repeated or grafted from elsewhere."""
    document = copy.deepcopy(original)
    for _ in range(random.choice([1, 1, 2, 3])):
        *way, last = random.choice([*paths(document)] or [(None,)])
        if last is None:
            break
        parent, donor = _at(document, way), random.choice([original, *donors])
        others = list(paths(donor))
        other = random.choice([path for path in others if path[-1] == last] or others)
        match random.randrange(6):
            case 0:
                del parent[last]
            case 1 if isinstance(parent, list):
                parent.insert(last, copy.deepcopy(parent[last]))
            case 1:
                other = random.choice(others)
                parent[str(other[-1])] = copy.deepcopy(_at(donor, other))
            case 2 if type(parent[last]) is int:
                parent[last] += random.choice([-1, 1])
            case 2 | 3:
                parent[last] = copy.deepcopy(_at(donor, other))
            case _:
                parent[last] = copy.deepcopy(random.choice(ODD_VALUES))
    return document


def mutated_list(random, original, fresh):
    """A few items are replaced, added, removed or repeated. `fresh()` gives a new one."""
    items = list(original)
    for _ in range(random.randint(1, 4)):
        start = random.randint(0, len(items))
        end = start + random.choice([0, 1, 1, 1, 3])
        items[start:end] = random.choice([[], [fresh()], [fresh()], items[start:end] * 2])
    return items
