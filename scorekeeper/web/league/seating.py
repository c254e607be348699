"""What the organiser settles before the draw: who sits out, the fixed pairs, and stand-ins."""

from collections.abc import Sequence
from itertools import chain

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form, IntegerField

from scorekeeper.i18n import alphabetical
from scorekeeper.problems import Problem, Refused
from scorekeeper.store.db import transaction
from scorekeeper.store.league import drafts, nights, pairs, seasons
from scorekeeper.store.league.statistics import players_by_id
from scorekeeper.store.models import Player
from scorekeeper.store.players import lock_club
from scorekeeper.web.access import Right
from scorekeeper.web.club.rights import CLUB_PATH, ClubAccess, needs_club, render_club
from scorekeeper.web.forms import checked
from scorekeeper.web.language import language
from scorekeeper.web.league.night_page import (
    NIGHT_PATH,
    as_it_stands,
    render_night,
    ticked_players,
    to_night,
)
from scorekeeper.web.league.steps import StepForm

blueprint = Blueprint("seating", __name__, url_prefix=CLUB_PATH)


class PairForm(Form):
    one = IntegerField()
    other = IntegerField()
    remove = BooleanField()


class StandInForm(Form):
    player = IntegerField()
    absent = IntegerField()
    remove = BooleanField()


def _players(club: ClubAccess) -> dict[int, Player]:
    """By id, in alphabetical order."""
    players = players_by_id(club.club_id).items()
    return dict(sorted(players, key=lambda item: alphabetical(item[1].name, language())))


@blueprint.get(f"{NIGHT_PATH}/sitting-out")
@needs_club(Right.ADMIN)
def sitting_out(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    return to_night(night) if night.closed else _sitting_out_page(club, night_id)


@blueprint.post(f"{NIGHT_PATH}/sitting-out")
@needs_club(Right.ADMIN)
def sit_out(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    try:
        form = checked(StepForm(request.form))
        with transaction():
            night = nights.lock_as_seen(club.club_id, night_id, form.revision.data)
            drafts.draw_round(night, form.by.data == "standings", ticked_players())
    except nights.Outdated as outdated:
        return as_it_stands(outdated, night_id, "nights.steps.draft")
    except Refused as refused:
        return _sitting_out_page(club, night_id, refused.problems), 422
    return to_night(night, "nights.steps.draft")


def _sitting_out_page(club: ClubAccess, night_id: int, problems: Sequence[Problem] = ()) -> str:
    night = nights.find_night(club.club_id, night_id)
    here = nights.attending(night)
    return render_night(
        "sitting_out",
        club,
        night,
        players=[player for player in _players(club).values() if player.id in here],
        sat_out=drafts.sat_out_tonight(night),
        ticked=ticked_players(),
        problems=problems,
    )


@blueprint.get("/terms/<int:season_id>/pairs")
@needs_club(Right.ADMIN)
def fixed_pairs(club: ClubAccess, season_id: int) -> str:
    return _pairs_page(club, season_id, PairForm())


@blueprint.post("/terms/<int:season_id>/pairs")
@needs_club(Right.ADMIN)
def change_pairs(club: ClubAccess, season_id: int) -> ResponseReturnValue:
    form = PairForm(request.form)
    change = pairs.remove_pair if form.remove.data else pairs.add_pair
    try:
        with transaction():
            lock_club(club.club_id)
            change(seasons.find_season(club.club_id, season_id), form.one.data, form.other.data)
    except Refused as refused:
        return _pairs_page(club, season_id, form, refused.problems), 422
    return redirect(url_for(".fixed_pairs", season_id=season_id), 303)


def _pairs_page(
    club: ClubAccess, season_id: int, form: PairForm, problems: Sequence[Problem] = ()
) -> str:
    season = seasons.find_season(club.club_id, season_id)
    players, fixed = _players(club), pairs.pairs_of(season.id)
    paired = set(chain.from_iterable(fixed))
    return render_club(
        "league/pairs.html",
        club,
        season=season,
        pairs=[(players[one], players[other]) for one, other in fixed],
        free=[(p.id, p.name) for p in players.values() if not p.retired and p.id not in paired],
        form=form,
        problems=problems,
    )


@blueprint.get(f"{NIGHT_PATH}/stand-ins")
@needs_club(Right.ADMIN)
def stand_ins(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    night = nights.find_night(club.club_id, night_id)
    return to_night(night) if night.closed else _stand_ins_page(club, night_id, StandInForm())


@blueprint.post(f"{NIGHT_PATH}/stand-ins")
@needs_club(Right.ADMIN)
def change_stand_ins(club: ClubAccess, night_id: int) -> ResponseReturnValue:
    form = StandInForm(request.form)
    try:
        with transaction():
            night = nights.lock_night(club.club_id, night_id)
            if form.remove.data:
                pairs.remove_stand_in(night, form.player.data)
            else:
                pairs.add_stand_in(night, form.player.data, form.absent.data)
    except Refused as refused:
        return _stand_ins_page(club, night_id, form, refused.problems), 422
    return to_night(night, ".stand_ins")


def _stand_ins_page(
    club: ClubAccess, night_id: int, form: StandInForm, problems: Sequence[Problem] = ()
) -> str:
    night = nights.find_night(club.club_id, night_id)
    players, here, playing = _players(club), nights.attending(night), pairs.line_ups(night)
    chosen = pairs.stand_ins_of(night.season_id).get(night.id, {})
    # Those whose partner is waiting come first, and so do the stand-ins who are here.
    short = [pair for pair in pairs.pairs_of(night.season_id) if pair not in playing]
    short.sort(key=lambda pair: here.isdisjoint(pair))
    busy = {*chosen, *chain.from_iterable(playing.values())}
    free = [player for player in players.values() if not player.retired and player.id not in busy]
    free.sort(key=lambda player: player.id not in here)
    return render_night(
        "stand_ins",
        club,
        night,
        chosen=[(players[player], players[absent]) for player, absent in chosen.items()],
        absent=[(one, players[one].name) for pair in short for one in pair if one not in here],
        free=[(player.id, player.name) for player in free],
        form=form,
        problems=problems,
    )
