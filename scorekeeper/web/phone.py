"""What a phone's signed cookie remembers: its clubs, the games it opened, and which phone it is."""

import secrets

from flask import g, session

from scorekeeper.store import links
from scorekeeper.store.links import GameLink

# A cookie holds 4 KB.
MOST_CLUBS = 20
MOST_GAMES = 12


def identity() -> str | None:
    """Tells this phone's changes from another's, for undo. A script has none."""
    return session.get("phone")


def clubs() -> list[int]:
    """The clubs that this phone administers, the last opened first."""
    if "clubs" not in g:
        g.clubs = links.administered_clubs(session.get("admin", []))
    return list(g.clubs)


def opened_games() -> list[GameLink]:
    found = (links.find_game_link(token, uid) for token, uid in session.get("games", []))
    return [link for link in found if link]


def remember_club(admin_token: str) -> None:
    _put_first("admin", admin_token, MOST_CLUBS)
    g.pop("clubs", None)


def remember_game(link: GameLink) -> None:
    _put_first("games", [link.token, link.uid], MOST_GAMES)


def _put_first(name: str, item: object, most: int) -> None:
    known = session.get(name, [])
    if known[:1] != [item]:
        session[name] = [item, *(other for other in known if other != item)][:most]
        session.setdefault("phone", secrets.token_urlsafe(6))
        session.permanent = True
