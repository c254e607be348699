"""A ranking's method and a night's recap in words, for pages and exports alike."""

from collections.abc import Container, Sequence
from datetime import date

from babel import Locale

from scorekeeper.league.recap import Recap
from scorekeeper.league.standings import Standing
from scorekeeper.league.terms import Ranking
from scorekeeper.message import Message, msg, nmsg


def method(
    ranking: Ranking, lowest_wins: bool = False, by_difference: bool = True
) -> list[Message]:
    """Sentences that say how points are earned, what is ranked, and how ties are broken."""
    sentences = [_earning(ranking, lowest_wins)]
    if ranking.turning_up:
        sentences.append(
            nmsg(
                "Turning up gives %(num)s point a night.",
                "Turning up gives %(num)s points a night.",
                ranking.turning_up,
            )
        )
    if by_difference:
        ties = msg("Ties go to most wins, then to point difference.")
    else:
        ties = msg("Ties go to most wins.")
    return [*sentences, ranked_by(ranking), ties]


def _earning(ranking: Ranking, lowest_wins: bool) -> Message:
    match ranking.points:
        case "share":
            return msg("A game gives 6 points × the share of opponents beaten; a tie counts half.")
        case "places":
            return msg(
                "A game’s places give %(points)s points; those who tie share them.",
                points=ranking.places,
            )
        case "wins":
            return msg("A win gives 1 point, also when it is shared.")
        case "score" if lowest_wins:
            return msg("A game’s total counts as minus points, as the lowest total wins.")
        case "score":
            return msg("A game’s total counts as points.")


def ranked_by(ranking: Ranking) -> Message:
    match ranking.rank_by:
        case "sum":
            return msg("All points are added up.")
        case "best":
            return nmsg(
                "Each player’s best night counts.",
                "Each player’s best %(num)s nights count.",
                ranking.nights,
            )
        case "average":
            return nmsg(
                "The average per night counts.",
                "The average per night counts, and it takes %(num)s nights to be ranked.",
                ranking.nights,
            )


def ordinal(place: int, language: str) -> Message:
    match Locale.parse(language).ordinal_form(place):
        case "one":
            return msg("%(place)sst", place=place)
        case "two":
            return msg("%(place)snd", place=place)
        case "few":
            return msg("%(place)srd", place=place)
        case _:
            return msg("%(place)sth", place=place)


def champion(names: Sequence[str], by_final: bool) -> Message:
    if not names:
        return msg("The final is not finished.") if by_final else msg("Nobody is ranked.")
    return nmsg("Champion: %(names)s", "Champions: %(names)s", len(names), names=names)


def former_champion(names: Sequence[str]) -> Message:
    return msg("A later change altered who is champion. It was %(names)s.", names=names)


def champion_news(season: str, names: Sequence[str], was: Sequence[str]) -> Message:
    if not names:
        return msg("%(season)s now has no champion. It was %(was)s.", season=season, was=was)
    if was:
        return msg(
            "This changes the champion of %(season)s from %(was)s to %(names)s.",
            season=season,
            was=was,
            names=names,
        )
    return msg("%(names)s won %(season)s.", names=names, season=season)


def highlights(recap: Recap) -> list[Message]:
    lines = []
    if recap.best_hand_by:
        lines.append(
            nmsg(
                "Best hand: %(names)s, %(num)s point",
                "Best hand: %(names)s, %(num)s points",
                recap.best_hand,
                names=recap.best_hand_by,
            )
        )
    if recap.rummies:
        who = [name if times == 1 else f"{name} ×{times}" for name, times in recap.rummies]
        lines.append(msg("Went rummy: %(names)s", names=who))
    if leaders := [row.name for row in recap.table if row.rank == 1]:
        lines.append(msg("Top of the season table: %(names)s", names=leaders))
    return lines


def move(row: Standing) -> Message:
    if row.move > 0:
        return msg("%(name)s up %(by)s to no. %(rank)s", name=row.name, by=row.move, rank=row.rank)
    return msg("%(name)s down %(by)s to no. %(rank)s", name=row.name, by=-row.move, rank=row.rank)


def chat(recap: Recap, title: str, day: date, guests: Container[int]) -> list[Message | str]:
    """The lines of a recap as plain text, with an empty one between its parts."""
    lines: list[Message | str] = [msg("%(title)s, %(date)s", title=title, date=day)]
    places = [_place(row, row.player_id in guests) for row in recap.places]
    moves = [move(row) for row in recap.moves]
    if moves:
        moves.insert(0, msg("Moves in the table"))
    for part in (places, highlights(recap), moves):
        if part:
            lines += ["", *part]
    return lines


def _place(row: Standing, guest: bool) -> Message:
    name = msg("%(name)s (guest)", name=row.name) if guest else row.name
    return msg("%(rank)s. %(name)s: %(points)s", rank=row.rank, name=name, points=row.points)
