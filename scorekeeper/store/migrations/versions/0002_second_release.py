"""Add what the second release stores."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_WHOLE_SHARE = 55_440


def upgrade() -> None:
    _stop_reusing_ids()
    _add_merges()
    op.add_column("club", sa.Column("time_zone", sa.Text(), nullable=True))
    op.add_column("club", sa.Column("hidden_key", sa.Text(), nullable=True))
    op.add_column("club", sa.Column("worked_at", sa.DateTime(), nullable=True))
    op.create_index(op.f("ix_club_worked_at"), "club", ["worked_at"])
    op.add_column("club", sa.Column("founding_request", sa.Text(), nullable=True))
    op.create_index(op.f("ix_club_founding_request"), "club", ["founding_request"])
    op.add_column("club", sa.Column("archive", sa.Text(), nullable=True))
    op.create_index(op.f("ix_club_archive"), "club", ["archive"])
    with op.batch_alter_table("import_batch") as imports:
        imports.drop_index("ix_import_batch_founding_key")
        imports.drop_column("founding_key")
    op.add_column("game", sa.Column("stands_in_for", sa.Integer(), nullable=True))
    _add_variants()
    _add_pairs()
    _unplace_those_who_played_no_hand()
    op.add_column("night", sa.Column("resumed_on", sa.Date(), nullable=True))
    _add_schedules()
    _add_endings()
    op.add_column("club", sa.Column("round_minutes", sa.Integer(), nullable=True))
    op.add_column("night", sa.Column("clock_ends_at", sa.DateTime(), nullable=True))
    op.create_index("ix_game_played", "game", ["club_id", "dated", "played_on"])
    op.add_column("entry", sa.Column("stamp", sa.BigInteger(), nullable=True))
    op.create_table(
        "agreement",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("hand_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_agreement_game_id_game"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "request", name=op.f("pk_agreement")),
    )
    op.create_table(
        "saved_rules",
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_saved_rules_club_id_club"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("uid", name=op.f("pk_saved_rules")),
    )
    op.create_index(op.f("ix_saved_rules_club_id"), "saved_rules", ["club_id"])
    op.add_column("club", sa.Column("moved_to", sa.Integer(), nullable=True))
    op.create_table(
        "former_uid",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_former_uid_game_id_game"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_former_uid")),
    )
    op.create_index(op.f("ix_former_uid_uid"), "former_uid", ["uid"])
    op.create_index(op.f("ix_former_uid_game_id"), "former_uid", ["game_id"])


def _stop_reusing_ids() -> None:
    """PostgreSQL never did. Whatever rebuilds one of these tables later must pass the same flag."""
    if op.get_bind().dialect.name == "sqlite":
        flag = {"sqlite_autoincrement": True}
        for table in ("club", "player", "season", "night", "game"):
            with op.batch_alter_table(table, recreate="always", table_kwargs=flag):
                pass


def _add_merges() -> None:
    op.create_table(
        "player_merge",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("duplicate_id", sa.Integer(), nullable=False),
        sa.Column("kept_id", sa.Integer(), nullable=False),
        sa.Column("duplicate_name", sa.Text(), nullable=False),
        sa.Column("kept_name", sa.Text(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_player_merge_club_id_club"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_player_merge")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_player_merge_club_id"), "player_merge", ["club_id"])


def _add_schedules() -> None:
    op.create_table(
        "schedule",
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("weekday", sa.Integer(), nullable=False),
        sa.Column("starts", sa.Time(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("first", sa.Date(), nullable=False),
        sa.Column("last", sa.Date(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_schedule_club_id_club"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("club_id", name=op.f("pk_schedule")),
    )
    op.create_table(
        "planned_night",
        sa.Column("club_id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("usual_day", sa.Date(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("starts", sa.Time(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("cancelled", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club_id"], ["club.id"], name=op.f("fk_planned_night_club_id_club"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("club_id", "uid", name=op.f("pk_planned_night")),
    )


def _add_pairs() -> None:
    """The first release seated everyone that it could, with a partner or without."""
    op.add_column(
        "season", sa.Column("left_over", sa.Text(), server_default="alone", nullable=False)
    )
    op.add_column(
        "season", sa.Column("fixed_pairs", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    for table, owner, one, other in (
        ("fixed_pair", "season", "one_id", "other_id"),
        ("stand_in", "night", "player_id", "absent_id"),
    ):
        targets = {f"{owner}_id": owner, one: "player", other: "player"}
        op.create_table(
            table,
            *(sa.Column(name, sa.Integer(), nullable=False) for name in targets),
            *(
                sa.ForeignKeyConstraint(
                    [name], [f"{to}.id"], name=op.f(f"fk_{table}_{name}_{to}"), ondelete="CASCADE"
                )
                for name, to in targets.items()
            ),
            sa.PrimaryKeyConstraint(f"{owner}_id", one, name=op.f(f"pk_{table}")),
        )
        for name in (one, other):
            op.create_index(op.f(f"ix_{table}_{name}"), table, [name])


def _unplace_those_who_played_no_hand() -> None:
    """The first release placed them. This uses no code of the app's, which may change."""
    op.add_column(
        "seat", sa.Column("placed", sa.Boolean(), server_default=sa.true(), nullable=False)
    )
    execute, stored = op.get_bind().execute, sa.MetaData()
    game, seat, entry = (
        sa.Table(name, stored, autoload_with=op.get_bind()) for name in ("game", "seat", "entry")
    )
    has_idle_seat = game.c.id.in_(sa.select(seat.c.game_id).where(seat.c.hands == 0))
    was_joined = game.c.id.in_(sa.select(entry.c.game_id).where(entry.c.kind == "joined"))
    suspects = game.select().where(game.c.finished, has_idle_seat, was_joined | (game.c.hands > 0))
    for row in execute(suspects).all():
        sides = {each.side: each for each in execute(seat.select().where(seat.c.game_id == row.id))}
        entries = execute(entry.select().where(entry.c.game_id == row.id).order_by("revision"))
        log = {(each.kind, each.number): each.value for each in entries}
        placed = [side for side in sides.values() if _took_part(row, side, log)]
        if len(placed) < 2 or len(placed) == len(sides):
            continue
        for side in sides.values():
            figures = _figures(side, placed, list(sides.values()), row.lowest_wins)
            its_seats = (seat.c.game_id == row.id) & (seat.c.side == side.side)
            execute(seat.update().where(its_seats).values(figures))
        # A league table with no score but a latecomer's start is left out, as any blank one is.
        is_blank = not (row.hands or log.get(("result", 0)) or any(side.total for side in placed))
        counts = row.counts and not (row.night_id and is_blank)
        its_game = game.update().where(game.c.id == row.id)
        execute(its_game.values(counts=counts, revision=row.revision + 1))


