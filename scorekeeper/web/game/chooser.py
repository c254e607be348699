"""“Which game?”, for a new game, a season or rules to save.

It has no address of its own. A form's “another game” button sends the form back to its page as a
query, and each link here leads to that page again, with the names that were typed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from flask import render_template, request

from scorekeeper.cards.card import CARD_BY_PRINT, Card
from scorekeeper.message import Message, msg
from scorekeeper.rules.describe import game_name, game_title, variant
from scorekeeper.rules.games.registry import DEFAULT, RULE_SETS
from scorekeeper.rules.options import NAME, Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import default_options, read_rules
from scorekeeper.rules.sheet import Sheet
from scorekeeper.store import saved_rules
from scorekeeper.store.errors import Missing
from scorekeeper.store.game import games, records
from scorekeeper.store.models import SavedRules

MOST_PLAYED = 4
_MOST, _FEWEST, _OTHER = msg("Most points wins"), msg("Fewest points wins"), msg("Something else")
_GROUPS = (_MOST, _FEWEST, _OTHER)
# The fields that mean the same in every game. Besides these, the players' names do.
_FOR_ANY_GAME = ("club", "name", "save_as")


@dataclass(frozen=True)
class Choice:
    """A game as people know it: a rule set, maybe with a preset or a name, or saved rules."""

    rules: RuleSet
    variant: str = ""  # See `describe.variant`.
    saved: SavedRules | None = None

    @classmethod
    def of(cls, rules: RuleSet, options: Options, saved: SavedRules | None = None) -> "Choice":
        return cls(rules, variant(rules, options), saved)

    @property
    def options(self) -> Options:
        if self.saved:
            return self.saved.options
        return {"preset" if self._is_preset else NAME.name: self.variant} if self.variant else {}

    @property
    def query(self) -> dict[str, str]:
        query = {
            "rules": self.rules.key,
            "preset" if self._is_preset else "called": self.variant,
            "saved": self.saved.uid if self.saved else "",
        }
        return {name: value for name, value in query.items() if value}

    @property
    def name(self) -> Message | str:
        return self.saved.name if self.saved else game_name(self.rules, self.options)

    @property
    def line(self) -> Message:
        if self.saved:
            title = game_title(self.rules, self._settled)
            return msg("Your house rules · %(game)s", game=title)
        return self.rules.known_presets.get(self.variant, self.rules.summary)

    @property
    def picture(self) -> list[Card]:
        cards = self.rules.pictures.get(self.variant, self.rules.pictures[""])
        return [CARD_BY_PRINT[card] for card in cards.split()]

    @property
    def group(self) -> Message:
        if NAME.name in self.rules.option:
            return _OTHER
        return _FEWEST if self.rules.lowest_wins(self._settled) else _MOST

    @property
    def _is_preset(self) -> bool:
        return self.variant in self.rules.known_presets

    @property
    def _settled(self) -> Options:
        return {**default_options(self.rules, self.options.get("preset")), **self.options}


def chosen(club_ids: Sequence[int]) -> Choice:
    """The game that the address names. Saved rules must belong to one of these clubs."""
    if uid := request.args.get("saved"):
        if saved := saved_rules.find(club_ids, uid):
            return saved_choice(saved)
        # A form that was filled in holds all the rules, even if they have since been removed.
        if request.method != "POST":
            raise Missing
    rules = read_rules(request.args.get("rules", DEFAULT.key))
    called = request.args.get("called") if NAME.name in rules.option else None
    return Choice.of(rules, {"preset": request.args.get("preset"), NAME.name: called})


def passes_over(club_id: int, rules: RuleSet, last: Options, players: int) -> bool:
    """Saved rules have a row of their own, so whoever taps the plain game's does not mean them."""
    return "rules" in request.args and saved_rules.are_saved(club_id, rules, last, players)


def saved_choice(saved: SavedRules) -> Choice:
    return Choice.of(RULE_SETS[saved.rules], saved.options, saved)


def carried() -> dict[str, str]:
    """What was typed before the game was changed."""
    return {
        name: text
        for name, text in request.args.items()
        if text and (name in _FOR_ANY_GAME or name.startswith("players."))
    }


def is_asked_for() -> bool:
    return "choose" in request.args


def page(club_ids: Sequence[int], back: str, manage: str | None = None) -> str:
    """`back` is for someone who came by a link, not from a form. `manage` lists the saved rules."""
    groups = grouped(club_ids)
    has_saved = any(choice.saved for _, choices in groups for choice in choices)
    form = {name: text for name, text in request.args.items() if name != "choose"}
    return render_template(
        "game/chooser.html",
        groups=groups,
        carried=carried(),
        back=f"?{urlencode(form)}" if form else back,
        manage=manage if has_saved else None,
    )


def grouped(club_ids: Sequence[int]) -> list[tuple[Message, list[Choice]]]:
    """Every game under its heading, with these clubs' own first."""
    lately = games.lately_played(club_ids, MOST_PLAYED)
    played = [Choice(RULE_SETS[key], name) for key, name in lately]
    saved = [saved_choice(each) for each in saved_rules.of_clubs(club_ids)]
    others = [choice for choice in _every_game() if choice not in played]
    groups = [(msg("Your games"), played + saved)]
    groups += [(group, [each for each in others if each.group == group]) for group in _GROUPS]
    return [(heading, choices) for heading, choices in groups if choices]


def last_played(club_id: int, choice: Choice) -> Sheet | None:
    """The game whose rules a new one takes over. Saved rules are taken as they are."""
    last = not choice.saved and games.last_game(club_id, choice.rules.key, choice.variant)
    return records.load(last.id).sheet if last else None


def _every_game() -> Iterator[Choice]:
    for rules in RULE_SETS.values():
        yield from (Choice(rules, preset) for preset in ("", *rules.known_presets))
