"""The tables. They hold data and nothing else."""

import secrets
from datetime import date, datetime, time
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, Text, UniqueConstraint, false, true
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.league.terms import LeftOver
from scorekeeper.store import clock
from scorekeeper.store.db import Base

# Times are in UTC, stored without a zone so that both databases give back the same value.

# For rows whose id a form, a link or a phone can hold. By default SQLite gives a deleted row's id
# to the next one, and a form that is sent again would then act on a stranger.
IDS_NEVER_REUSED = {"sqlite_autoincrement": True}


class Installation(Base):
    """One row. The cookie secret is kept here so that every process and machine shares it."""

    __tablename__ = "installation"

    id: Mapped[int] = mapped_column(primary_key=True)
    secret: Mapped[str] = mapped_column(Text)


class Club(Base):
    __tablename__ = "club"
    __table_args__ = (Index("ix_club_creator", "creator", "created_at"), IDS_NEVER_REUSED)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(Text, default="")
    created_at: Mapped[datetime]
    # A digest of the address it was made from, for the hourly limit.
    creator: Mapped[str | None] = mapped_column(Text)
    # A fingerprint of the form that made it. See `clubs.create_club_once`.
    founding_request: Mapped[str | None] = mapped_column(Text, index=True)
    time_zone: Mapped[str | None] = mapped_column(Text)  # An IANA name. None: the server's.
    # Only for a hidden club (see `hidden_clubs`): its owner's key, and when it was last written to.
    hidden_key: Mapped[str | None] = mapped_column(Text)
    worked_at: Mapped[datetime | None] = mapped_column(index=True)
    # The club that took over all it had. The row stays, for games that phones began in it offline.
    moved_to: Mapped[int | None]
    round_minutes: Mapped[int | None]  # None: its league nights have no round clock.
    # A digest of the archive that it was restored from, to know that archive if it comes again.
    archive: Mapped[str | None] = mapped_column(Text, index=True)


class Player(Base):
    __tablename__ = "player"
    __table_args__ = (UniqueConstraint("club_id", "key"), IDS_NEVER_REUSED)

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"))
    name: Mapped[str] = mapped_column(Text)
    key: Mapped[str] = mapped_column(Text)
    retired: Mapped[bool] = mapped_column(default=False)
    guest: Mapped[bool] = mapped_column(default=False)  # Plays, but is not in a season's table.


class Merge(Base):
    """What it takes to undo the merging of two players. See `league.merges`."""

    __tablename__ = "player_merge"
    __table_args__ = IDS_NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"), index=True)
    # No foreign keys: the duplicate is gone, and the one who was kept can be merged in turn.
    duplicate_id: Mapped[int]
    kept_id: Mapped[int]
    duplicate_name: Mapped[str] = mapped_column(Text)
    kept_name: Mapped[str] = mapped_column(Text)
    changes: Mapped[dict[str, Any]] = mapped_column(JSON)


