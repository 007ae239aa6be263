"""A night as an iCalendar file."""

import datetime as dt
import re
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from games.engines.errors import Refusal
from ledger.models import Night
from ledger.plays.nights import ONE_DAY

USUAL_LENGTH = dt.timedelta(hours=4)
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def calendar_file(night: Night, url: str) -> bytes:
    """Without a time it takes the whole day. Its id stays, so adding it again updates it."""
    if night.day is None or not dt.MINYEAR < night.day.year < dt.MAXYEAR:
        raise Refusal(_("This night has no day to put in a calendar."))
    group, event = night.group, event_about(night, night.uuid, url)
    if night.time:
        # In UTC, which every calendar reads alike without a definition of the zone.
        start = dt.datetime.combine(night.day, night.time, ZoneInfo(group.time_zone))
        event.add("dtstart", start.astimezone(dt.UTC))
        event.add("dtend", start.astimezone(dt.UTC) + USUAL_LENGTH)
    else:
        event.add("dtstart", night.day)
        event.add("dtend", night.day + ONE_DAY)
    return bytes(calendar_of([event]).to_ical())


def event_about(night: Night, id: UUID, url: str) -> Event:
    """All but when it is."""
    group, event = night.group, Event()
    event.add("uid", f"{id}@{group.uuid}")
    event.add("dtstamp", timezone.now())
    event.add("sequence", group.counter)
    event.add("summary", _text(_("Game night: %(group)s") % {"group": group.name}))
    if night.place:
        event.add("location", _text(night.place.text))
    event.add("description", _text(f"{night.notes}\n\n{url}".strip()))
    event.add("url", url)
    return event


def calendar_of(events: list[Event]) -> Calendar:
    calendar = Calendar()
    calendar.add("prodid", "-//Tabletally//Nights//EN")
    calendar.add("version", "2.0")
    for event in events:
        calendar.add_component(event)
    return calendar


def _text(typed: str) -> str:
    """The format allows no control character but the tab and an escaped line feed."""
    return CONTROL_CHARACTERS.sub("", typed)
