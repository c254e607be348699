"""Who may do what with a game. Every view of a game goes through `needs`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, wraps
from typing import Any, NoReturn

from flask import abort, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from scorekeeper.message import Message, msg
from scorekeeper.problems import Problem, Refused
from scorekeeper.store import links
from scorekeeper.store.game import records
from scorekeeper.store.game.records import Author, Record
from scorekeeper.store.league.rounds import ROUND_UID
from scorekeeper.store.links import GameLink, Role
from scorekeeper.values import read_number
from scorekeeper.web import phone
from scorekeeper.web.errors import Declined, GameDeleted
from scorekeeper.web.forms import whole_number

GAME_PATH = "/g/<token>/<uid>"

View = Callable[..., ResponseReturnValue]


class Right(IntEnum):
    """Each includes the ones before it."""

    WATCH = 1
    HANDS = 2
    MANAGE = 3
    ADMIN = 4


@dataclass(frozen=True)
class Access:
    link: GameLink

    @property
    def game_id(self) -> int:
        return self.link.game_id

    @cached_property
    def right(self) -> Right:
        link = self.link
        # A game's own view link only ever watches, so an admin can put it on a shared screen.
        if link.role == Role.VIEW and not link.club_wide:
            return Right.WATCH
        if link.club_id in phone.clubs():
            return Right.ADMIN
        if link.role != Role.SCORE or link.closed:
            return Right.WATCH
        return Right.HANDS if link.night_id else Right.MANAGE

    @cached_property
    def record(self) -> Record:
        return records.load(self.game_id)

    @property
    def sees_club(self) -> bool:
        """Whether a page may draw on the club's other games, and not only on the rematches."""
        return self.link.club_wide or self.may(Right.ADMIN)

    def afresh(self) -> "Access":
        """The same access, which loads the game again. For use after a conflict."""
        return Access(self.link)

    def may(self, right: Right) -> bool:
        return right == Right.WATCH or self.right >= right

    def require(self, right: Right) -> None:
        if self.may(right):
            return
        if self.link.role != Role.SCORE or not self.link.night_id:
            abort(403)
        if self.link.closed:
            raise Declined(403, msg("The night is closed. Ask the organiser to make the change."))
        raise Declined(403, msg("A league table’s link is for hands only. Ask the organiser."))


class TakenBack(Exception):
    """The link is good, but the round that its game was in has been taken back."""

    def __init__(self, token: str, club_wide: bool) -> None:
        super().__init__()
        self.token, self.club_wide = token, club_wide


def _not_found(token: str, uid: str) -> NoReturn:
    link = links.find_link(token) if uid.startswith(ROUND_UID) else None
    if link and link.role != Role.ADMIN and (not link.series or links.table_number(link.series)):
        raise TakenBack(token, club_wide=not link.series)
    abort(404)


def needs(right: Right, *, even_deleted: bool = False) -> Callable[[View], View]:
    """Check the address's link, and call the view with an `Access` in place of token and uid."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(token: str, uid: str, **arguments: Any) -> ResponseReturnValue:
            access = Access(links.find_game_link(token, uid) or _not_found(token, uid))
            if access.link.deleted and not (even_deleted and access.may(Right.ADMIN)):
                raise GameDeleted
            g.access = access
            access.require(right)
            return view(access, **arguments)

        return checked

    return decorate


def stay_in_game(endpoint: str, values: dict[str, Any]) -> None:
    """Let `url_for` build addresses within the game and link of this request."""
    if "access" in g and current_app.url_map.is_endpoint_expecting(endpoint, "token", "uid"):
        values.setdefault("token", g.access.link.token)
        values.setdefault("uid", g.access.link.uid)


def author(key: str | None = None, body: Mapping[str, object] | None = None) -> Author:
    """Whoever sent this request: a form, or with `body`, a call to the API."""
    seen = whole_number(request.form.get("seen")) if body is None else body.get("seen")
    if seen is None:
        return Author(phone.identity(), key)
    return Author(phone.identity(), key, read_number(seen, "seen", msg("Revision"), low=0))


def confirmed() -> frozenset[str]:
    """The marks of the warnings that the sender of this form has seen, and goes ahead with."""
    return frozenset(request.form.get("confirm", "").split())


def confirming(problems: Iterable[Problem]) -> str:
    """The value of a button that confirms these warnings too."""
    return " ".join(sorted(confirmed() | {problem.mark for problem in problems}))


def render_game(template: str, access: Access, **context: Any) -> str:
    record = access.record
    return render_template(template, access=access, record=record, sheet=record.sheet, **context)


def to_table() -> Response:
    return redirect(url_for("table.show"), 303)


def ask_first(access: Access, refused: Refused, label: Message) -> tuple[str, int]:
    """For a button with no form of its own: the warnings, and the same button to go ahead."""
    if any(problem.level == "error" for problem in refused.problems):
        raise refused
    return render_game("game/question.html", access, problems=refused.problems, label=label), 422
