"""From bytes to an archive of the right shape, or a message that says where it is wrong."""

import json
import re

import msgspec

from scorekeeper.exchange.archive.format import FORMAT, VERSION, Archive, Heading
from scorekeeper.message import msg
from scorekeeper.problems import Refused, error


def is_archive(data: bytes) -> bool:
    """Whether it is meant as one. No score sheet begins with a brace."""
    return data[:64].decode(json.detect_encoding(data), "ignore").lstrip().startswith("{")


def read_archive(data: bytes) -> Archive:
    try:
        # An editor may have saved it again with a byte-order mark, or as UTF-16.
        encoding = json.detect_encoding(data)
        text = data if encoding == "utf-8" else data.decode(encoding)
        _check_heading(text)
        return msgspec.json.decode(text, type=Archive)
    except msgspec.ValidationError as failure:
        place = re.search(r"at `\$\.?(.*)`$", str(failure))
        raise damaged(place[1] if place else "$") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        message = msg("This is not a whole JSON file. It may have been cut short.")
        raise Refused(error("file", message)) from None


def damaged(place: str, cause: object = None) -> Refused:
    cause = cause or msg("A field is missing, unknown or of the wrong kind.")
    message = msg("The archive is damaged at %(place)s. %(cause)s", place=place[:80], cause=cause)
    return Refused(error("file", message))


def _check_heading(text: bytes | str) -> None:
    try:
        heading = msgspec.json.decode(text, type=Heading)
    except msgspec.ValidationError:
        heading = None
    if heading is None or heading.format != FORMAT or heading.version < 1:
        raise Refused(error("file", msg("This is not a Scorekeeper archive.")))
    if heading.version > VERSION:
        raise Refused(
            error("file", msg("This archive is from a newer Scorekeeper. Upgrade to open it."))
        )
