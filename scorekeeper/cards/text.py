"""Reads a pile from typed or dictated text. What it cannot be sure of, it refuses."""

from contextlib import suppress
from dataclasses import replace

from scorekeeper import limits
from scorekeeper.cards.card import Card, Pile, Rank, Suit, print_cards
from scorekeeper.cards.tokens import AmbiguousCards, Token, UnknownCards, UnreadableCards, tokenize
from scorekeeper.cards.vocabulary import SINGULAR_OR_PLURAL, SWEDISH_SUITS, WORDS_BY_LANGUAGE, Kind
from scorekeeper.message import msg

__all__ = ["AmbiguousCards", "UnreadableCards", "doubtful_article", "read_pile"]

_SEPARATORS = (Kind.SEPARATOR, Kind.PLUS)
_HEIGHTS = (Kind.LOW, Kind.HIGH)
_BEFORE_RANK = (*_HEIGHTS, Kind.SUIT, Kind.LEADING_SUIT)
_END = Token(Kind.END, word="", start=0, end=0)


def read_pile(text: str, language: str) -> Pile:
    """The cards in the order typed, or their total. `language` only settles clashes."""
    if len(text) > limits.CARDS_TEXT_LENGTH:
        message = msg(
            "Write cards in at most %(limit)s characters.", limit=limits.CARDS_TEXT_LENGTH
        )
        raise UnreadableCards(text, message)
    tokens = tokenize(text, language)
    total = _total(tokens)
    if total is None:
        return _CardReader(text, tokens).read()
    if total > limits.NUMBER:
        part = text.strip()
        message = msg(
            "“%(part)s” is too much. A total is at most %(limit)s.", part=part, limit=limits.NUMBER
        )
        raise UnreadableCards(part, message)
    return total


def doubtful_article(text: str) -> str | None:
    """Words read as one card, though their A may be an ace: “A Joker” in “A Joker 3”."""
    for language in WORDS_BY_LANGUAGE:
        with suppress(UnreadableCards):
            reader = _CardReader(text, tokenize(text, language))
            reader.read()
            return None if _is_sentence(reader.tokens) else reader.doubtful_article
    return None


def _is_sentence(tokens: list[Token]) -> bool:
    """As “a king, a joker” and “queen and a joker” are."""
    names_cards = any(_is_spelled_out(each) and each.word != "joker" for each in tokens)
    return names_cards and sum(each.word in ("a", "an", "and") for each in tokens) > 1


def _total(tokens: list[Token]) -> int | None:
    """What the text comes to, if it is a sum, a number that is no card, or marked as a total."""
    terms = list(tokens)
    while terms and terms[-1].kind in _SEPARATORS:
        terms.pop()
    unmarked_length = len(terms)
    if terms and terms[0].kind is Kind.EQUALS:
        terms.pop(0)
    if terms and terms[-1].kind is Kind.POINTS:
        terms.pop()
    numbers, signs = terms[::2], terms[1::2]
    if {term.kind for term in numbers} != {Kind.NUMBER} or len(numbers) == len(signs):
        return None
    if any(sign.kind is not Kind.PLUS for sign in signs):
        return None
    is_lone_card = unmarked_length == 1 and numbers[0].rank
    return None if is_lone_card else sum(term.number for term in numbers)


def _is_spelled_out(token: Token) -> bool:
    return token.kind is Kind.NAME or (token.kind is Kind.NUMBER and token.word.isalpha())


def _lacks_suit(token: Token) -> bool:
    return token.rank not in (None, Rank.JOKER) and token.suit is None


def _settle_suits(tokens: list[Token]) -> list[Token]:
    """Give a suit to the card before it when the card after cannot take it: `K ♥ 7 ♠`."""
    settled = [*tokens, _END, _END]
    for i in reversed(range(len(tokens))):
        token, following, beyond = settled[i : i + 3]
        taken = beyond.kind in (Kind.OF, Kind.TRAILING_SUIT)
        can_lead = following.kind in _HEIGHTS or (_lacks_suit(following) and not taken)
        if token.kind is Kind.SUIT and not can_lead:
            settled[i] = replace(token, kind=Kind.TRAILING_SUIT)
    return settled[:-2]


