"""Telling a request that is sent again from a new one, by its key and its content."""

import hashlib
import json

from scorekeeper.message import msg
from scorekeeper.rules.entries import Entry, Kind
from scorekeeper.store.errors import Conflict


def fingerprint_of(*content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def is_retry(earlier: Entry | None, fingerprint: str) -> bool:
    """Whether this request is a resend. `earlier` is the entry stored under its key, if any."""
    if earlier and earlier.fingerprint != fingerprint:
        raise key_taken(earlier)
    return earlier is not None


def key_taken(earlier: Entry) -> Conflict:
    message = msg("This was already sent once, with other content.")
    return Conflict(message, earlier.number if earlier.kind == Kind.HAND else None)
