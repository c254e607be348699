"""Kinds of game as a player tells them apart: by name, whatever rules they are scored by."""

from dataclasses import dataclass, field
from functools import cache

from scorekeeper import i18n
from scorekeeper.message import Message
from scorekeeper.rules.describe import variant_name
from scorekeeper.rules.games.registry import RULE_SETS
from scorekeeper.values import name_key


@dataclass(frozen=True)
class GameKind:
    key: str  # The same in every language.
    name: Message = field(compare=False)


def kind_of(rules: str, variant: str) -> GameKind:
    """An Any game that is called Rummy, in either language, is of Rummy's kind."""
    kind = _called(variant_name(RULE_SETS[rules], variant))
    return _known().get(kind.key, kind)


def borrows_name(rules: str, variant: str) -> bool:
    """Whether it is an Any game that is called what a game with rules of its own is."""
    return kind_of(rules, variant).name != variant_name(RULE_SETS[rules], variant)


def known_names() -> list[Message]:
    return [kind.name for kind in dict.fromkeys(_known().values())]


def known_keys() -> list[str]:
    return list(_known())


def _called(name: Message) -> GameKind:
    return GameKind(name_key(i18n.say(name, "en")), name)


@cache
def _known() -> dict[str, GameKind]:
    return {key: kind for rules in RULE_SETS for key, kind in kinds_by_name(rules).items()}


def kinds_by_name(rules: str) -> dict[str, GameKind]:
    """The games that these rules are known as, by the key of each name in each language."""
    rule_set = RULE_SETS[rules]
    names = [variant_name(rule_set, preset) for preset in ("", *rule_set.known_presets)]
    return {
        name_key(i18n.say(name, language)): _called(name)
        for language in i18n.LANGUAGES
        for name in names
    }
