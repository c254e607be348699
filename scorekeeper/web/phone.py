"""What a phone's signed cookie remembers: its clubs and games, and which and whose phone it is."""

import secrets

from flask import current_app, g, request, session

from scorekeeper.store import links, time_zones
from scorekeeper.store.links import ClubLink, GameLink

# A cookie holds 4 KB.
MOST_CLUBS = 20
MOST_GAMES = 12
MOST_FOLLOWED = 5


def identity() -> str | None:
    """Tells this phone's changes from another's, for undo. A script has none."""
    return session.get("phone")


def time_zone() -> str | None:
    """The phone's own, which `page.js` puts in a cookie. None if it is unknown."""
    name = request.cookies.get("time_zone")
    return name if name in time_zones.known_zones() else None


def clubs() -> list[int]:
    """The clubs that this phone administers, the last opened first."""
    if "clubs" not in g:
        g.clubs = links.administered_clubs(session.get("admin", []))
    return list(g.clubs.values())


def may_start_games() -> bool:
    return bool(clubs() or current_app.config["SETTINGS"].visitors_make_clubs)


def opened_games() -> list[GameLink]:
    found = (links.find_game_link(token, uid) for token, uid in session.get("games", []))
    return [link for link in found if link]


def followed_leagues() -> list[ClubLink]:
    """Those whose link this phone has opened, but which it does not administer."""
    found = map(links.find_club_link, session.get("follows", []))
    return [link for link in found if link and link.club_id not in clubs()]


def follow_league(link: ClubLink) -> None:
    _put_first("follows", link.token, MOST_FOLLOWED)


def remember_club(admin_token: str) -> None:
    _put_first("admin", admin_token, MOST_CLUBS)
    g.pop("clubs", None)


def reserve_admin_token(club_id: int) -> None:
    """Put the club's next admin token in the cookie before it replaces the present one.

    If it came only with the reply to the replacement, a lost reply would lock the admin out.
    """
    session["spare"] = spare = links.new_token()
    tokens = []
    for token, club in links.administered_clubs(session["admin"]).items():
        tokens += [token, spare] if club == club_id else [token]
    session["admin"] = tokens


def next_admin_token() -> str:
    """The reserved token, unless it is spent. The cookie holds whichever is returned."""
    token: str | None = session.pop("spare", None)
    if token is None or token not in session["admin"] or links.find_link(token):
        token = links.new_token()
        remember_club(token)
    return token


def remember_game(link: GameLink) -> None:
    _put_first("games", [link.token, link.uid], MOST_GAMES)


def player_id(club_id: int) -> int | None:
    """Who this phone's owner has said that they are, in this club."""
    return next((player for club, player in session.get("players", []) if club == club_id), None)


def remember_player(club_id: int, player: int | None) -> None:
    session["players"] = [known for known in session.get("players", []) if known[0] != club_id]
    if player is not None:
        _put_first("players", [club_id, player], MOST_CLUBS)


def _put_first(name: str, item: object, most: int) -> None:
    known = session.get(name, [])
    if known[:1] != [item]:
        session[name] = [item, *(other for other in known if other != item)][:most]
        session.setdefault("phone", secrets.token_urlsafe(6))
        session.permanent = True
