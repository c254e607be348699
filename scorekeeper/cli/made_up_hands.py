"""The demo's hands: a game's entry screen, filled in at random until its rules find no fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from scorekeeper.cards.card import Card, Rank, Suit, print_cards
from scorekeeper.problems import Refused
from scorekeeper.rules.entries import Entry, Kind
from scorekeeper.rules.facts import OUT, Number, OnePile
from scorekeeper.rules.reading import Reading, read_hand
from scorekeeper.rules.screen import Ask, Screen
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import clock

Entered = dict[str, object]

DECK = [Card(rank, suit) for rank in Rank if rank != Rank.JOKER for suit in Suit]
USUAL_DEAL = 7

# How often each happens.
TICKED = 0.06  # Such as going rummy.
ADDED_UP = 0.4  # A hand is entered as totals rather than card by card.
KEYED = 0.1  # A key stands in for the cards, as for a drop.
FLAGGED = 0.5  # A key goes with the cards, as for a phase that was made.
COUNTED = 0.3  # A side has one of something, such as a canasta.


def made_up_game(sheet: Sheet, skills: Sequence[float], rng: Random) -> Iterator[Entered]:
    """Its hands as a phone would send them, to the end of the game. `skills` are by seat."""
    by_side = [skills[seats[0]] for seats in sheet.seating.sides]
    screen = sheet.rules.screen(sheet.options)
    while not sheet.finished:
        hand = _Attempt(sheet, screen, by_side, rng, rng.sample(DECK, len(DECK))).hand()
        if reading := _if_possible(sheet, hand):
            yield hand
            revision = sheet.log.revision + 1
            entry = Entry(revision, Kind.HAND, reading.hand.id, reading.hand, clock.now())
            sheet = sheet.extended([entry])


def _if_possible(sheet: Sheet, hand: Entered) -> Reading | None:
    try:
        reading = read_hand(sheet, hand, "en")
    except Refused:
        return None
    return None if reading.warnings else reading


@dataclass
class _Attempt:
    """The skilled go out more often, meld more, and are caught with fewer cards."""

    sheet: Sheet
    screen: Screen
    skills: Sequence[float]
    rng: Random
    deck: list[Card]

    def hand(self) -> Entered:
        rules, playing, rng = self.sheet.rules, self.sheet.seating.playing_sides, self.rng
        flags = (tick.name for tick in self.screen.ticks if tick.name in rules.hand_fact)
        hand: Entered = {name: True for name in flags if rng.random() < TICKED}
        # A row that only a tick brings up is another way to enter the same hand.
        asks = [
            ask
            for ask in self.screen.asks
            if not ask.rare and (not ask.when or (ask.when[0] == "!" and ask.when[1:] not in hand))
        ]
        (out,) = rng.choices(playing, [self.skills[side] for side in playing])
        if rules.ending:
            hand[OUT.name] = out
        added_up = rng.random() < ADDED_UP
        hand["sides"] = [
            self._side(asks, side, side == out, added_up) if side in playing else {}
            for side in range(len(self.skills))
        ]
        return hand

    def _side(self, asks: Sequence[Ask], side: int, is_out: bool, added_up: bool) -> Entered:
        facts: Entered = {}
        for key in () if is_out else self.screen.keys:
            if key.flag and self.rng.random() < (KEYED if key.fills_row else FLAGGED):
                facts[key.flag.name] = True
                if key.fills_row:
                    return facts
        for ask in asks:
            if ask.whose == "everyone" or (ask.whose == "out") == is_out:
                facts[ask.name] = self._answer(ask, self.skills[side], added_up)
        return facts

    def _answer(self, ask: Ask, skill: float, added_up: bool) -> int | str:
        rng, sheet, values = self.rng, self.sheet, self.screen.values
        if isinstance(ask.fact, Number):
            return int(rng.random() < COUNTED * skill)
        dealt = (sheet.next and sheet.next.cards_each) or USUAL_DEAL
        usual = 0.6 * dealt * skill if ask.whose == "everyone" else 3 / skill
        count = round(rng.triangular(1, dealt, min(usual, dealt)))
        if not isinstance(ask.fact, OnePile):
            worths = [key.worth for key in values] or [1, 5, 10]
            return sum(rng.choices(worths, [1 / worth for worth in worths], k=count))
        cards, self.deck = self.deck[:count], self.deck[count:]
        # Where the keys are values, nobody enters suits.
        pile = tuple(Card(card.rank) if values else card for card in cards)
        if added_up and sheet.next:
            return sheet.rules.worth(sheet.options, sheet.next.number, ask.fact.name, pile)
        return print_cards(sorted(pile, key=lambda card: -card.rank))
