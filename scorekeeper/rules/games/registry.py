"""The games that can be played, by the key that the API and stored games use."""

from scorekeeper.rules.games.canasta import CANASTA
from scorekeeper.rules.games.gin import GIN
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.rules.games.rummy import RUMMY
from scorekeeper.rules.games.rummy500 import RUMMY_500

RULE_SETS = {rules.key: rules for rules in (RUMMY, RUMMY_500, GIN, CANASTA, ANY_GAME)}
DEFAULT = RUMMY
