"""Nights: the plays of one evening, in one place."""

import datetime as dt

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import tidy
from ledger.models import Group, Label, Night
from ledger.store.labels import label_for
from ledger.store.lock import changing, locked
from ledger.store.withdrawn_nights import not_withdrawn

DAWN = dt.time(6)
"""Until then, a play belongs to the night that began the day before."""
ONE_DAY = dt.timedelta(days=1)


def evening_of(day: dt.date, time: dt.time | None) -> dt.date:
    """The day on which the night of a play began.

    Exactly midnight stays on its day: other loggers write it when they do not know the time.
    """
    is_late = time is not None and dt.time() < time < DAWN and day != dt.date.min
    return day - ONE_DAY if is_late else day


def evening_now(group: Group) -> dt.date:
    now = group.now()
    return now.date() - ONE_DAY if now.time() < DAWN else now.date()


def tonight(group: Group) -> Night | None:
    return group.night_set.filter(day=evening_now(group)).select_related("place").first()


def is_ahead(night: Night) -> bool:
    """It is planned, and its day has not come."""
    is_later = night.day is not None and night.day > evening_now(night.group)
    return is_later and not night.plays.exists()


def place_named(group: Group, text: str) -> Label | None:
    return label_for(group, Label.Kind.PLACE, text) if tidy(text) else None


def start_night(
    group: Group,
    day: dt.date | None = None,
    place: str | None = None,
    notes: str = "",
    time: dt.time | None = None,
) -> Night:
    """The night of this day and place, which is new unless there is one."""
    if notes or time is not None:
        return plan_night(group, day, place, notes, time)
    with locked(group):
        night = night_of(group, day or evening_now(group), None, place)
        assert night is not None
        return night


def plan_night(
    group: Group,
    day: dt.date | None = None,
    place: str | None = None,
    notes: str = "",
    time: dt.time | None = None,
) -> Night:
    """Like `start_night`, but it leaves every other plan for that day as it is."""
    with locked(group):
        day, label = day or evening_now(group), place_named(group, place or "")
        that_day = group.night_set.filter(day=day)
        night = that_day.filter(place=label).first()
        if not night and time is None and not notes:
            if label is None:
                night = _first_of(that_day)
            elif night := that_day.filter(place=None, locked=False).exclude(plays=None).first():
                change_night(night, place=label.text)  # its plays were logged before the place was
        if not night:
            return group.night_set.create(day=day, place=label, time=time, notes=notes)
        if _differ(night.time, time) or _differ(night.notes or None, notes or None):
            raise Refusal(
                _("That day has a night already. Name another place, or change it on its own page.")
            )
        if notes:
            change_night(night, notes=notes)
        if time is not None:
            set_time(night, time)
        return night


def _differ(planned: object, asked: object) -> bool:
    return None not in (planned, asked) and planned != asked


def night_of(
    group: Group, day: dt.date | None, time: dt.time | None, place: str | None
) -> Night | None:
    """Like `night_for`, but for people: no place means wherever that day's night was, and
    naming a place gives it to a night that had none."""
    nights = group.night_set
    that_day = nights.filter(day=evening_of(day, time)) if day else nights.none()
    label = place_named(group, place or "")
    if label is None:
        return _first_of(that_day) or night_for(group, day, time, None)
    if not that_day.filter(place=label).exists() and (night := that_day.filter(place=None).first()):
        change_night(night, place=label.text)
    return night_for(group, day, time, label)


def _first_of(that_day: QuerySet[Night]) -> Night | None:
    """An import that was undone does not say where people played."""
    night = that_day.first()
    return not_withdrawn(that_day).first() if night and night.place_id else night


def night_for(
    group: Group, day: dt.date | None, time: dt.time | None, place: Label | None
) -> Night | None:
    """The night that a play of this day, time and place belongs to. Call it under the lock."""
    if day is None and place is None:
        return None
    where = {"day": day and evening_of(day, time), "place": place}
    return group.night_set.filter(**where).first() or group.night_set.create(**where)


def spans(night: Night, day: dt.date | None, time: dt.time | None) -> bool:
    if day and night.day and time and time < DAWN and day - night.day == ONE_DAY:
        return True
    return day == night.day


def change_night(night: Night, place: str | None = None, notes: str | None = None) -> None:
    with changing(night.group):
        if place is not None:
            night.place = place_named(night.group, place)
        if notes is not None:
            night.notes = notes.strip()
        night.save(update_fields=["place", "notes"])


def set_time(night: Night, time: dt.time | None) -> None:
    with changing(night.group):
        night.time = time
        night.save(update_fields=["time"])


def delete_night(night: Night) -> None:
    with locked(night.group):
        if night.plays.exists():
            raise Refusal(_("This night has plays; move or purge them first."))
        if night.photos.exists():
            raise Refusal(_("This night has photos; remove them first."))
        night.delete()
