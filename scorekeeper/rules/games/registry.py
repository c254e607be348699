"""The games that can be played, by the key that the API and stored games use."""

from scorekeeper.rules.games.canasta import CANASTA
from scorekeeper.rules.games.contract import CONTRACT
from scorekeeper.rules.games.gin import GIN
from scorekeeper.rules.games.hand_and_foot import HAND_AND_FOOT
from scorekeeper.rules.games.phases import PHASES_GAME
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.rules.games.pool import POOL
from scorekeeper.rules.games.rummy import RUMMY
from scorekeeper.rules.games.rummy500 import RUMMY_500
from scorekeeper.rules.games.three_thirteen import THREE_THIRTEEN

_GAMES = (
    RUMMY,
    GIN,
    RUMMY_500,
    CANASTA,
    HAND_AND_FOOT,
    THREE_THIRTEEN,
    CONTRACT,
    PHASES_GAME,
    POOL,
    ANY_GAME,
)
RULE_SETS = {rules.key: rules for rules in _GAMES}
DEFAULT = RUMMY
