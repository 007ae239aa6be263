"""A repeating night as an iCalendar file: its rule, and the nights that depart from it."""

import datetime as dt
from collections.abc import Callable
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, Timezone, vRecur

from ledger.models import Night, Occurrence, Repeat
from ledger.nights.planning.calendar_file import USUAL_LENGTH, calendar_of, event_about
from ledger.nights.repeating.rule import Rule
from ledger.plays import nights

ZONE_KNOWN_FOR = dt.timedelta(days=10 * 366)


def repeat_calendar_file(night: Night, url_of: Callable[[str], str]) -> bytes | None:
    """From the repeat's next date on. None for a night that is not one of those to come."""
    evening = nights.evening_now(night.group)
    if not (own := Occurrence.objects.filter(night=night).first()) or night.day is None:
        return None
    repeat, rule = own.repeat, Rule.of(own.repeat)
    if night.day < evening or not rule.has(own.day):
        return None
    first = next(rule.days_from(min(own.day, evening)))
    series = _event(
        repeat, Night(group=night.group, place=repeat.place), first, repeat.time, url_of
    )
    recurrence = vRecur.from_ical(rule.rrule)
    if repeat.until:
        end = _start(repeat, repeat.until, repeat.time)
        recurrence["UNTIL"] = [end.astimezone(dt.UTC) if isinstance(end, dt.datetime) else end]
    series.add("rrule", recurrence)
    events = [series]
    for each in repeat.occurrences.filter(day__gte=first).select_related("night__place"):
        by_the_rule = _start(repeat, each.day, repeat.time)
        if each.night and each.night.day:
            events.append(_event(repeat, each.night, each.night.day, each.night.time, url_of))
            events[-1].add("recurrence-id", by_the_rule)
        else:
            series.add("exdate", by_the_rule)
    return bytes(_with_its_zone(calendar_of(events), first).to_ical())


def _event(
    repeat: Repeat, night: Night, day: dt.date, time: dt.time | None, url_of: Callable[[str], str]
) -> Event:
    page = night.get_absolute_url() if night.pk else repeat.group.get_absolute_url()
    event, start = event_about(night, repeat.uuid, url_of(page)), _start(repeat, day, time)
    event.add("dtstart", start)
    event.add("dtend", start + (nights.ONE_DAY if time is None else USUAL_LENGTH))
    return event


def _start(repeat: Repeat, day: dt.date, time: dt.time | None) -> dt.date:
    """By the group's clock and not in UTC, or the nights would move when the clocks change."""
    return day if time is None else dt.datetime.combine(day, time, ZoneInfo(repeat.group.time_zone))


def _with_its_zone(calendar: Calendar, first: dt.date) -> Calendar:
    for name in calendar.get_used_tzids() - {"UTC"}:
        since, until = first - dt.timedelta(days=366), first + ZONE_KNOWN_FOR
        calendar.subcomponents.insert(
            0, Timezone.from_tzid(name, first_date=since, last_date=until)
        )
    return calendar
