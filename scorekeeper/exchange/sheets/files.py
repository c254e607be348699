"""From a file's bytes to its grids, and any warnings about how it was read."""

import codecs
import math
import re
from contextlib import suppress
from pathlib import PurePath

from charset_normalizer import from_bytes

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
_BINARIES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"SQLite format")
_CONTROL = re.compile(r"[\x00-\x08]")
_JSON_OR_MARKUP = re.compile(r'\s*(?:\{|\[\s*[\[\]{"]|<[?!]|<(?:html|table)|<\w+>\s*<)', re.I)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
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
    suffix = PurePath(name).suffix.lower()
    if suffix in _OTHER_FORMATS:
        message = msg("%(kind)s files cannot be read. Save it as CSV or XLSX.", kind=suffix)
        raise Unreadable(message)
    if data.startswith(_OLD_EXCEL):
        raise Unreadable(msg("This is an old .xls file, or is locked. Save it as CSV or XLSX."))
    if data.startswith(_BINARIES):
        raise Unreadable(NOT_A_SHEET)
    if data.startswith(_ZIP):
        return read_workbook(data), []
    # One encoding is named for all the files, so a file's own mark counts for more.
    named = None if data.startswith(_MARKS) else encoding
    text, warnings = (_decode_as(data, named), []) if named else _decode(data)
    # Files that were joined end to end have a mark at the start of each part.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise Unreadable(NOT_A_SHEET)
    if _JSON_OR_MARKUP.match(text):
        raise Unreadable(_OTHER_APP)
    return [read_delimited(text, Tally(len(data)))], warnings


def _decode(data: bytes) -> tuple[str, list[Message]]:
    """Names and numbers are too little prose to judge by, so the first encoding that fits wins.

    Only the byte order of UTF-16 without a mark, which is full of zeros, is judged on a sample.
    """
    wide = b"\0" in data[:400].rstrip(b"\0")
    unmarked = ["utf_16_le", "utf_16_be"] if wide else ["utf_8", "cp1252"]
    best = from_bytes(
        data,
        cp_isolation=["utf_16", "utf_32", *unmarked],
        steps=1,
        chunk_size=512 if wide else 1,
        threshold=math.inf,
    ).best()
    if best is None:
        message = msg("Some letters in the file come out wrong. Which encoding was it saved in?")
        raise Undecided("encoding", message)
    return str(best), [_READ_AS_WINDOWS] if best.encoding == "cp1252" else []


def _decode_as(data: bytes, encoding: str) -> str:
    with suppress(LookupError, ValueError):
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding)
    question = msg("The file cannot be read as “%(encoding)s”. Which encoding was it saved in?")
    raise Undecided("encoding", question.filled(encoding=excerpt(encoding)))
