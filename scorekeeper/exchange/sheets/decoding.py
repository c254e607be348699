"""From bytes to text. Guessers are mostly wrong on short files, so the order is fixed."""

import codecs
import re

from scorekeeper.exchange.sheets.found import Undecided, refusal
from scorekeeper.message import msg
from scorekeeper.values import excerpt

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7"}
_BINARY = re.compile(r"[\x00-\x08]")
# What Mac, DOS, Central European and Cyrillic letters become when they are read as Windows-1252.
_GARBLED = re.compile(r"[a-z][ŒŠŽ]|[A-Za-z][†„”™‚£³¹¿¯][A-Za-z]|[£¯][a-z]{2}|[À-ÿ]{4}|jš")


def decode(data: bytes, encoding: str | None) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    known = marked or encoding or _unmarked_utf16(data)
    text = _decode_as(data, known) if known else _decode_western(data)
    text = text.rstrip("\x00\x1a")
    if _BINARY.search(text):
        raise refusal(msg("This is not a score sheet that can be read. Save it as CSV or XLSX."))
    # Files that were joined end to end have a mark at the start of each part.
    return text.replace("\ufeff", "")


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) * 4 <= len(data[:400]):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding)
    except (LookupError, ValueError):
        pass
    message = msg(
        "The file cannot be read as “%(encoding)s”. Which encoding was it saved in?",
        encoding=excerpt(encoding),
    )
    raise Undecided("encoding", message)


def _decode_western(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    if not _BINARY.search(text) and ("\ufffd" in text or _GARBLED.search(text)):
        message = msg("Some letters in the file come out wrong. Which encoding was it saved in?")
        raise Undecided("encoding", message)
    return text
