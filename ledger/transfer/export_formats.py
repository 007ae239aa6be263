"""The formats that a whole history leaves in, and the one way to write one to disk."""

from collections.abc import Callable
from dataclasses import dataclass
from os import fsync
from pathlib import Path
from typing import IO
from uuid import uuid4

from games.plumbing import busy_files
from ledger.transfer.archive.writing import write_archive
from ledger.transfer.exporting import bgstats, spreadsheets
from ledger.transfer.exporting.selection import Selection


@dataclass(frozen=True)
class Format:
    suffix: str
    media_type: str
    write: Callable[[Selection, IO[bytes]], None]


WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "archive": Format(".tabletally.zip", "application/zip", write_archive),
    "bgstats": Format(".json", "application/json", bgstats.write_export),
    "csv": Format(".csv", "text/csv; charset=utf-8", spreadsheets.write_csv),
    "xlsx": Format(".xlsx", WORKBOOK, spreadsheets.write_xlsx),
}


def write_whole(selection: Selection, format: str, path: Path) -> None:
    """The file is written beside its place and then renamed, so it is never there in part."""
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("x+b") as file:
            FORMATS[format].write(selection, file)
            file.flush()
            fsync(file.fileno())
        busy_files.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
