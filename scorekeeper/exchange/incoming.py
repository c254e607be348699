"""From what the reader found to what the store is given, for the page and the command alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from scorekeeper.exchange.sheets.found import Found, FoundGame
from scorekeeper.message import Message, msg
from scorekeeper.problems import Refused, error
from scorekeeper.rules.games.points import ANY_GAME
from scorekeeper.rules.setup import check_player_count
from scorekeeper.store.imports.planning import Incoming
from scorekeeper.values import name_key, new_name, read_names


@dataclass(frozen=True)
class Delivery:
    """Each file's name and games, and the reader's warnings about them all."""

    files: list[tuple[str, list[Incoming]]]
    warnings: list[Message]

    @property
    def games(self) -> list[list[Incoming]]:
        return [games for _, games in self.files]


def at(place: object, message: Message) -> Message:
    """Pasted text has no name, and its messages need none."""
    return msg("%(where)s: %(message)s", where=place, message=message) if place else message


def deliver(
    files: Sequence[tuple[str, Found]], roster: Mapping[str, str], renamed: Mapping[str, str]
) -> Delivery:
    """Spell each player as the roster does, or else as first met. Both mappings are by name key."""
    spellings = dict(roster)

    @cache
    def spell(players: tuple[str, ...]) -> tuple[str, ...]:
        check_player_count(ANY_GAME, len(players))
        names = read_names([renamed.get(name_key(name), name) for name in players])
        for name in names:
            if name_key(name) not in spellings:
                spellings[name_key(name)] = new_name(name, "names")
        return tuple(spellings[name_key(name)] for name in names)

    def incoming(file: str, game: FoundGame) -> Incoming:
        where = at(file, game.where)
        try:
            names = spell(game.players)
        except Refused as refused:
            raise Refused(error("names", at(where, refused.problems[0].message))) from None
        return Incoming(game.date, names, game.hands, where, game.lowest_wins, game.sides)

    return Delivery(
        [(file, [incoming(file, game) for game in found.games]) for file, found in files],
        [at(file, warning) for file, found in files for warning in found.warnings],
    )
