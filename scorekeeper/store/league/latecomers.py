"""Which of a round's tables can take one more player."""

from scorekeeper.rules.options import Options
from scorekeeper.rules.ruleset import RuleSet
from scorekeeper.rules.setup import stored_setup
from scorekeeper.store.game import records
from scorekeeper.store.game.games import GameSummary


def has_room(table: GameSummary) -> bool:
    game = table.game
    setup = stored_setup(game.rules, game.options, (), game.first_dealer)
    if game.finished or setup.rules.has_fixed_seats(setup.options):
        return False
    if _can_play(setup.rules, setup.options, len(table.seats) + 1):
        return True
    # Only the log tells whether someone has left a table that looks full.
    sheet = records.load(game.id).sheet
    return _can_play(sheet.rules, sheet.options, len(sheet.seating.staying) + 1)


def _can_play(rules: RuleSet, options: Options, players: int) -> bool:
    """A join changes the options that follow the number of players, such as the decks."""
    needs = {k: value for k, value in rules.needs(players).items() if not rules.option[k].fixed}
    return players in rules.players and not any(rules.check_table({**options, **needs}, players))
