"""A whole club as one JSON file, which `docs/exporting.md` describes."""

from scorekeeper.exchange.archive.checking import CheckedClub, check_archive
from scorekeeper.exchange.archive.format import is_archive
from scorekeeper.exchange.archive.restoring import RestoredBefore, restore_archive, restore_club
from scorekeeper.exchange.archive.writing import write_archive

__all__ = [
    "CheckedClub",
    "RestoredBefore",
    "check_archive",
    "is_archive",
    "restore_archive",
    "restore_club",
    "write_archive",
]