class _CardReader:
    """Walks through phrases of the form: [count] [low|high] [suit] rank [[of] suit] [x count]."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = _settle_suits(tokens)
        self.position = 0
        self.cards: list[Card] = []
        self.carried_suit: Suit | None = None  # As in “klöver tre, fyra och fem”.
        self.doubtful_article: str | None = None

    def read(self) -> tuple[Card, ...]:
        while self.peek() is not _END:
            if not self.accept(*_SEPARATORS):
                self.read_phrase()
        if self.tokens and not self.cards:
            raise UnknownCards(self.text.strip())
        if not _can_be_printed(self.cards):
            raise _too_many(self.text.strip())
        return tuple(self.cards)

    def peek(self, offset: int = 0) -> Token:
        index = self.position + offset
        return self.tokens[index] if 0 <= index < len(self.tokens) else _END

    def accept(self, *kinds: Kind) -> Token | None:
        token = self.peek()
        if token.kind not in kinds:
            return None
        self.position += 1
        return token

    def typed(self, first: Token, last: Token | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def read_phrase(self) -> None:
        first = self.peek()
        count = self.read_count()
        if count is not None:
            self.carried_suit = None
        card = self.read_card(first, count)
        if count is None and self.peek().kind is Kind.TIMES and self.peek(1).kind is Kind.NUMBER:
            if self.peek(-1).kind in (Kind.RUN, Kind.NUMBER):
                raise AmbiguousCards(self.typed(first, self.peek(1)))
            count = self.peek(1).number
            self.position += 2
        if count == 0:
            raise UnknownCards(self.typed(first, self.peek(-1)))
        if count and len(self.cards) + count > limits.CARDS_TEXT_LENGTH:
            raise _too_many(self.typed(first, self.peek(-1)))
        self.cards += [card] * (count or 1)

    def read_count(self) -> int | None:
        first = self.peek()
        if first.kind is Kind.NUMBER and self.peek(1).kind is Kind.TIMES:
            self.position += 2
            return first.number
        offset = 1
        while offset < 3 and self.peek(offset).kind in _BEFORE_RANK:
            offset += 1
        if first.kind is Kind.NUMBER and self.number_counts(offset):
            self.position += 1
            return first.number
        if first.kind is Kind.ARTICLE or (first.word == "a" and self.a_is_article(offset)):
            self.position += 1
            return 1
        return None

    def number_counts(self, offset: int) -> bool:
        """Whether this number says how many there are of the rank that is `offset` ahead."""
        number, noun = self.peek(), self.peek(offset)
        if noun.kind is Kind.PLURAL:
            return True
        if number.number == 1:
            counts = bool(noun.rank) and (_is_spelled_out(number) or _is_spelled_out(noun))
            unsure = counts and noun.kind is self.peek(offset + 1).kind is Kind.NUMBER  # one 2 3
        elif noun.word in SINGULAR_OR_PLURAL and self.peek(1).word not in ("lågt", "högt"):
            # “Två ess” is two aces, but “sju ess” and “tre två ess” may as well be lists.
            suited = any(self.peek(between).suit for between in range(1, offset))
            counts = not (suited and self.carried_suit)
            in_list = self.peek(-1).kind is Kind.NUMBER
            unsure = counts and (suited or in_list or number.number > len(Suit))
        else:
            counts = False
            lettered = noun.kind is Kind.FACE and (noun.word.isalpha() or noun.word.endswith("s"))
            unsure = offset == 1 and _is_spelled_out(number) and lettered  # two K, three 7s
        if unsure:
            raise AmbiguousCards(self.typed(number, noun))
        return counts

    def a_is_article(self, offset: int) -> bool:
        letter, noun = self.peek(), self.peek(offset)
        if not (noun.rank and _is_spelled_out(noun)):
            return False
        among_letters = self.peek(-1).rank and not _is_spelled_out(self.peek(-1))
        has_height = self.peek(1).kind in _HEIGHTS
        if among_letters and has_height:  # A A high ace
            return False
        if noun.word == "joker":
            if offset > 1:  # A joker is neither low nor high, and has no suit.
                return False
            if among_letters:  # k a joker
                raise AmbiguousCards(self.typed(letter, noun))
        if among_letters or has_height or noun.word == "joker":
            self.doubtful_article = self.typed(letter, noun)
        if self.peek(1).suit and offset > 1:  # a spade king
            raise AmbiguousCards(self.typed(letter, noun))
        return True

    def read_card(self, first: Token, count: int | None) -> Card:
        height = self.accept(*_HEIGHTS)
        leading = self.accept(Kind.SUIT, Kind.LEADING_SUIT)
        height = height or self.accept(*_HEIGHTS)
        low, high = (height is not None and height.kind is kind for kind in _HEIGHTS)
        noun = self.peek()
        rank = self.read_rank(first, count)
        if (height and rank is not Rank.ACE) or (leading and not _lacks_suit(noun)):
            raise UnknownCards(self.typed(first, noun))
        if leading:
            self.carried_suit = leading.suit
            return Card(rank, leading.suit, low=low, high=high)
        suit = noun.suit or (self.read_trailing_suit(rank) if _lacks_suit(noun) else None)
        # A joker has no suit, and nobody lists the same card twice.
        if suit or rank is Rank.JOKER or Card(rank, self.carried_suit) in self.cards:
            self.carried_suit = None
        return Card(rank, suit or self.carried_suit, low=low, high=high)

    def read_rank(self, first: Token, count: int | None) -> Rank:
        noun = self.peek()
        if noun.rank is None and noun.kind is Kind.NUMBER:
            part = self.typed(noun)
            message = msg("“%(part)s” is a total. Write either cards or one total.", part=part)
            raise UnreadableCards(part, message)
        if noun.rank is None:
            raise UnknownCards(self.typed(first, None if noun is first else self.peek(-1)))
        if noun.kind is Kind.PLURAL and (count is None or first.kind is Kind.ARTICLE):
            part = self.typed(noun)
            raise UnreadableCards(part, msg("How many “%(part)s”? Write it like 3x7.", part=part))
        if noun.kind is Kind.RUN and count is not None:  # 2xKQ
            raise AmbiguousCards(self.typed(first, noun))
        self.position += 1
        return noun.rank

    def read_trailing_suit(self, rank: Rank) -> Suit | None:
        token = self.peek()
        if token.kind is Kind.OF and self.peek(1).suit and not self.peek(1).rank:
            self.position += 2
            self.carry_back(rank, self.peek(-1).suit)
            return self.peek(-1).suit
        # A suit between two cards changes no ranks, so it follows the habit of the text.
        leads = token.word in SWEDISH_SUITS or self.carried_suit
        if token.kind is Kind.TRAILING_SUIT or (token.kind is Kind.SUIT and not leads):
            self.position += 1
            return token.suit
        return None

    def carry_back(self, rank: Rank, suit: Suit | None) -> None:
        """Give the suit to the whole sequence in “three, four and five of clubs”."""
        seen = {rank}
        for index in reversed(range(len(self.cards))):
            card = self.cards[index]
            adjacent = abs(card.rank - rank) == 1 or {card.rank, rank} == {Rank.ACE, Rank.KING}
            repeated = card.rank in seen or (index and self.cards[index - 1] == card)
            if card.suit or card.rank is Rank.JOKER or repeated or not adjacent:
                return
            self.cards[index] = replace(card, suit=suit)
            rank = card.rank
            seen.add(rank)


def _can_be_printed(cards: list[Card]) -> bool:
    """Whether the cards, shown for correction in either language, can be read again."""
    prints = (print_cards(cards, language) for language in WORDS_BY_LANGUAGE)
    return all(len(text) <= limits.CARDS_TEXT_LENGTH for text in prints)


def _too_many(part: str) -> UnreadableCards:
    message = msg(
        "“%(part)s” is too many cards. Written one by one, they must fit in %(limit)s characters.",
        part=part,
        limit=limits.CARDS_TEXT_LENGTH,
    )
    return UnreadableCards(part, message)
