"""A whole club as one JSON file, which `docs/archive.md` describes."""

from scorekeeper.exchange.archive.reading import is_archive
from scorekeeper.exchange.archive.restoring import restore_archive
from scorekeeper.exchange.archive.writing import write_archive

__all__ = ["is_archive", "restore_archive", "write_archive"]
