"""Adding players from a list of names: all of them, or none."""

from sqlalchemy import select

from scorekeeper.league.name_lists import FIELD, NameList, read_name_list
from scorekeeper.message import nmsg
from scorekeeper.problems import Confirmed, Refused, error, refuse_any, unconfirmed, warning
from scorekeeper.store.db import db
from scorekeeper.store.models import Player
from scorekeeper.store.players import lock_club, players_named
from scorekeeper.values import name_key

Roster = dict[str, Player]  # By key.


def add_players(club_id: int, text: str, guest: bool, confirmed: Confirmed) -> list[Player]:
    """Those who were added, or brought back from retirement."""
    roster, listed = _read(club_id, text)
    active = {key: player.name for key, player in roster.items() if not player.retired}
    new = [name for name in listed.names if name_key(name) not in active]
    warnings = listed.warnings
    if there := [active[key] for key in map(name_key, listed.names) if key in active]:
        message = nmsg(
            "%(names)s is already on the list.",
            "%(names)s are already on the list.",
            len(there),
            names=there,
        )
        if not new:
            raise Refused(error(FIELD, message))
        warnings = [*warnings, warning(FIELD, message)]
    refuse_any(unconfirmed(warnings, confirmed))
    players = players_named(club_id, new)
    for player in players:
        player.guest = guest
    return players


def find_or_add(club_id: int, text: str, guest: bool, confirmed: Confirmed) -> list[Player]:
    """Everyone on the list. Only those who are new to the club are made guests."""
    roster, listed = _read(club_id, text)
    refuse_any(unconfirmed(listed.warnings, confirmed))
    players = players_named(club_id, listed.names)
    for player in players:
        if player.key not in roster:
            player.guest = guest
    return players


def is_several(club_id: int, text: str) -> bool:
    return len(_read(club_id, text)[1].names) > 1


def _read(club_id: int, text: str) -> tuple[Roster, NameList]:
    lock_club(club_id)
    players = db.session.scalars(select(Player).where(Player.club_id == club_id))
    roster = {player.key: player for player in players}
    return roster, read_name_list(text, {key: player.name for key, player in roster.items()})
