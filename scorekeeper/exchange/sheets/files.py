"""From a file's bytes to its grids, and any warnings about how it was read."""

import codecs
import re
from contextlib import suppress
from pathlib import PurePath

from scorekeeper import limits
from scorekeeper.exchange.sheets.delimited import read_delimited
from scorekeeper.exchange.sheets.found import Undecided, Unreadable
from scorekeeper.exchange.sheets.grid import NOT_A_SHEET, Grid, Tally
from scorekeeper.exchange.sheets.workbook import read_workbook
from scorekeeper.message import Message, msg
from scorekeeper.values import excerpt

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx")
_CONTROL = re.compile(r"[\x00-\x08]")
_JSON_OR_MARKUP = re.compile(r'\s*(?:\{|\[\s*[\[\]{"]|<[?!]|<(?:html|table)|<\w+>\s*<)', re.I)
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
# Names and numbers are too little prose to tell one code page from another.
_ENCODINGS = ("ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1252", *_MARKED)
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7"}
_OTHER_APP = msg("This is another app’s data. Scorekeeper reads CSV or XLSX, and its own archive.")
_READ_AS_WINDOWS = msg(
    "The file was read as Windows-1252. If letters look wrong, choose where it was saved, "
    "or give the command another --encoding."
)


def read_grids(name: str, data: bytes, encoding: str | None) -> tuple[list[Grid], list[Message]]:
    if len(data) > limits.UPLOAD_BYTES:
        size = limits.UPLOAD_BYTES // 1024**2
        raise Unreadable(msg("The file is larger than %(size)s MB.", size=size))
    if (suffix := PurePath(name).suffix.lower()) in _OTHER_FORMATS:
        raise Unreadable(msg("%(kind)s files cannot be read. Save it as CSV or XLSX.", kind=suffix))
    if data.startswith(_OLD_EXCEL):
        raise Unreadable(msg("This is an old .xls file, or is locked. Save it as CSV or XLSX."))
    if data.startswith(_ZIP):
        return read_workbook(data), []
    # Files that Windows has joined end in Ctrl-Z, and have a mark at the start of each part.
    text, warnings = _decode(data.removesuffix(b"\x1a"), encoding)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0")
    if _CONTROL.search(text):
        raise Unreadable(NOT_A_SHEET)
    if _JSON_OR_MARKUP.match(text):
        raise Unreadable(_OTHER_APP)
    return [read_delimited(text, Tally(len(data)))], warnings


def _decode(data: bytes, named: str | None) -> tuple[str, list[Message]]:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=limits.UPLOAD_BYTES,
        compat_names=False,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
    )
    if found["encoding"] is None and found["confidence"] > 0 and not named:
        raise Unreadable(NOT_A_SHEET)  # It is no text at all, such as a picture or a PDF.
    # One encoding is named for all the files, so a file's own mark counts for more.
    encoding = found["encoding"] if found["encoding"] in _MARKED else named or found["encoding"]
    with suppress(LookupError, ValueError):
        if encoding and codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            is_unsure = encoding == "cp1252" and not named
            return data.decode(encoding), [_READ_AS_WINDOWS] if is_unsure else []
    question = msg("Some letters in the file come out wrong. Which encoding was it saved in?")
    if named:
        question = msg("The file cannot be read as “%(encoding)s”. Which encoding was it saved in?")
    raise Undecided("encoding", question.filled(encoding=excerpt(encoding or "")))
