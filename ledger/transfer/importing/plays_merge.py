"""Bring a source's changes into a play that the group may have corrected too."""

from typing import Any

from msgspec.structs import replace

from ledger.events.record import Snapshot
from ledger.events.schema import Details

WHEN = ("day", "time", "order", "night")
PARTS = (WHEN, *((name,) for name in Details.__struct_fields__ if name not in WHEN))


def merge(base: Snapshot, ours: Snapshot, theirs: Snapshot) -> tuple[Snapshot, bool]:
    """Take each part that only the source changed. Also says whether any change had to yield."""
    conflict = False

    def pick(names: tuple[str, ...], *versions: Any) -> dict[str, Any]:
        nonlocal conflict
        was, here, there = ({name: getattr(each, name) for name in names} for each in versions)
        conflict |= was != here != there != was
        return there if here == was else here

    details = ours.details
    for part in PARTS:
        details = replace(details, **pick(part, base.details, ours.details, theirs.details))
    versions = (base, ours, theirs)
    if len({frozenset(seat.number for seat in each.seats) for each in versions}) == 1:
        table = pick(("seats",), *versions) | pick(("result",), *versions)
    else:  # a result fits only the seats that it was made for
        table = pick(("seats", "result"), *versions)
    voided = pick(("voided",), *versions)["voided"]
    if voided and not ours.voided and ours != base:  # somebody here cared enough to correct it
        voided, conflict = False, True
    merged = replace(ours, details=details, voided=voided, **table)
    if details.sides != ours.details.sides and _teams(merged) != _teams(theirs):
        # The source's names are for its own teams, which have been changed here.
        return replace(merged, details=replace(details, sides=ours.details.sides)), True
    return merged, conflict


def _teams(now: Snapshot) -> dict[int, int | None]:
    return {seat.number: now.result_of(seat).team for seat in now.seats}
