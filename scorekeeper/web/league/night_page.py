"""What a night's pages share: where the night stands, and who is ticked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import flash, redirect, request, url_for
from werkzeug import Response

from scorekeeper.problems import Problem
from scorekeeper.store.game.games import GameSummary
from scorekeeper.store.league import drafts, nights, rounds, seasons
from scorekeeper.store.league.drafts import SeatingPlan
from scorekeeper.store.league.nights import Outdated
from scorekeeper.store.league.versions import season_versions
from scorekeeper.store.models import Night, Player, Season
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.web.club.rights import ClubAccess, render_club
from scorekeeper.web.language import language, say
from scorekeeper.web.league.whereabouts import Places, Whereabouts, places, whereabouts

NIGHT_PATH = "/nights/<int:night_id>"


@dataclass(frozen=True)
class Room:
    """A night as it stands. Each part is loaded if a page asks for it."""

    night: Night

    @cached_property
    def season(self) -> Season:
        return seasons.find_season(self.night.club_id, self.night.season_id)

    @cached_property
    def tables(self) -> list[GameSummary]:
        return rounds.tables_of(self.night, self.night.rounds)

    @cached_property
    def playing(self) -> list[GameSummary]:
        return [table for table in self.tables if not table.game.finished]

    @cached_property
    def draft(self) -> SeatingPlan | None:
        return drafts.draft_of(self.night)

    @cached_property
    def head_count(self) -> int:
        return len(nights.attending(self.night))

    @cached_property
    def was_cut_short(self) -> bool:
        return rounds.was_cut_short(self.night)

    def whereabouts_of(self, player: Player) -> Whereabouts:
        return whereabouts(player.id, self.night, self.season, self.tables, self.draft)

    def places_of(self, player: Player) -> Places:
        return places(player.id, self.night, self.season, language())


def render_night(page: str, club: ClubAccess, night: Night, **context: Any) -> str:
    room = Room(night)
    return render_club(
        f"league/night/{page}.html", club, night=night, season=room.season, room=room, **context
    )


def members_version(club: ClubAccess, night: Night) -> str:
    """What a member's own card depends on beside the night: who they are, and the season."""
    if club.member is None:
        return ""
    versions = season_versions([Room(night).season])
    return fingerprint_of(club.member.id, club.member.name, versions[night.season_id])


def overview(club: ClubAccess, night: Night, problems: Sequence[Problem] = ()) -> str:
    number = min(max(1, request.args.get("round", night.rounds, type=int)), night.rounds)
    return render_night(
        "show",
        club,
        night,
        number=number,
        tables=rounds.tables_of(night, number),
        sitting_out=drafts.plan_of(night, number).sitting_out if number else [],
        from_paper=rounds.tables_of(night, None),
        forgotten=nights.is_forgotten(night),
        problems=problems,
    )


def to_night(night: Night, endpoint: str = "nights.show") -> Response:
    return redirect(url_for(endpoint, night_id=night.id), 303)


def as_it_stands(outdated: Outdated, night_id: int, endpoint: str) -> Response:
    flash(say(outdated.message))
    return redirect(url_for(endpoint, night_id=night_id), 303)


def ticked_players() -> set[int]:
    named = (name.removeprefix("player.") for name in request.form if name.startswith("player."))
    return player_ids(" ".join(named))


def player_ids(text: str) -> set[int]:
    return {int(word) for word in text.split() if word.isdecimal() and len(word) < 10}
