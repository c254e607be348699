"""Changes to who is at the table: joining, moving, sitting out, leaving, and fixing a name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import delete, select

from scorekeeper import limits
from scorekeeper.message import msg
from scorekeeper.problems import (
    Confirmed,
    Problem,
    Refused,
    error,
    refuse_any,
    refuse_errors,
    unconfirmed,
    warning,
)
from scorekeeper.rules.effects import effects
from scorekeeper.rules.entries import Absence, Arrival, Kind, Renaming, SeatOrder
from scorekeeper.rules.facts import ADJUST
from scorekeeper.rules.reading import read_hand
from scorekeeper.rules.rematch import chosen_for_table
from scorekeeper.rules.seating import Seating
from scorekeeper.rules.setup import check_player_count
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.tally import Tally
from scorekeeper.store.db import db
from scorekeeper.store.errors import Missing
from scorekeeper.store.game import games, records
from scorekeeper.store.game.changes import change, change_options, check_unchanged
from scorekeeper.store.game.hands import check_hand_count
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.models import Game, Player, Seat
from scorekeeper.store.players import find_player, players_named, read_player_name
from scorekeeper.store.retries import fingerprint_of, is_retry
from scorekeeper.values import name_key, name_taken, read_number

Presence = Literal["playing", "resting", "left"]


@dataclass(frozen=True)
class Newcomer:
    name: object
    behind: object  # The seat to whose left they sit.
    score: object = None  # None for `usual_start`.
    confirm: Confirmed = False


def usual_start(sheet: Sheet) -> int:
    """Where the lowest total wins, 0 would hand a newcomer the lead. They start level with last."""
    if not sheet.rules.lowest_wins(sheet.options):
        return 0
    return max((sheet.totals[side] for side in sheet.seating.playing_sides), default=0)


def join(game_id: int, author: Author, newcomer: Newcomer) -> None:
    record = records.load_with_club(game_id)
    fingerprint = fingerprint_of("join", newcomer.name, newcomer.behind, newcomer.score)
    if is_retry(record.log.with_key(author.key), fingerprint):
        return
    _check_seats_can_change(record)
    _check_is_in_play(record)
    if len(record.sheet.seating.joined) >= limits.LATECOMERS_IN_GAME:
        message = msg(
            "At most %(limit)s players can join one game.", limit=limits.LATECOMERS_IN_GAME
        )
        raise Refused(error("name", message))
    seat = len(record.player_ids)
    name = read_player_name(record.club_id, newcomer.name)
    _check_name_is_free(record, name, seat)
    behind = read_number(newcomer.behind, "behind", msg("Seat"), 0, seat - 1)
    given = usual_start(record.sheet) if newcomer.score is None else newcomer.score
    score = read_number(given, "score", msg("Starting score"))
    before = record.sheet
    record, questions = _make_room(record, author)

    (player,) = players_named(record.club_id, [name])
    _check_not_at_another_table(record, player)
    blank = dict.fromkeys(Tally.__dataclass_fields__, 0)  # Appending the arrival fills these in.
    db.session.add(Seat(game_id=game_id, number=seat, player_id=player.id, **blank))
    arrival = Arrival(player.name, after=record.log.last_hand_id, behind=behind)
    record = records.append(
        records.load(game_id), author, Kind.JOINED, seat, arrival, fingerprint=fingerprint
    )
    if score:
        check_hand_count(len(record.sheet.rows) + 1)
        sides: list[dict[str, int]] = [{} for _ in range(seat)]
        start = {"void": True, "sides": [*sides, {ADJUST.name: score}]}
        hand = read_hand(record.sheet, start, "en").hand
        record = records.append(record, _unkeyed(author), Kind.HAND, hand.id, hand)
    if seat in record.sheet.seating.out:
        message = msg("With that starting score, %(name)s would be out at once.", name=name)
        raise Refused(error("score", message))
    questions = [*questions, *effects(before, record.sheet, "score")]
    refuse_any(unconfirmed(questions, newcomer.confirm))


def _check_is_in_play(record: Record) -> None:
    if record.sheet.from_paper:
        raise Refused(error("", msg("This game’s totals were typed in. Remove them to play on.")))
    if record.sheet.finished and record.night_id:
        raise Refused(error("", msg("This game is over. Only the organiser can reopen it.")))
    if record.sheet.finished:
        raise Refused(error("", msg("This game is over. Reopen it to change who is playing.")))


def _check_seats_can_change(record: Record) -> None:
    if (rules := record.setup.rules).has_fixed_seats(record.setup.options):
        message = msg("In %(game)s the same players stay for the whole game.", game=rules.name)
        raise Refused(error("", message))


def _unkeyed(author: Author) -> Author:
    """A request may append several entries, but only one can hold its key."""
    return replace(author, key=None)


def _make_room(record: Record, author: Author) -> tuple[Record, list[Problem]]:
    """Check that one more can play, and change the options to suit, with a warning if so."""
    sheet, rules = record.sheet, record.setup.rules
    players = len(sheet.seating.staying) + 1
    check_player_count(rules, players, "name")
    reasons = [problem.message for problem in rules.check_table(sheet.options, players)]
    if not reasons and chosen_for_table(rules, record.setup.options, sheet.seating.founders):
        return record, []
    needs = {
        name: value
        for name, value in rules.needs(players).items()
        if value != sheet.options[name] and not rules.option[name].fixed
    }
    refuse_errors(rules.check_table({**sheet.options, **needs}, players))
    if needs and not reasons:
        settings = [rules.option[name].in_words(needs) for name in needs]
        reasons = [
            msg(
                "With %(count)s players the rules change: %(settings)s.",
                count=players,
                settings=settings,
            )
        ]
    changed = change_options(record, _unkeyed(author), needs)
    return changed, [warning("name", reason) for reason in reasons]


def unseat_last(record: Record) -> Record:
    """Take back the latest join. The caller appends the entry that says so."""
    seat = len(record.player_ids) - 1
    db.session.execute(delete(Seat).where(Seat.game_id == record.id, Seat.number == seat))
    return records.load(record.id)


def reorder(game_id: int, author: Author, staying: Sequence[int]) -> None:
    """`staying` is all who have not left, clockwise. Played hands keep their dealers."""
    record = records.load(game_id, lock=True)
    seating = record.sheet.seating
    if tuple(staying) == seating.staying:
        return
    if record.sheet.finished:
        raise Refused(error("", msg("This game is over, so nobody deals.")))
    if sorted(staying) != sorted(seating.staying):
        raise Refused(error("", msg("The players have changed. Give each of them a seat.")))
    if not seating.can_sit(staying):
        raise Refused(error("", msg("Partners stay partners, so the teams must sit in turn.")))
    order = SeatOrder(seating.reordered(staying), after=record.log.last_hand_id)
    change(record, author, Kind.SEATS, 0, order)


def set_presence(
    game_id: int, author: Author, seat: int, presence: Presence, confirm: Confirmed = False
) -> None:
    record = records.load(game_id, lock=True)
    seating = record.sheet.seating
    if seat not in seating.order:
        raise Missing
    _check_is_in_play(record)
    if presence == presence_of(record, seat):
        return
    _check_seats_can_change(record)
    if seat in seating.left:
        check_unchanged(record, author, Kind.AWAY, seat)
        record, questions = _make_room(record, author)
        refuse_any(unconfirmed(questions, confirm))
    away = Absence(left=presence == "left", after=record.log.last_hand_id)
    record = change(record, author, Kind.AWAY, seat, None if presence == "playing" else away)
    if presence != "playing":
        check_enough_players(record.sheet.seating)


def presence_of(record: Record, seat: int) -> Presence:
    seating = record.sheet.seating
    return "left" if seat in seating.left else "resting" if seat in seating.resting else "playing"


def check_enough_players(seating: Seating) -> None:
    if len(seating.playing_sides) < 2:
        raise Refused(error("", msg("It takes at least two to play. End the game instead.")))


def fix_name(
    game_id: int, author: Author, seat: int, name: object, confirm: Confirmed = False
) -> None:
    record = records.load_with_club(game_id)
    if seat not in record.sheet.seating.order:
        raise Missing
    was = record.setup.names[seat]
    renamed = rename_seat(record, seat, read_player_name(record.club_id, name), confirm)
    if (now := renamed.setup.names[seat]) != was:
        check_unchanged(record, author, Kind.NAME, seat)
        respelled = record.season_id is not None and renamed.player_ids == record.player_ids
        records.append(renamed, author, Kind.NAME, seat, Renaming(now, was, respelled))


def rename_seat(record: Record, seat: int, name: str, confirm: Confirmed) -> Record:
    """Put the right name on a seat, leaving the player's other games as they are.

    A game in a season is different, as that would split one player's results in two. There, a name
    that is not on the roster renames the player in all their games, once confirmed.

    `record` must come from `load_with_club`.
    """
    _check_name_is_free(record, name, seat)
    player = db.session.get_one(Player, record.player_ids[seat])
    elsewhere = select(Seat.game_id).where(Seat.player_id == player.id, Seat.game_id != record.id)
    only_here = db.session.scalar(elsewhere.limit(1)) is None
    namesake = find_player(record.club_id, name)
    respells_roster = bool(record.season_id) and namesake is None
    if respells_roster:
        message = msg(
            "This renames %(was)s to %(name)s in all the club’s games. "
            "If someone else played here, give their name as it is on the roster.",
            was=player.name,
            name=name,
        )
        refuse_any(unconfirmed([warning("name", message)], confirm))
    if namesake is player or respells_roster or (namesake is None and only_here):
        # Games first: a hand that is being saved in one may wait for the player's row.
        games.revise(Game.id.in_(elsewhere))
        player.name, player.key = name, name_key(name)
    else:
        (other,) = players_named(record.club_id, [name])
        _check_not_at_another_table(record, other)
        db.session.get_one(Seat, (record.id, seat)).player_id = other.id
        player.retired = player.retired or (only_here and not record.season_id)
    return records.load(record.id)


def _check_not_at_another_table(record: Record, player: Player) -> None:
    """A player at two tables would get league points twice for one round."""
    if record.round is None:
        return
    table = db.session.scalar(
        select(Game.table_number)
        .join(Seat)
        .where(Game.night_id == record.night_id, Game.round == record.round, ~Game.deleted)
        .where(Seat.player_id == player.id)
    )
    if table:
        message = msg(
            "%(name)s is at table %(table)s in this round.", name=player.name, table=table
        )
        raise Refused(error("name", message))


def _check_name_is_free(record: Record, name: str, seat: int) -> None:
    others = (other for number, other in enumerate(record.setup.names) if number != seat)
    if name_key(name) in map(name_key, others):
        raise Refused(error("name", name_taken(name)))
