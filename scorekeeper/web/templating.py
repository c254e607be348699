"""What every template can use."""

from flask import Flask

from scorekeeper import i18n, limits
from scorekeeper.message import Signed
from scorekeeper.rules import describe
from scorekeeper.rules.reading import piles_of
from scorekeeper.web.access import Right
from scorekeeper.web.assets import asset
from scorekeeper.web.language import language, say


def prepare(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.do")
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        lambda text: i18n.translations(language()).gettext(text),
        lambda one, many, count: i18n.translations(language()).ngettext(one, many, count),
        newstyle=True,
    )
    jinja.filters.update(say=say, signed=lambda points: say(Signed(points)))
    jinja.globals.update(
        LANGUAGES=i18n.LANGUAGES,
        Right=Right,
        asset=asset,
        describe=describe,
        language=language,
        limits=limits,
        piles_of=piles_of,
    )
