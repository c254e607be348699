"""The words, letters and signs that name cards, in lower case, in English and Swedish together."""

from dataclasses import dataclass
from enum import Enum, auto

from scorekeeper.cards.card import Rank, Suit
from scorekeeper.cards.numbers import SMALL_NUMBERS


class Kind(Enum):
    NUMBER = auto()  # 7 or seven: a card, a count or a total
    FACE = auto()  # K or 7♥
    RUN = auto()  # One of several faces written together, as in KQ7
    NAME = auto()  # king or sjua
    PLURAL = auto()  # kings or sjuor
    SUIT = auto()  # Stands alone, so it may belong to the card on either side
    LEADING_SUIT = auto()
    TRAILING_SUIT = auto()
    OF = auto()
    LOW = auto()
    HIGH = auto()
    ARTICLE = auto()
    TIMES = auto()
    SEPARATOR = auto()
    PLUS = auto()
    EQUALS = auto()
    POINTS = auto()
    END = auto()


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    rank: Rank | None = None
    suit: Suit | None = None
    number: int = 0


def meaning_of_number(number: int) -> Meaning:
    rank = Rank(number) if Rank.TWO <= number <= Rank.TEN else None
    return Meaning(Kind.NUMBER, rank, number=number)


def _spellings(meanings: dict[str, Meaning]) -> dict[str, Meaning]:
    return {word: meaning for words, meaning in meanings.items() for word in words.split()}


NUMERALS = {str(number): Rank(number) for number in range(Rank.TWO, Rank.TEN + 1)}
FACES = {
    **NUMERALS,
    **dict.fromkeys(("a", "e"), Rank.ACE),
    "t": Rank.TEN,
    **dict.fromkeys(("j", "kn"), Rank.JACK),
    **dict.fromkeys(("q", "d"), Rank.QUEEN),
    "k": Rank.KING,
    "joker": Rank.JOKER,
}
# These count as suits only when written against a face.
SUIT_MARKS = {
    **dict.fromkeys(("♠", "s", "sp"), Suit.SPADES),
    **dict.fromkeys(("♥", "h", "hj"), Suit.HEARTS),
    **dict.fromkeys(("♦", "d", "r", "ru"), Suit.DIAMONDS),
    **dict.fromkeys(("♣", "c", "kl"), Suit.CLUBS),
}
# What looks like a space, or like nothing. Dictation leaves U+FFFC where it began.
_BLANKS = "\u200b\ufffc\u2800\u115f\u1160"
# Other ways to write a sign, as a table for `str.translate`.
LOOKALIKES = str.maketrans("♤♡❤♢♧‐‒–—−’✕✖。" + _BLANKS, "♠♥♥♦♣-----'××." + " " * len(_BLANKS))

# For each rank: its names in the singular, then in the plural.
_NAMES = {
    Rank.ACE: ("ace ess äss esset ässet", "aces essen ässen"),
    Rank.TWO: ("deuce tvåa tvåan", "twos deuces tvåor tvåorna"),
    Rank.THREE: ("trey trea trean", "threes treys treor treorna"),
    Rank.FOUR: ("fyran", "fours fyror fyrorna"),
    Rank.FIVE: ("femma femman", "fives femmor femmorna"),
    Rank.SIX: ("sexa sexan", "sixes sexor sexorna"),
    Rank.SEVEN: ("sjua sjuan", "sevens sjuor sjuorna"),
    Rank.EIGHT: ("åttan", "eights åttor åttorna"),
    Rank.NINE: ("nia nian", "nines nior niorna"),
    Rank.TEN: ("tia tian", "tens tior tiorna"),
    Rank.JACK: ("jack knave knekt knekten", "jacks knaves knektar knektarna"),
    Rank.QUEEN: ("queen dam damen drottning", "queens damer damerna drottningar"),
    Rank.KING: ("king kung kungen", "kings kungar kungarna"),
    Rank.JOKER: ("joker jokern", "jokers jokrar jokrarna"),
}
SINGULAR_OR_PLURAL = {"ess", "äss"}
# Swedish says the suit first, and may join it to the rank: hjärter kung, hjärterkung.
SWEDISH_SUITS = _spellings(
    {
        "spader": Meaning(Kind.SUIT, suit=Suit.SPADES),
        "hjärter hjarter": Meaning(Kind.SUIT, suit=Suit.HEARTS),
        "ruter": Meaning(Kind.SUIT, suit=Suit.DIAMONDS),
        "klöver klover": Meaning(Kind.SUIT, suit=Suit.CLUBS),
    }
)

WORDS = SWEDISH_SUITS | _spellings(
    {
        **{words: meaning_of_number(number) for number, words in enumerate(SMALL_NUMBERS)},
        **{words: Meaning(Kind.NAME, rank) for rank, (words, _) in _NAMES.items()},
        **{words: Meaning(Kind.PLURAL, rank) for rank, (_, words) in _NAMES.items()},
        **{f"{n}:a {n}:an {n}an": Meaning(Kind.NAME, rank) for n, rank in NUMERALS.items()},
        **{f"{n}:or {n}or": Meaning(Kind.PLURAL, rank) for n, rank in NUMERALS.items()},
        **{f"{face}'s": Meaning(Kind.PLURAL, rank) for face, rank in FACES.items()},
        "♠ spade spades": Meaning(Kind.SUIT, suit=Suit.SPADES),
        "♥ heart hearts": Meaning(Kind.SUIT, suit=Suit.HEARTS),
        "♦ diamond diamonds": Meaning(Kind.SUIT, suit=Suit.DIAMONDS),
        "♣ club clubs": Meaning(Kind.SUIT, suit=Suit.CLUBS),
        "of av i": Meaning(Kind.OF),
        "low låg lågt låga": Meaning(Kind.LOW),
        "high hög högt höga": Meaning(Kind.HIGH),
        "an the en": Meaning(Kind.ARTICLE),
        "x × * times gånger stycken": Meaning(Kind.TIMES),
        ", ; & and och samt": Meaning(Kind.SEPARATOR),
        "+ plus": Meaning(Kind.PLUS),
        "=": Meaning(Kind.EQUALS),
        "point points poäng": Meaning(Kind.POINTS),
    }
)
# In English, ST is the ten of spades.
WORDS_BY_LANGUAGE = {"en": WORDS, "sv": WORDS | {"st": Meaning(Kind.TIMES)}}
