"""Table cards. A card reaches no game itself: it leads to the link that its table has tonight."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select

from scorekeeper.store import clock, links
from scorekeeper.store.db import db
from scorekeeper.store.game import games
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.league import nights
from scorekeeper.store.links import CARD, NIGHTS_TABLE, Role
from scorekeeper.store.models import Club, Game, Link, Night
from scorekeeper.store.players import lock_club
from scorekeeper.store.retries import fingerprint_of


@dataclass(frozen=True)
class Table:
    """Where a card leads, or a link to one night's table."""

    token: str
    club_id: int
    club_name: str
    number: int
    series: str | None  # None for a card.
    open_night: Night | None
    evening: date

    def tonight(self) -> Night | None:
        """The night that the link follows, while that is under way."""
        night = self.open_night
        if night is None:
            return None
        if self.series:
            return night if self.series == series_at(night, self.number) else None
        return None if nights.last_evening(night) < self.evening else night


def series_at(night: Night, table: int) -> str:
    """A table's games are one series all night, so its links work in every round."""
    # A night that came from an archive has another id than its series were named by.
    so_far = select(Game.series).where(Game.night_id == night.id, Game.table_number == table)
    named = f"{NIGHTS_TABLE}{night.held_on}-{night.id}-{table}"
    return db.session.scalar(so_far.where(Game.round.is_not(None)).limit(1)) or named


def card_tokens(club_id: int) -> dict[int, str]:
    """By table number."""
    rows = db.session.execute(
        select(Link.series, Link.token).where(Link.club_id == club_id, Link.series.startswith(CARD))
    )
    return dict(sorted((int(str(series).removeprefix(CARD)), token) for series, token in rows))


def make_cards(club_id: int, tables: Iterable[int]) -> None:
    """A table that has a card keeps it."""
    lock_club(club_id)
    for table in set(tables) - card_tokens(club_id).keys():
        links.make_link(club_id, Role.SCORE, f"{CARD}{table}")


def edition(club_id: int) -> str:
    """Changes when the cards are replaced, but not when more are made."""
    return fingerprint_of(card_tokens(club_id).get(1))


def replace_cards(club_id: int, seen_edition: str) -> bool:
    """Also the links to keep score that the cards have led to. False if it was done already."""
    lock_club(club_id)
    if seen_edition != edition(club_id):
        return False
    of_tables = Link.series.startswith(CARD) | Link.series.startswith(NIGHTS_TABLE)
    old = select(Link.token).where(Link.club_id == club_id, Link.role == Role.SCORE)
    for token in db.session.scalars(old.where(of_tables)).all():
        links.replace_link(token, links.new_token())
    return True


def find_table(token: str) -> Table | None:
    """One query, as a phone that waits at a table asks each second."""
    if not links.is_well_formed(token):
        return None
    row = db.session.execute(
        select(Link.series, Club.id, Club.name, Club.time_zone, Night)
        .join(Club, Club.id == Link.club_id)
        .outerjoin(Night, (Night.club_id == Club.id) & ~Night.closed)
        .where(Link.token == token)
    ).first()
    if row is None:
        return None
    series, club_id, name, zone, night = row
    if series is None or (number := links.table_number(series)) is None:
        return None
    own_series = None if series.startswith(CARD) else series
    return Table(token, club_id, name, number, own_series, night, clock.evening(zone))


def games_at(table: Table, tonight: Night | None) -> list[GameSummary]:
    """One night's, in order. Between nights, a card has those of its table's latest night."""
    here = select(Game).where(
        Game.club_id == table.club_id,
        Game.table_number == table.number,
        Game.round.is_not(None),
        ~Game.deleted,
    )
    if table.series:
        which = Game.series == table.series
    elif tonight:
        which = Game.night_id == tonight.id
    else:
        latest = here.with_only_columns(Game.night_id).order_by(
            Game.played_on.desc(), Game.id.desc()
        )
        which = Game.night_id == db.session.scalar(latest.limit(1))
    return games.summarise(db.session.scalars(here.where(which).order_by(Game.round)))


def token_for(table: Table, game: Game, tonight: Night | None) -> str:
    """The link with which this visitor opens the game."""
    if table.series:
        return table.token
    return links.tokens(table.club_id, game.series)[Role.SCORE if tonight else Role.VIEW]
