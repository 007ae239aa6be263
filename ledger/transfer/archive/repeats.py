"""The repeats in an archive."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from ledger.models import Group, Repeat
from ledger.store.withdrawn_nights import untouched
from ledger.transfer.archive.layout import Fault
from ledger.transfer.archive.row_records import Record, Row, Table


class Repeats(Table):
    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if not Repeat.can_begin(record["every"], record["since"]):
            raise Fault(_("a repeat and its first day do not fit together"))
        return record

    def fill(self, group: Group, row: Row, record: Record) -> None:
        row.kept_on = None  # so the sweep plans its next night
        super().fill(group, row, record)

    def remove(self, row: Row) -> None:
        """With the nights that it has made here since, unless they have been used."""
        untouched(row.group.night_set.filter(occurrence__repeat=row)).delete()
        row.delete()
