"""The kinds of file that a report can become, and what each is called."""

import unicodedata
from enum import StrEnum
from typing import BinaryIO, Literal

from scorekeeper.exchange.reports import csv, text
from scorekeeper.exchange.reports.model import Report
from scorekeeper.i18n import say
from scorekeeper.message import msg

PaperSize = Literal["a4", "letter"]
PAPERS: tuple[PaperSize, ...] = ("a4", "letter")

_LONGEST_STEM = 100  # Bytes. File systems allow 255, and a browser may add to the name.


class Format(StrEnum):
    PDF = "pdf"
    XLSX = "xlsx"
    CSV = "csv"
    TIDY = "tidy"
    TEXT = "txt"

    @property
    def suffix(self) -> str:
        return "csv" if self == Format.TIDY else self.value


def write_report(report: Report, kind: Format, out: BinaryIO, paper: PaperSize = "a4") -> None:
    """The large libraries load on first use, so that a server that only keeps score is small."""
    match kind:
        case Format.PDF:
            from scorekeeper.exchange.reports import pdf

            pdf.write(report, out, paper)
        case Format.XLSX:
            from scorekeeper.exchange.reports import xlsx

            xlsx.write(report, out)
        case Format.CSV:
            csv.write(report, out)
        case Format.TIDY:
            csv.write_tidy(report, out)
        case Format.TEXT:
            text.write(report, out)


def file_name(report: Report, kind: Format) -> str:
    """What and when, such as rummy-to-500-anne-ben-2026-03-05.pdf."""
    names = [] if report.standings else [side.name for side in next(report.games()).sides]
    tables = [table.title for table in report.standings[:1]]
    parts = [
        stem(" ".join([report.title, *names])),
        *map(stem, tables),
        report.day.isoformat() if report.day else "",
        stem(say(msg("tidy"), report.language)) if kind == Format.TIDY else "",
    ]
    return f"{'-'.join(filter(None, parts))}.{kind.suffix}"


def stem(words: str) -> str:
    """Only letters and digits, of any script, which are safe in headers and on any disk."""
    plain = unicodedata.normalize("NFKC", words.replace("’", "")).lower()
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return "-".join(kept.encode()[:_LONGEST_STEM].decode(errors="ignore").split())
