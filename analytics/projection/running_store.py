"""Keep the running figures of years, seasons and challenges up with the settled plays."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec import Raw

from analytics.models import PROJECTOR, Settled, SettledSums
from analytics.projection.writing import Writer
from analytics.sums.running import PREFIX, Kept, Running, carried_on, in_use, merges_in, subject_of
from analytics.sums.scope import Scope
from ledger.models import Group

SOURCES: list[Callable[[Group], Iterable[Running[Any]]]] = []
"""What a group has of them. The features are on higher floors, so `apps` lends these."""


def keep_running(group: Group) -> None:
    """For the refresh, once the plays are settled. Raises `Overtaken`."""
    settled = Settled.objects.filter(group=group, projector=PROJECTOR)
    if not (line := settled.values_list("line", flat=True).first()):
        return
    wanted, rows = _wanted(group), in_use(group).filter(subject__startswith=PREFIX)
    if _lines(dict(rows.values_list("subject", "sums"))) == dict.fromkeys(wanted, line):
        return
    writer = Writer(group)
    if not settled.filter(line=line).exists():
        return
    stored = dict(rows.values_list("subject", "sums"))
    lines, stretch = _lines(stored), Scope(group, through=line)
    states = {
        name: msgspec.json.encode(carried_on(each, stored.get(name), stretch))
        for name, each in wanted.items()
        if lines.get(name) != line
    }
    still = _wanted(group).keys()  # rules may have changed while their plays were read
    writer.delete(rows.exclude(subject__in=still), 1)
    for name in states.keys() & still:
        kept = msgspec.json.encode(Kept(line, Raw(states[name])))
        with writer.piece():
            SettledSums.objects.update_or_create({"sums": kept}, settled_id=group.pk, subject=name)


def _wanted(group: Group) -> dict[str, Running[Any]]:
    merges = merges_in(group)
    return {subject_of(each, merges): each for source in SOURCES for each in source(group)}


def _lines(stored: dict[str, Any]) -> dict[str, str]:
    return {name: msgspec.json.decode(kept, type=Kept).line for name, kept in stored.items()}
