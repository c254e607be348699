"""What `game/options.html` shows around the fields of `option_form`."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wtforms.form import BaseForm

from scorekeeper.cards.card import Card, Rank
from scorekeeper.message import msg
from scorekeeper.rules.card_values import LOW_CARDS
from scorekeeper.rules.facts import LEFT
from scorekeeper.rules.options import LIMIT, TEAMS, AnyOption, Name, Options, OwnRounds, Switch
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.seating import Sides
from scorekeeper.rules.setup import default_options
from scorekeeper.web.game import option_form
from scorekeeper.web.language import say

# No three, which is wild in a first round.
SAMPLE = tuple(Card(Rank(rank)) for rank in (1, 2, 7, 10, 11, 12, 13, 14))
_KINDS = {Switch: "switch", Name: "text", OwnRounds: "rounds"}


class Counted(NamedTuple):
    card: Card
    value: int
    option: str  # The one whose picture has the card.


class Lineup(NamedTuple):
    teams: str  # As typed in the field of that name.
    players: int
    sides: Sides


@dataclass(frozen=True)
class OptionPage:
    rules: RuleSet
    form: BaseForm

    @cached_property
    def typed(self) -> Options:
        """The options as they stand, with the usual value where a field is blank or wrong."""
        given, _ = option_form.readable_options(self.rules, self.form)
        return {**option_form.usual_options(self.rules, given), **given}

    @property
    def preset(self) -> str:
        return str(self.typed.get("preset", ""))

    @cached_property
    def automatic(self) -> set[str]:
        return option_form.automatic_options(self.rules)

    @property
    def prominent(self) -> list[AnyOption]:
        return [option for option in option_form.house_options(self.rules) if option.prominent]

    @property
    def fixed(self) -> list[AnyOption]:
        return [option for option in self.rules.options if option.fixed]

    @property
    def folded(self) -> list[AnyOption]:
        """The house rules, other than card values."""
        options = option_form.house_options(self.rules)
        return [each for each in options if not (each.prominent or each.fixed or each.cards)]

    @property
    def pictured(self) -> list[tuple[AnyOption, list[Card]]]:
        """Each card value with its cards, less those that an earlier option stands for."""
        taken: list[Card] = []
        pictured = []
        for option in self.rules.options:
            if cards := [card for card in option.cards if card not in taken]:
                pictured.append((option, cards))
                taken += cards
        return pictured

    @property
    def is_unusual(self) -> bool:
        """House rules stay folded away only while they hold no surprise."""
        usual = default_options(self.rules, self.typed.get("preset"))
        options = [*self.folded, *(option for option, _ in self.pictured)]
        filled_in = (self.form[each.path].data for each in options if each.name in self.automatic)
        differs = any(each.of(self.typed) != each.of(usual) for each in options)
        return differs or any(typed is not None for typed in filled_in)

    @staticmethod
    def kind(option: AnyOption) -> str:
        return _KINDS.get(type(option), "choice" if option.choices else "number")

    @property
    def sample(self) -> list[Counted]:
        return [
            Counted(
                card,
                self.rules.worth(self.typed, 1, LEFT.name, (card,)),
                next(option.name for option, cards in self.pictured if card in cards),
            )
            for card in SAMPLE
        ]

    @cached_property
    def hints(self) -> dict[str, dict[str, str]]:
        """By preset, and then by option: what a blank field stands for."""
        names = self.automatic | {each.name for each in self.folded if isinstance(each, OwnRounds)}
        return {
            preset: {name: self._hint(self.rules.option[name], preset) for name in sorted(names)}
            for preset in self.rules.presets or [""]
        }

    def hint(self, option: AnyOption) -> str | None:
        """As `options.js` has it: the limit and the two follow other fields."""
        if option.name == LIMIT.name and self.rules.has_rounds:
            return str(LIMIT.of(self.typed))
        if option.cards and option.unset:
            return str(LOW_CARDS.of(self.typed) or option.cards[0].rank.value)
        return self.hints[self.preset].get(option.name, say(option.unset) if option.unset else None)

    def _hint(self, option: AnyOption, preset: str) -> str:
        rules, usual = self.rules, default_options(self.rules, preset or None)
        if isinstance(option, OwnRounds):
            return "\n".join(f"{each.cards_each}: {say(each.note)}" for each in rules.rounds(usual))
        if option.name == LOW_CARDS.name and not option.of(usual):
            cards = next(cards for each, cards in self.pictured if each is option)
            return f"{say(cards[0])}–{say(cards[-1])}"
        words = {say(option.in_words({**usual, **rules.needs(count)})) for count in rules.players}
        return words.pop() if len(words) == 1 else say(msg("By number of players"))

    def is_usually_unset(self, option: AnyOption) -> bool:
        return option.of(default_options(self.rules, self.preset or None)) is None

    @property
    def lineups(self) -> list[Lineup]:
        """Every way in which this game can have partners, the smallest tables first."""
        rules, found = self.rules, []
        for players in rules.players:
            usual = {**default_options(rules), **rules.needs(players)}
            settings = {"": usual}
            if TEAMS.name in rules.option:
                settings |= {str(n): {**usual, TEAMS.name: n} for n in range(2, players)}
            for teams, options in settings.items():
                sides = rules.sides(options, players)
                if len(sides) < players and not any(rules.check_table(options, players)):
                    found.append(Lineup(teams, players, sides))
        return found

    def lineup_for(self, players: int) -> Lineup | None:
        """For this many, or else for the next number that makes teams."""
        typed = self.form[TEAMS.path].data if TEAMS.path in self.form else None
        teams = "" if typed is None else str(typed)
        fitting = (each for each in self.lineups if each.teams == teams and each.players >= players)
        return next(fitting, None)
