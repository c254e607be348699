"""The games that can be played, by the key that the API and stored games use."""

from scorekeeper.rules.rummy import RUMMY

RULE_SETS = {rules.key: rules for rules in (RUMMY,)}
DEFAULT = RUMMY
