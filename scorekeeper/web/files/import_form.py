"""The import form. It carries its files from step to step, so the server keeps nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from flask import request

from scorekeeper import limits
from scorekeeper.exchange.archive import is_archive
from scorekeeper.exchange.incoming import at
from scorekeeper.exchange.sheets.found import Choices, Found, ShownTable, Undecided, Unreadable
from scorekeeper.exchange.sheets.reader import read_sheets
from scorekeeper.message import msg
from scorekeeper.problems import Problem, Refused, error
from scorekeeper.store.retries import fingerprint_of
from scorekeeper.values import excerpt, name_key, read_name
from scorekeeper.web.errors import too_large
from scorekeeper.web.files.import_choices import choices_for
from scorekeeper.web.files.packing import allow_packed_files, pack, unpack

MOST_FILES = 100
PASTED = "pasted"


@dataclass(frozen=True)
class Source:
    """A file or the pasted text, and how reading it went. Its fields begin with `prefix`."""

    prefix: str
    name: str
    data: bytes
    choices: Choices = Choices()  # noqa: RUF009 (it is frozen)
    tables: Sequence[ShownTable] = ()
    found: Found | None = None
    question: Undecided | None = None
    problems: Sequence[Problem] = ()

    @property
    def packed(self) -> str:
        return pack(self.data)

    @property
    def asks_about_columns(self) -> bool:
        return self.question is not None and self.question.choice in ("columns", "sides")


def allow_uploads() -> None:
    allow_packed_files()
    request.max_form_parts = 50_000  # Each column of each file has its fields.


def sources() -> list[Source]:
    found: list[Source] = []
    room = limits.UPLOAD_BYTES
    for source in _sent():
        room -= len(source.data)
        if room < 0:
            raise Refused(error("files", too_large()))
        if len(found) == MOST_FILES:
            message = msg("Import at most %(limit)s files at a time.", limit=MOST_FILES)
            raise Refused(error("files", message))
        if is_archive(source.data):
            message = msg("This is an archive of games and players. It is restored, not imported.")
            raise Refused(error("archive", at(source.name, message)))
        found.append(source)
    if not found:
        raise Refused(error("files", msg("Choose a file, or paste some scores.")))
    return [_read(source) for source in found]


def _sent() -> Iterator[Source]:
    form = request.form
    for number, file in enumerate(filter(None, request.files.getlist("files"))):
        yield Source(str(number), _file_name(file.filename or ""), file.read())
    for prefix in map(str, range(MOST_FILES)):
        if f"{prefix}.data" in form and form.get("leave_out") != prefix:
            name = _file_name(form.get(f"{prefix}.name", ""))
            yield Source(prefix, name, unpack(form[f"{prefix}.data"]))
    if form.get(PASTED, "").strip():
        yield Source(PASTED, "", form[PASTED].encode())


def _file_name(given: str) -> str:
    """A long one keeps its ending, which tells the kind of file and often which year."""
    return excerpt(given if len(given) <= 40 else f"{given[:20]}…{given[-19:]}")


def _read(source: Source) -> Source:
    source = replace(source, choices=choices_for(source.prefix))
    try:
        found = read_sheets(source.name, source.data, source.choices)
    except Undecided as question:
        return replace(source, question=question, tables=question.tables)
    except Unreadable as refused:
        located = [replace(p, message=at(source.name, p.message)) for p in refused.problems]
        return replace(source, problems=located, tables=refused.tables)
    return replace(source, found=found, tables=found.tables)


def name_fields(read: Sequence[Source]) -> dict[str, str]:
    """Each player in the files, under the field that says who in the club they are."""
    games = (game for source in read if source.found for game in source.found.games)
    fields: dict[str, str] = {}
    for name in dict.fromkeys(name for game in games for name in game.players):
        fields.setdefault(f"name.{fingerprint_of(name_key(name))}", name)
    return fields


def renamed(fields: Mapping[str, str]) -> dict[str, str]:
    return {
        name_key(name): read_name(request.form[field], field)
        for field, name in fields.items()
        if request.form.get(field, "").strip()
    }
