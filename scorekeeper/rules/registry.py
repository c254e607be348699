"""The games that can be played, by the key that the API and stored games use."""

from scorekeeper.rules.points import ANY_GAME
from scorekeeper.rules.rummy import RUMMY

RULE_SETS = {rules.key: rules for rules in (RUMMY, ANY_GAME)}
DEFAULT = RUMMY