def _took_part(game: Any, side: Any, log: Mapping[tuple[str, int], Any]) -> bool:
    """Whoever began the game and then left has lost it."""
    if paper := log.get(("result", 0)):
        return bool(side.side < len(paper["totals"]))
    has_left = (log.get(("away", side.number)) or {}).get("left")
    is_founder = not log.get(("joined", side.number))
    return bool(side.hands or (is_founder and (has_left or not game.hands)))


def _figures(
    side: Any, placed: Sequence[Any], sides: Sequence[Any], lowest_wins: bool
) -> dict[str, object]:
    """The sides keep their order, but for those with no result, who come last."""
    keys = [(other not in placed, other.place) for other in sides]
    own = keys[sides.index(side)]
    tied = keys.count(own)
    figures: dict[str, object] = {"place": 1 + sum(key < own for key in keys), "tied": tied}
    if side not in placed:
        return {**figures, "placed": False, "share": 0, "margin": 0}
    opponents = [other for other in placed if other != side]
    beaten = sum(other.place > side.place for other in opponents)
    lead = side.total - sum(other.total for other in opponents) / len(opponents)
    share = _WHOLE_SHARE * (2 * beaten + tied - 1) // (2 * len(opponents))
    return {**figures, "share": share, "margin": -lead if lowest_wins else lead}


def _add_endings() -> None:
    op.create_table(
        "ending",
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("final_id", sa.Integer(), nullable=True),
        sa.Column("taken_back", sa.Boolean(), nullable=False),
        sa.Column("announced", sa.JSON(), nullable=False),
        sa.Column("champions", sa.JSON(), nullable=False),
        sa.Column("version", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["season_id"],
            ["season.id"],
            name=op.f("fk_ending_season_id_season"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["final_id"], ["game.id"], name=op.f("fk_ending_final_id_game"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("season_id", name=op.f("pk_ending")),
    )
    op.create_index(op.f("ix_ending_final_id"), "ending", ["final_id"])


def _add_variants() -> None:
    """Femhundra was the first release's only preset with a name of its own."""
    names = ("variant", "variant_key")
    for name in names:
        op.add_column("game", sa.Column(name, sa.Text(), server_default="", nullable=False))
    game = sa.table("game", sa.column("options", sa.JSON), *map(sa.column, names))
    is_femhundra = game.c.options["preset"].as_string() == "femhundra"
    op.execute(game.update().where(is_femhundra).values(dict.fromkeys(names, "femhundra")))
