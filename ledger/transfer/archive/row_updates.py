"""Bring an archive's record into its row, unless the group has changed that row itself."""

import datetime as dt
from contextlib import suppress

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import RestrictedError

from games.engines.errors import Refusal
from ledger.models import ArchiveStep
from ledger.transfer.archive.row_records import Arrival, Record, Row, Table, Unfit, digest_of

CANNOT_STORE = (Unfit, Refusal, IntegrityError)


def follow(arrival: Arrival, table: Table, record: Record, exported_at: dt.datetime) -> str:
    """Gives "added", "changed", "kept" where something here stood against it, or else nothing."""
    group, key, theirs = arrival.group, table.key_of(record), digest_of(record)
    row = table.find(group, key)
    last = group.archivestep_set.filter(table=table.name, key=key).last()
    before = None if row is None else table.dump(row)
    if before is None:
        if last and not table.lasting:  # it has been deleted here
            return ""
    elif last is None:
        if before == record or not table.adopts(arrival, row):
            return ""
    elif not last.undone and (theirs == last.theirs or exported_at < last.exported_at):
        return ""
    elif digest_of(before) != last.ours:
        return "" if before == record or theirs == last.theirs else "kept"
    try:
        with transaction.atomic():
            if row is None:
                row = table.add(arrival, record)
            else:
                table.change(arrival, row, record)
    except CANNOT_STORE:
        return "kept"
    is_new = before is None or bool(last and last.undone)
    arrival.job.archive_steps.create(
        group=group,
        table=table.name,
        key=key,
        exported_at=exported_at,
        theirs=theirs,
        ours=digest_of(table.dump(row)),
        before="" if is_new else msgspec.json.encode(before).decode(),
    )
    return "added" if is_new else "changed"


def take_back(arrival: Arrival, table: Table, step: ArchiveStep) -> None:
    """A row that the group has changed since stays as it is."""
    row = table.find(arrival.group, step.key)
    is_untouched = row is not None and digest_of(table.dump(row)) == step.ours
    if is_untouched:
        with suppress(*CANNOT_STORE, RestrictedError), transaction.atomic():
            _go_back(arrival, table, step, row)
    if row is not None and row.pk and not step.before:
        # The row is still there, and importing the archive again must know it for its own.
        step.undone = True
        step.ours = digest_of(table.dump(row)) if is_untouched else step.ours
        step.save()
    else:
        step.delete()


def _go_back(arrival: Arrival, table: Table, step: ArchiveStep, row: Row) -> None:
    if step.before:
        table.change(arrival, row, table.read(msgspec.json.decode(step.before)))
    elif table.lasting:
        table.withdraw(arrival.job, row)
    else:
        table.remove(row)
