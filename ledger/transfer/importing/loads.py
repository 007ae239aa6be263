"""What a format gives the pipeline, which then stages, previews, resumes and undoes its files."""

import datetime as dt
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from ledger.models import Group, Import
from ledger.store.pieces import is_quiet
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.limits import MAX_FILE_BYTES
from ledger.transfer.formats.questions import Question, Reading
from ledger.transfer.formats.upload import Upload
from ledger.transfer.importing.known_plays import KnownPlays
from ledger.transfer.importing.preview_rows import Match, ShownPlay
from ledger.transfer.importing.preview_tallies import Tallies
from ledger.transfer.importing.report import Report

CHUNK_SECONDS = 0.15
QUIET_CHUNKS = 6
"""While no table is live, so many are committed as one, which is faster."""

T = TypeVar("T")


@dataclass(frozen=True)
class Preview:
    report: Report
    first_day: dt.date | None = None
    last_day: dt.date | None = None
    new_players: list[str] = field(default_factory=list)
    known_players: list[str] = field(default_factory=list)
    new_games: list[str] = field(default_factory=list)
    players: list[Match] = field(default_factory=list)
    """Empty where the user cannot match names, as with `games`."""
    games: list[Match] = field(default_factory=list)
    first_plays: list[ShownPlay] = field(default_factory=list)
    lookalikes: int = 0
    reading: Reading | None = None
    tallies: Tallies | None = None
    tastes_of: str = ""
    """The name of the player whose ratings and marks the file has."""
    asks_whose_tastes: bool = False
    """It has some, and does not say whose they are."""


class Rehearsal:
    """Files previewed one after another, as if each had been imported."""

    def __init__(self, group: Group | None, asks_the_catalog: bool = False) -> None:
        """None stands for a group that does not exist yet, whose games only the catalog knows."""
        self.asks_the_catalog = asks_the_catalog
        self.group, self.known = group, KnownPlays(group)


class Load(ABC):
    """A file that has been read and checked whole."""

    total: int
    """What `Import.done` counts up to."""
    reading: Reading | None = None

    @property
    def questions(self) -> list[Question]:
        """It cannot be started before they are answered."""
        return self.reading.questions if self.reading else []

    def prepare(self, job: Import) -> None:  # noqa: B027
        """Slow reading that `save_chunk` needs, done before the lock is taken."""

    @abstractmethod
    def preview(self, rehearsal: Rehearsal) -> Preview:
        """It only reads, so it never holds up a live table."""

    def tallies(self, group: Group | None) -> Tallies | None:
        """The preview's. A format may have a quicker way to them."""
        return self.preview(Rehearsal(group)).tallies

    @abstractmethod
    def save_chunk(self, job: Import, report: Report) -> bool:
        """Carry on from `job.done`, raise it, and say whether that was the last of the file.

        It runs under the group's lock, in a transaction that also stores `job.done` and the
        report. Another process may have saved the chunk before. A `Refusal` stops the import.
        """


@dataclass(frozen=True)
class Format:
    name: str
    """Stored on the import, so it never changes."""
    recognises: Callable[[Upload], bool]
    read: Callable[[Upload, Choices], Load]
    """Raises a `Refusal` for a bad file. The upload stays open for as long as the load is used."""
    undo_chunk: Callable[[Import, Report], bool]
    """Like `Load.save_chunk`, but the file is gone by then."""
    max_bytes: int = MAX_FILE_BYTES


def for_one_chunk(items: Iterable[T]) -> Iterator[T]:
    """As many as can be dealt with before a live table would notice the wait; at least one."""
    deadline = time.monotonic() + CHUNK_SECONDS
    latest = deadline + CHUNK_SECONDS * (QUIET_CHUNKS - 1)
    for item in items:
        yield item
        if (now := time.monotonic()) >= deadline:
            if now >= latest or not is_quiet():  # a change is noted before it waits for the lock
                return
            deadline += CHUNK_SECONDS
