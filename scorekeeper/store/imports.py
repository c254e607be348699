"""Storing games from score sheets, as finished games of "Any game"."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import insert, select

from scorekeeper.rules.hand import store_hand
from scorekeeper.rules.log import Entry, Kind
from scorekeeper.rules.points import ANY_GAME, POINTS
from scorekeeper.rules.reading import read_hands
from scorekeeper.rules.setup import read_setup
from scorekeeper.rules.sheet import Deal, Sheet, replay
from scorekeeper.rules.values import name_key
from scorekeeper.store import bulk, clock, games, hands, players, records, seasons
from scorekeeper.store.db import db
from scorekeeper.store.import_plan import Incoming, Plan, Points, Target, make_plan, roster
from scorekeeper.store.models import Import, ImportedGame, Player
from scorekeeper.store.retries import RESEND_TIME


@dataclass(frozen=True)
class Terms:
    """What new games are filed under. Games that the club has keep their own."""

    lowest_wins: bool = False
    season_id: int | None = None


def store_import(
    club_id: int,
    files: Sequence[tuple[str, Sequence[Incoming]]],
    terms: Terms,
    founding_key: str | None = None,
) -> Plan:
    """Add what is new in these named files. An import that adds nothing leaves no trace."""
    bulk.lock_games(club_id)
    if terms.season_id is not None:
        seasons.find_season(club_id, terms.season_id)
    plan = make_plan(club_id, [found for _, found in files])
    if not plan.changes:
        return plan
    batch = Import(
        club_id=club_id,
        uid=games.new_uid(),
        at=clock.now(),
        files=[name for name, _ in files],
        newcomers=_enrol(club_id, plan.changes),
        founding_key=founding_key and _digest(founding_key),
    )
    db.session.add(batch)
    db.session.flush()
    _add_games(batch, [target for target in plan.changes if target.game_id is None], terms)
    for target in plan.changes:
        if target.game_id is not None:
            _extend(batch, target.game_id, target.gains)
    return plan


def club_founded_by(key: str) -> int | None:
    query = select(Import.club_id).where(
        Import.founding_key == _digest(key), Import.at > clock.now() - RESEND_TIME
    )
    return db.session.scalar(query)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _enrol(club_id: int, targets: Sequence[Target]) -> list[str]:
    """Only newcomers: an old score is no reason to bring a retired player back."""
    known = roster(club_id)
    new: dict[str, str] = {}
    for name in dict.fromkeys(name for target in targets for name in target.names):
        if name_key(name) not in known:
            new.setdefault(name_key(name), name)
    return [player.name for player in players.players_named(club_id, list(new.values()))]


def _add_games(batch: Import, targets: Sequence[Target], terms: Terms) -> None:
    query = select(Player.key, Player.id).where(Player.club_id == batch.club_id)
    player_ids = dict(db.session.execute(query).all())
    for chunk in bulk.in_chunks(targets):
        made = [_new_game(target, terms, player_ids) for target in chunk]
        parts = [
            {"game_id": game_id, "first_revision": 1, "last_revision": len(entries)}
            for game_id, (_, _, entries) in zip(
                bulk.add_games(batch.club_id, made), made, strict=True
            )
        ]
        statement = insert(ImportedGame).values(import_id=batch.id, made=True)
        db.session.connection().execute(statement, parts)


def _new_game(target: Target, terms: Terms, player_ids: Mapping[str, int]) -> bulk.WholeGame:
    lowest_wins = terms.lowest_wins if target.lowest_wins is None else target.lowest_wins
    options = {"wins": "lowest" if lowest_wins else "highest"}
    setup = read_setup(ANY_GAME.key, target.names, options, 0)
    now, uid = clock.now(), games.new_uid()
    entries = _hand_entries(replay(setup, ()), 0, target.gains)
    entries.append(Entry(len(entries) + 1, Kind.ENDED, 0, {}, now))
    sheet = replay(setup, entries)
    game = {
        "uid": uid,
        "series": uid,
        "rules": ANY_GAME.key,
        "options": dict(setup.options),
        "lowest_wins": lowest_wins,
        "first_dealer": 0,
        "played_on": target.day or clock.today(),
        "dated": target.day is not None,
        "season_id": terms.season_id,
        "revision": len(entries),
        "changed_at": now,
        "hands": sheet.played,
        "finished": sheet.finished,
    }
    seats = [
        {"number": number, "player_id": player_ids[name_key(setup.names[number])], **cache}
        for number, cache in enumerate(records.seat_caches(sheet))
    ]
    return game, seats, entries


def _extend(batch: Import, game_id: int, gains: Sequence[Points]) -> None:
    """The game stays ended, or in play, as it was."""
    record = records.load(game_id, lock=True)
    sheet = record.sheet
    if sheet.finished:
        dealer = sheet.seating.left_of(sheet.rows[-1].hand.dealer)
        sheet = replace(sheet, next=Deal(dealer, sheet.seating.left_of(dealer), None))
    extended = records.extend(record, _hand_entries(sheet, record.revision, gains))
    db.session.add(
        ImportedGame(
            import_id=batch.id,
            game_id=game_id,
            made=False,
            first_revision=record.revision + 1,
            last_revision=extended.revision,
        )
    )


def _hand_entries(sheet: Sheet, revision: int, gains: Sequence[Points]) -> list[Entry]:
    hands.check_hand_count(len(sheet.rows) + len(gains))
    given = ({"sides": [{POINTS.name: cell} for cell in _not_all_blank(row)]} for row in gains)
    stored = (store_hand(reading.hand) for reading in read_hands(sheet, given, "en"))
    now = clock.now()
    return [
        Entry(revision + 1 + index, Kind.HAND, sheet.next_hand_id + index, hand, now)
        for index, hand in enumerate(stored)
    ]


def _not_all_blank(row: Points) -> Points:
    """At the table that would be a slip. On a sheet, a row of dashes is a hand with no score."""
    return [0] * len(row) if all(cell is None for cell in row) else row
