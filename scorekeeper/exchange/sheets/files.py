"""From a file's bytes to its grids, and any warnings about how it was read."""

from pathlib import PurePath

from scorekeeper import limits
from scorekeeper.exchange.sheets.decoding import decode
from scorekeeper.exchange.sheets.delimited import read_delimited
from scorekeeper.exchange.sheets.found import refusal
from scorekeeper.exchange.sheets.grid import Grid
from scorekeeper.exchange.sheets.workbook import read_workbook
from scorekeeper.message import Message, msg

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".doc", ".docx")


def read_grids(name: str, data: bytes, encoding: str | None) -> tuple[list[Grid], list[Message]]:
    if len(data) > limits.UPLOAD_BYTES:
        size = limits.UPLOAD_BYTES // 1024**2
        raise refusal(msg("The file is larger than %(size)s MB.", size=size))
    suffix = PurePath(name).suffix.lower()
    if suffix in _OTHER_FORMATS:
        message = msg("%(kind)s files cannot be read. Save it as CSV or XLSX.", kind=suffix)
        raise refusal(message)
    if data.startswith(_OLD_EXCEL):
        message = msg(
            "This is an old .xls file, or has a password. Save it as CSV or XLSX, without one."
        )
        raise refusal(message)
    if data.startswith(_ZIP):
        return read_workbook(data), []
    return [read_delimited(decode(data, encoding))], []
