"""What a page asks in every game with cards. See `RuleSet.questions`."""

from collections.abc import Callable, Iterator

from scorekeeper.cards.text import doubtful_article
from scorekeeper.message import msg
from scorekeeper.problems import Problem, warning
from scorekeeper.rules.deck import no_cards_come_to
from scorekeeper.rules.facts import OnePile
from scorekeeper.rules.hand import Hand
from scorekeeper.rules.ruleset import State


def ask_about_articles(state: State, hand: Hand) -> Iterator[Problem]:
    for field, text in hand.typed.items():
        if part := doubtful_article(text):
            message = msg(
                "“%(part)s” counts as one card. If the A is an ace, put a comma after it.",
                part=part,
            )
            yield warning(field, message)


def ask_unless_fives(*facts: OnePile) -> Callable[[State, Hand], Iterator[Problem]]:
    """For games in which every card counts a multiple of 5."""

    def ask(state: State, hand: Hand) -> Iterator[Problem]:
        for field, pile in hand.piles(*facts).items():
            if isinstance(pile, int) and pile % 5:
                yield no_cards_come_to(field, pile)

    return ask
