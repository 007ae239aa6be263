"""The files of an archive. What has been written once must open for ever."""

import datetime as dt
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from games.engines.errors import Malformed

FORMAT, VERSION = "tabletally-archive", 3
"""Raise the version for any new file, field or choice: an older reader would lose it."""

MANIFEST, CONTENTS = "tabletally-archive.json", "contents.json"
PLAYS, LEFT_OUT = "plays.jsonl", "left-out.jsonl"

Instant = Annotated[dt.datetime, Meta(tz=True)]


class Edition(Struct):
    """All that every version's manifest is sure to have."""

    format: str
    version: int


class Manifest(Edition):
    exported_at: Instant
    group: UUID
    name: str


class LeftOutPlay(Struct):
    id: UUID
    game: str
    day: dt.date | None
    reason: str


class Fault(Exception):
    """What is wrong with a record. The reader adds where it is."""


class Damaged(Malformed):
    def __init__(self, where: str, fault: object) -> None:
        reason = _("The archive is damaged (%(where)s): %(fault)s.")
        super().__init__(reason % {"where": where, "fault": str(fault).rstrip(".")})


class TooNew(Malformed):
    def __init__(self, what: str) -> None:
        reason = _("A newer Tabletally wrote this archive (%(what)s); update this one first.")
        super().__init__(reason % {"what": what})


def photo_file(id: UUID) -> str:
    return f"photos/{id}.jpg"


def picture_file(id: UUID) -> str:
    return f"pictures/{id}.jpg"


def in_utc(moment: dt.datetime) -> dt.datetime:
    """Near the ends of the calendar, a time cannot be put into every zone."""
    if not 1 < moment.year < 9999:
        raise Fault(_("a time is out of range"))
    return moment.astimezone(dt.UTC)
