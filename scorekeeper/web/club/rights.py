"""Who may do what with a club. Every view of a club goes through `needs_club`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from flask import abort, current_app, g, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.message import msg
from scorekeeper.store import links
from scorekeeper.store.league import merges
from scorekeeper.store.links import ClubLink
from scorekeeper.store.models import Player
from scorekeeper.web import phone
from scorekeeper.web.access import Right, View
from scorekeeper.web.errors import Declined

CLUB_PATH = "/c/<token>"

_ONLY_ADMIN = msg("Only the club’s admin can do that. Open the admin link first.")
_ONLY_OWN_PHONES = msg(
    "This phone can only watch these games. To do more, scan the code under "
    "“Add another phone” on a phone that has them."
)


@dataclass(frozen=True)
class ClubAccess:
    """The address only ever lets one watch. Anything more comes from the cookie."""

    link: ClubLink

    @property
    def club_id(self) -> int:
        return self.link.club_id

    @cached_property
    def member(self) -> Player | None:
        """Whose phone it is, by their own word. It follows a merge, and the undoing of one."""
        player_id = phone.player_id(self.club_id)
        return None if player_id is None else merges.player_now(self.club_id, player_id)

    def may(self, right: Right) -> bool:
        return right == Right.WATCH or self.club_id in phone.clubs()


def needs_club(right: Right) -> Callable[[View], View]:
    """Check the address's link, and call the view with a `ClubAccess` in place of the token."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(token: str, **arguments: Any) -> ResponseReturnValue:
            g.club = club = ClubAccess(links.find_club_link(token) or abort(404))
            if not club.may(right):
                raise Declined(403, _ONLY_ADMIN if club.link.is_league else _ONLY_OWN_PHONES)
            return view(club, **arguments)

        return checked

    return decorate


def stay_in_club(endpoint: str, values: dict[str, Any]) -> None:
    """Let `url_for` build the addresses of this request's club, and given a uid, of its games."""
    if "club" in g and current_app.url_map.is_endpoint_expecting(endpoint, "token"):
        values.setdefault("token", g.club.link.token)


def render_club(template: str, club: ClubAccess, **context: Any) -> str:
    return render_template(template, club=club, **context)
