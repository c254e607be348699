"""What every template can use."""

import re
from typing import Any

from flask import Flask
from jinja2 import pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context

from scorekeeper import i18n, labels, limits
from scorekeeper.league import wording
from scorekeeper.message import Signed
from scorekeeper.rules import describe
from scorekeeper.rules.reading import piles_of
from scorekeeper.store.game.kinds import borrows_name, kind_of
from scorekeeper.store.league.drafts import partners_at_table, sides_at_table, without_partner
from scorekeeper.store.league.latecomers import has_room
from scorekeeper.web.access import Right, confirming
from scorekeeper.web.assets import asset
from scorekeeper.web.game.score_rows import column_labels, fits_in_columns
from scorekeeper.web.language import language, say


class _Unindented(Extension):
    """The templates' indentation adds to a table's first load, even compressed."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # One space stays, as it may be all that parts two words.
        return re.sub(r"(?m)^ +", " ", source)


def prepare(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension(_Unindented)
    jinja.add_extension("jinja2.ext.do")
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: i18n.translations(language()).gettext(text),
        lambda one, many, count: i18n.translations(language()).ngettext(one, many, count),
        newstyle=True,
    )
    for name in ("gettext", "ngettext"):
        jinja.globals[name] = _isolating(jinja.globals[name])
    jinja.filters.update(
        say=say,
        signed=lambda points: say(Signed(points)),
        ordinal=lambda place: say(wording.ordinal(place, language())),
        initials=labels.initials,
        short_labels=labels.short_labels,
        safe_to_clip=labels.safe_to_clip,
    )
    jinja.tests["with_room"] = has_room
    jinja.globals.update(
        LANGUAGES=i18n.LANGUAGES,
        Right=Right,
        asset=asset,
        borrows_name=borrows_name,
        column_labels=column_labels,
        confirming=confirming,
        describe=describe,
        kind_of=kind_of,
        language=language,
        limits=limits,
        partners_at_table=partners_at_table,
        without_partner=without_partner,
        piles_of=piles_of,
        sides_at_table=sides_at_table,
        fits_in_columns=fits_in_columns,
    )


def _isolating(translate: Any) -> Any:
    """Jinja's gettext, treating the names that it is given as `say` does."""

    @pass_context
    def call(context: Context, /, *texts: object, **values: object) -> Any:
        names = {key: i18n.isolated(text) for key, text in values.items() if isinstance(text, str)}
        return translate(context, *texts, **values | names)

    return call
