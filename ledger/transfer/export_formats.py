"""The formats that a whole history leaves in, and the one way to write one to disk."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from games.plumbing.drafts import written_whole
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
    with written_whole(path, mode=0o666) as draft, draft.open("r+b") as file:
        FORMATS[format].write(selection, file)
