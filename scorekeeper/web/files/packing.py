"""Carrying an uploaded file to a form's next step. The server keeps nothing in between."""

import base64
import zlib

from flask import abort, request

from scorekeeper import limits


def allow_packed_files() -> None:
    """They are sent as base64 text: a third larger, and under Flask's limits for forms."""
    request.max_content_length = request.max_form_memory_size = limits.UPLOAD_BYTES * 7 // 5


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data, 1)).decode()


def unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed), limits.UPLOAD_BYTES + 1)
    except (ValueError, zlib.error):
        abort(400)
    return data if unpacker.eof else abort(400)
