"""Give each repeat its next night, and clear away those that came to nothing."""

import datetime as dt
from contextlib import suppress
from itertools import chain, pairwise
from uuid import UUID, uuid4, uuid5

from django.db.models import Exists, OuterRef

from ledger.errors import GroupGone
from ledger.models import Import, Night, Occurrence, Repeat
from ledger.nights.repeating.rule import Rule
from ledger.plays import nights
from ledger.store.lock import locked
from ledger.store.withdrawn_nights import untouched

GRACE = dt.timedelta(days=14)
"""For so long an unused night waits for plays that are logged late, or sent late by a phone."""


def keep_repeats() -> None:
    """For the sweep. While no group's evening has changed, it is one query."""
    # Halfway through an archive, a repeat may lack the rows that say which days are skipped.
    importing = Import.objects.filter(group=OuterRef("group"), status__in=Import.BUSY)
    for repeat in Repeat.objects.filter(~Exists(importing)).select_related("group"):
        if repeat.kept_on != nights.evening_now(repeat.group):
            with suppress(GroupGone):
                keep(repeat, clears_away=True)


def keep(repeat: Repeat, clears_away: bool = False) -> None:
    """Afterwards it has a night ahead, unless it has stopped. It makes none in the past.

    Only the sweep clears away, or a request could delete the very night that it is about.
    """
    with locked(repeat.group):
        if not (now := Repeat.objects.filter(pk=repeat.pk).select_related("group").first()):
            return
        evening = nights.evening_now(now.group)
        _plan_ahead(now, evening)
        if clears_away:
            _clear_away(now, evening)
        now.kept_on = evening
        now.save(update_fields=["kept_on"])
        if now.until and not now.occurrences.exists():
            now.delete()


def note(repeat: Repeat, day: dt.date, night: Night | None) -> Occurrence:
    id = uuid5(repeat.uuid, f"occurrence {day}")
    return repeat.occurrences.create(group=repeat.group, uuid=id, day=day, night=night)


def _plan_ahead(repeat: Repeat, evening: dt.date) -> None:
    known = {each.day: each for each in repeat.occurrences.select_related("night")}
    for day, following in pairwise(chain(Rule.of(repeat).days_from(evening), [dt.date.max])):
        night = (known.get(day) or note(repeat, day, _night_on(repeat, day))).night
        # One that has moved beyond the following day does not stand in for that day's.
        if night and night.day and evening < night.day < following:
            return


def _night_on(repeat: Repeat, day: dt.date) -> Night | None:
    """A night that is there already becomes the repeat's. None, if it is another date's."""
    that_day = repeat.group.night_set.filter(day=day)
    night = that_day.filter(place=repeat.place).first()
    if not night:  # plays that were logged while the sweep was off may have made one
        begun = that_day.filter(occurrence=None, locked=False).exclude(plays=None)
        night = (begun.filter(place=None) if repeat.place else begun).first()
        if night and repeat.place:
            nights.change_night(night, place=repeat.place.text)
    if not night:
        plan = {"day": day, "time": repeat.time, "place": repeat.place}
        return repeat.group.night_set.create(uuid=_id_of_night(repeat, day), **plan)
    if Occurrence.objects.filter(night=night).exists():
        return None
    if night.time is None and repeat.time is not None and not night.locked:
        nights.set_time(night, repeat.time)
    return night


def _id_of_night(repeat: Repeat, day: dt.date) -> UUID:
    """The same on every installation, so that a later archive brings no second copy."""
    id = uuid5(repeat.uuid, f"night {day}")
    return uuid4() if repeat.group.night_set.filter(uuid=id).exists() else id


def _clear_away(repeat: Repeat, evening: dt.date) -> None:
    long_past = repeat.group.night_set.filter(occurrence__repeat=repeat, day__lt=evening - GRACE)
    untouched(long_past).delete()
    repeat.occurrences.filter(night=None, day__lt=evening).delete()
