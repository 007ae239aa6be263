"""Make a night repeat, change or skip the nights that follow it, and stop."""

import datetime as dt
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any
from uuid import uuid4

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Night, Occurrence, Repeat
from ledger.nights.planning.dates import check_place_is_free
from ledger.nights.repeating.rule import Rule
from ledger.nights.repeating.upkeep import keep, note
from ledger.plays import nights
from ledger.store.lock import locked
from ledger.store.withdrawn_nights import untouched

DATES_SHOWN = 4
PLAN = {"time", "place"}
FURTHEST_SKIP = dt.timedelta(days=2 * 366)


@dataclass(frozen=True)
class NextDate:
    day: dt.date
    """By the rule."""
    night: Night | None
    is_skipped: bool


def repeat_of(night: Night) -> Repeat | None:
    """Unless it has stopped. It makes no query after `select_related("occurrence__repeat")`."""
    occurrence: Occurrence | None = getattr(night, "occurrence", None)
    return occurrence.repeat if occurrence and not occurrence.repeat.until else None


def next_dates(repeat: Repeat) -> list[NextDate]:
    evening = nights.evening_now(repeat.group)
    known = repeat.occurrences.filter(day__gte=evening).select_related("night")
    made = {each.day: each.night for each in known}
    days = islice(Rule.of(repeat).days_from(evening), DATES_SHOWN)
    return [NextDate(day, made.get(day), day in made and not made[day]) for day in days]


def repeat_night(night: Night, every: str) -> Repeat:
    """From this night's day on. A repeat that it is in already keeps its time and place."""
    with locked(night.group, step=1):  # a calendar follows the group's counter
        own = _occurrence_of(night)
        if own and not own.repeat.until and own.repeat.every == every:
            return own.repeat
        return _begin(night, every)


def change_following(night: Night, fields: Collection[str]) -> None:
    """The later nights take this one's `day` as their pattern, its `time`, or its `place`.

    One that has begun, is locked, or was given a time or a place of its own keeps it.
    """
    with locked(night.group, step=1):
        own = _running(night)
        repeat = own.repeat
        for field in sorted(PLAN & {*fields}):
            before, now = getattr(repeat, field), getattr(night, field)
            later = night.group.night_set.filter(occurrence__in=_after(own), **{field: before})
            for each in later.filter(locked=False, plays=None):
                setattr(each, field, now)
                if field == "place":
                    check_place_is_free(each, each.day)
                each.save(update_fields=[field])
            setattr(repeat, field, now)
            repeat.save(update_fields=[field])
        if "day" in fields and night.day != own.day:
            _begin(night, repeat.every)


def stop_repeating(night: Night) -> None:
    """This night is the last. A later one stays only if somebody has added something to it."""
    with locked(night.group, step=1):
        if not (own := _occurrence_of(night)) or own.repeat.until:
            return
        _let_go(_after(own))
        own.repeat.until = max(own.day, nights.evening_now(night.group) - nights.ONE_DAY)
        own.repeat.save(update_fields=["until"])


def skip(night: Night, day: dt.date, skipped: bool = True) -> None:
    """Leave out a day of this night's repeat or, with False, have it after all."""
    with locked(night.group, step=1):
        repeat, evening = _running(night).repeat, nights.evening_now(night.group)
        furthest = max(evening, repeat.since) + FURTHEST_SKIP
        if not (evening <= day <= furthest and Rule.of(repeat).has(day)):
            raise Refusal(_("That is not one of this night’s dates in the next two years."))
        known = repeat.occurrences.filter(day=day).first()
        if skipped and not known:
            note(repeat, day, None)
        elif skipped and known and known.night:
            if not (empty := untouched(Night.objects.filter(pk=known.night.pk))):
                raise Refusal(_("That night has something on it. Skip it on its own page."))
            empty.delete()
        elif not skipped and known and not known.night:
            taken = Occurrence.objects.filter(night__day=day, night__place=repeat.place)
            if taken.filter(group=night.group).exists():
                raise Refusal(_("There is a night on that day and in that place already."))
            known.delete()
        keep(repeat)


def remove_night(night: Night) -> None:
    """A repeat's night is skipped: it does not come back, and the next one appears."""
    with locked(night.group, step=1):
        own = _occurrence_of(night)
        nights.delete_night(night)
        if own:
            keep(own.repeat)


def follow_change(night: Night, change: Mapping[str, Any]) -> None:
    """Under the lock, once the night itself has taken a change that the API was sent."""
    given = change.keys() & {"day", "time", "place"}
    if change.get("following") and (repeat_of(night) or not change.get("repeats")):
        # A new way to repeat begins from the new day anyway, which may not suit the old way.
        is_new_way = "repeats" in change and change["repeats"] != _running(night).repeat.every
        change_following(night, given - {"day"} if is_new_way and given else given or PLAN)
    if every := change.get("repeats"):
        repeat_night(night, every)
    elif "repeats" in change:
        stop_repeating(night)
    if own := _occurrence_of(night):  # after a move, it may need another night
        keep(own.repeat)


def _begin(night: Night, every: str) -> Repeat:
    if night.day is None or not Repeat.can_begin(every, night.day):
        raise Refusal(_("A night on that day cannot repeat in that way. Choose another way."))
    group = night.group
    if own := _occurrence_of(night):
        repeat = own.repeat
        own.delete()
        _let_go(_after(own) | repeat.occurrences.filter(day__gte=night.day))
        if repeat.until:
            repeat.time, repeat.place = night.time, night.place
    else:
        # With the night's id, its entry in a calendar becomes that of the whole repeat.
        id = uuid4() if group.repeat_set.filter(uuid=night.uuid).exists() else night.uuid
        repeat = Repeat(group=group, uuid=id, time=night.time, place=night.place)
    repeat.every, repeat.since, repeat.until = every, night.day, None
    repeat.save()
    note(repeat, night.day, night)
    keep(repeat)
    return repeat


def _after(own: Occurrence) -> QuerySet[Occurrence]:
    """Those that are still to come."""
    evening = nights.evening_now(own.repeat.group)
    return own.repeat.occurrences.filter(day__gt=own.day, day__gte=evening)


def _let_go(occurrences: QuerySet[Occurrence]) -> None:
    gone = Occurrence.objects.filter(pk__in=list(occurrences.values_list("pk", flat=True)))
    untouched(Night.objects.filter(occurrence__in=gone)).delete()
    gone.delete()


def _occurrence_of(night: Night) -> Occurrence | None:
    return Occurrence.objects.filter(night=night).select_related("repeat__group").first()


def _running(night: Night) -> Occurrence:
    if not (own := _occurrence_of(night)) or own.repeat.until:
        raise Refusal(_("This night does not repeat."))
    return own
