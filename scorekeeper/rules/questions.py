"""What a page asks in every game with cards. See `RuleSet.questions`."""

from collections.abc import Iterator

from scorekeeper.cards.text import doubtful_article
from scorekeeper.message import msg
from scorekeeper.problems import Problem, warning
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