class Link(Base):
    __tablename__ = "link"
    __table_args__ = (Index("ix_link_scope", "club_id", "series"),)

    token: Mapped[str] = mapped_column(Text, primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"))
    series: Mapped[str | None] = mapped_column(Text)  # None: the whole club.
    role: Mapped[str] = mapped_column(Text)


class Season(Base):
    """The columns are those of `seasons.Terms`."""

    __tablename__ = "season"
    __table_args__ = IDS_NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"), index=True)
    name: Mapped[str] = mapped_column(Text)
    rules: Mapped[str] = mapped_column(Text)
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    table_size: Mapped[int]
    ranking: Mapped[dict[str, Any]] = mapped_column(JSON)
    left_over: Mapped[LeftOver] = mapped_column(Text, server_default="alone")
    fixed_pairs: Mapped[bool] = mapped_column(server_default=false())


class FixedPair(Base):
    """Two who are partners all season. Nobody is in two pairs of one season."""

    __tablename__ = "fixed_pair"

    season_id: Mapped[int] = mapped_column(
        ForeignKey("season.id", ondelete="CASCADE"), primary_key=True
    )
    one_id: Mapped[int] = mapped_column(
        ForeignKey("player.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    other_id: Mapped[int] = mapped_column(ForeignKey("player.id", ondelete="CASCADE"), index=True)


class StandIn(Base):
    """Someone who takes an absent player's place in a fixed pair, for one night."""

    __tablename__ = "stand_in"

    night_id: Mapped[int] = mapped_column(
        ForeignKey("night.id", ondelete="CASCADE"), primary_key=True
    )
    player_id: Mapped[int] = mapped_column(
        ForeignKey("player.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    absent_id: Mapped[int] = mapped_column(ForeignKey("player.id", ondelete="CASCADE"), index=True)


class Ending(Base):
    """That a season is over. Its champions follow from the results; see `league.champions`."""

    __tablename__ = "ending"

    season_id: Mapped[int] = mapped_column(
        ForeignKey("season.id", ondelete="CASCADE"), primary_key=True
    )
    final_id: Mapped[int | None] = mapped_column(
        ForeignKey("game.id", ondelete="SET NULL"), index=True
    )
    taken_back: Mapped[bool]  # The row then only remembers a final that was played.
    # Player ids: the first champions that it had, and the latest that anyone was told of.
    announced: Mapped[list[int]] = mapped_column(JSON)
    champions: Mapped[list[int]] = mapped_column(JSON)
    # While the season has this version, `champions` are the leaders of its table.
    version: Mapped[str | None] = mapped_column(Text)


class SavedRules(Base):
    """A club's own rules, under a name. A game or a season takes a copy of them."""

    __tablename__ = "saved_rules"

    # Random, so that a request that is sent again never meets newer rules under an old id.
    uid: Mapped[str] = mapped_column(Text, primary_key=True, default=lambda: secrets.token_hex(8))
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"), index=True)
    name: Mapped[str] = mapped_column(Text)
    rules: Mapped[str] = mapped_column(Text)
    options: Mapped[dict[str, Any]] = mapped_column(JSON)


class Schedule(Base):
    """The columns are those of `schedule.Plan`."""

    __tablename__ = "schedule"

    club_id: Mapped[int] = mapped_column(
        ForeignKey("club.id", ondelete="CASCADE"), primary_key=True
    )
    weekday: Mapped[int]
    starts: Mapped[time]
    place: Mapped[str] = mapped_column(Text)
    first: Mapped[date]
    last: Mapped[date]


class PlannedNight(Base):
    """Its day and time are those on the wall, in the club's zone."""

    __tablename__ = "planned_night"

    club_id: Mapped[int] = mapped_column(
        ForeignKey("club.id", ondelete="CASCADE"), primary_key=True
    )
    # Calendars know the night by this, so nothing changes it.
    uid: Mapped[str] = mapped_column(Text, primary_key=True, default=lambda: secrets.token_hex(8))
    usual_day: Mapped[date]  # Where the schedule put it, before any move.
    day: Mapped[date]
    starts: Mapped[time]
    place: Mapped[str] = mapped_column(Text)
    cancelled: Mapped[bool] = mapped_column(default=False)
    revision: Mapped[int] = mapped_column(default=0)
    changed_at: Mapped[datetime] = mapped_column(default=clock.now)


class Night(Base):
    __tablename__ = "night"
    __table_args__ = IDS_NEVER_REUSED

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"), index=True)
    season_id: Mapped[int] = mapped_column(ForeignKey("season.id"), index=True)
    held_on: Mapped[date]
    rounds: Mapped[int] = mapped_column(default=0)  # Those that have started.
    closed: Mapped[bool] = mapped_column(default=False)
    revision: Mapped[int] = mapped_column(default=0)
    changed_at: Mapped[datetime] = mapped_column(default=clock.now)
    resumed_on: Mapped[date | None]  # The latest later evening on which it was taken up again.
    clock_ends_at: Mapped[datetime | None]  # When the latest round's time is up.


class Attendance(Base):
    """Round 0 is who is in the room now, and the round after the night's last is a draft."""

    __tablename__ = "attendance"

    night_id: Mapped[int] = mapped_column(
        ForeignKey("night.id", ondelete="CASCADE"), primary_key=True
    )
    round: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), primary_key=True, index=True)
    # Where they were put; None to sit the round out. Who did play is in the game's seats.
    table_number: Mapped[int | None]
    seat: Mapped[int | None]


class Game(Base):
    __tablename__ = "game"
    __table_args__ = (
        UniqueConstraint("club_id", "uid"),
        Index("ix_game_series", "club_id", "series"),
        Index("ix_game_changed", "club_id", "changed_at"),
        Index("ix_game_played", "club_id", "dated", "played_on"),
        IDS_NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"))
    uid: Mapped[str] = mapped_column(Text)
    # The uid of the first game in a run of rematches. Links are to a series, so they follow it.
    series: Mapped[str] = mapped_column(Text)
    rematch: Mapped[str | None] = mapped_column(Text)
    rules: Mapped[str] = mapped_column(Text)
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    first_dealer: Mapped[int]
    played_on: Mapped[date]
    # False for an imported game whose file had no date. `played_on` is then the day it came in.
    dated: Mapped[bool] = mapped_column(default=True)
    agreed_at: Mapped[datetime | None]
    agreed_hand: Mapped[int | None]  # The latest that two phones entered alike.
    stands_in_for: Mapped[int | None]  # A game's id. Only in a hidden club; see `bulk.stand_in`.

    # A casual game can be in a season without being part of a night.
    season_id: Mapped[int | None] = mapped_column(ForeignKey("season.id"), index=True)
    night_id: Mapped[int | None] = mapped_column(ForeignKey("night.id"), index=True)
    round: Mapped[int | None]
    table_number: Mapped[int | None]
    counts: Mapped[bool] = mapped_column(default=True)  # False: left out of all standings.
    closed: Mapped[bool] = mapped_column(default=False)  # Its night's, copied to spare a join.

    # Caches of the log.
    revision: Mapped[int] = mapped_column(default=0)
    changed_at: Mapped[datetime]
    hands: Mapped[int] = mapped_column(default=0)
    finished: Mapped[bool] = mapped_column(default=False)
    deleted: Mapped[bool] = mapped_column(default=False)
    lowest_wins: Mapped[bool]  # Follows from the options, which SQL cannot read.
    # See `describe.variant`. The key is the same however a name's letters are cased.
    variant: Mapped[str] = mapped_column(Text, server_default="")
    variant_key: Mapped[str] = mapped_column(Text, server_default="")


class FormerUid(Base):
    """What a game was called before two clubs became one, so that its addresses still work."""

    __tablename__ = "former_uid"

    id: Mapped[int] = mapped_column(primary_key=True)
    uid: Mapped[str] = mapped_column(Text, index=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("game.id", ondelete="CASCADE"), index=True)


class Seat(Base):
    __tablename__ = "seat"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), index=True)

    # Caches of the replay. Partners each carry their side's `rules.tally.Tally`.
    side: Mapped[int]
    placed: Mapped[bool] = mapped_column(server_default=true())
    total: Mapped[int] = mapped_column(BigInteger)
    place: Mapped[int]
    tied: Mapped[int]
    share: Mapped[int]
    margin: Mapped[float]
    hands: Mapped[int]
    hands_won: Mapped[int]
    rummies: Mapped[int]
    left_total: Mapped[int] = mapped_column(BigInteger)
    left_hands: Mapped[int]
    best_hand: Mapped[int] = mapped_column(BigInteger)


class LogEntry(Base):
    """Append-only; see `rules.log`."""

    __tablename__ = "entry"
    __table_args__ = (UniqueConstraint("game_id", "key"),)

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    revision: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(Text)
    number: Mapped[int]
    value: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    at: Mapped[datetime]
    undoes: Mapped[int | None]
    phone: Mapped[str | None] = mapped_column(Text)
    key: Mapped[str | None] = mapped_column(Text)
    fingerprint: Mapped[str | None] = mapped_column(Text)
    # Random, since a rollback frees a revision for another entry. See `records.load`.
    stamp: Mapped[int | None] = mapped_column(BigInteger, default=lambda: secrets.randbits(63))


class Agreement(Base):
    """A request for a hand that another phone had already entered, kept to know it if resent."""

    __tablename__ = "agreement"

    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True
    )
    request: Mapped[str] = mapped_column(Text, primary_key=True)  # A digest of key and content.
    hand_id: Mapped[int]


class Import(Base):
    """Files that were read in together, and can be taken out together."""

    __tablename__ = "import_batch"

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(ForeignKey("club.id", ondelete="CASCADE"), index=True)
    uid: Mapped[str] = mapped_column(Text)
    at: Mapped[datetime]
    files: Mapped[list[str]] = mapped_column(JSON)
    newcomers: Mapped[list[str]] = mapped_column(JSON)  # The names that it put on the roster.


class ImportedGame(Base):
    """The part of a game's log that an import wrote."""

    __tablename__ = "imported_game"

    import_id: Mapped[int] = mapped_column(
        ForeignKey("import_batch.id", ondelete="CASCADE"), primary_key=True
    )
    game_id: Mapped[int] = mapped_column(
        ForeignKey("game.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    made: Mapped[bool]  # False: the game was there, and got more hands.
    first_revision: Mapped[int]
    last_revision: Mapped[int]
