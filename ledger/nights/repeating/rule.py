"""The days on which a night repeats. They are dates, so no change of the clocks shifts them."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from dateutil.rrule import rrulestr
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from ledger.models import Repeat

Every = Repeat.Every
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
SHORTEST_MONTH = 28


@dataclass(frozen=True)
class Rule:
    every: str
    since: dt.date
    until: dt.date | None = None

    @classmethod
    def of(cls, repeat: Repeat) -> "Rule":
        return cls(repeat.every, repeat.since, repeat.until)

    @property
    def rrule(self) -> str:
        """As iCalendar writes it, without its end."""
        date, weekday = self.since.day, WEEKDAYS[self.since.weekday()]
        match self.every:
            case Every.WEEK:
                return f"FREQ=WEEKLY;BYDAY={weekday}"
            case Every.FORTNIGHT:
                return f"FREQ=WEEKLY;INTERVAL=2;BYDAY={weekday}"
            case Every.NTH_WEEKDAY:
                return f"FREQ=MONTHLY;BYDAY={self._week}{weekday}"
            case Every.LAST_WEEKDAY:
                return f"FREQ=MONTHLY;BYDAY=-1{weekday}"
        if date <= SHORTEST_MONTH:
            return f"FREQ=MONTHLY;BYMONTHDAY={date}"
        if date == 31:
            return "FREQ=MONTHLY;BYMONTHDAY=-1"
        # The latest of these that the month has. The date alone would leave February out.
        dates = ",".join(map(str, range(SHORTEST_MONTH, date + 1)))
        return f"FREQ=MONTHLY;BYMONTHDAY={dates};BYSETPOS=-1"

    def days_from(self, first: dt.date) -> Iterator[dt.date]:
        start, first_moment = (dt.datetime.combine(day, dt.time()) for day in (self.since, first))
        for moment in rrulestr(self.rrule, dtstart=start).xafter(first_moment, inc=True):
            if self.until and moment.date() > self.until:
                return
            yield moment.date()

    def has(self, day: dt.date) -> bool:
        return next(self.days_from(day), None) == day

    @property
    def words(self) -> str:
        match self.every:
            case Every.WEEK:
                words = _("Every %(weekday)s")
            case Every.FORTNIGHT:
                words = _("Every other %(weekday)s")
            case Every.NTH_WEEKDAY:
                words = (
                    _("The first %(weekday)s of each month"),
                    _("The second %(weekday)s of each month"),
                    _("The third %(weekday)s of each month"),
                    _("The fourth %(weekday)s of each month"),
                )[self._week - 1]
            case Every.LAST_WEEKDAY:
                words = _("The last %(weekday)s of each month")
            case _ if self.since.day == 31:
                words = _("The last day of each month")
            case _ if self.since.day > SHORTEST_MONTH:
                words = _("Day %(date)d of each month, or February’s last")
            case _:
                words = _("Day %(date)d of each month")
        return words % {"weekday": date_format(self.since, "l"), "date": self.since.day}

    @property
    def _week(self) -> int:
        return (self.since.day + 6) // 7


def rules_for(day: dt.date) -> list[Rule]:
    """The ways in which a night on this day can repeat."""
    return [Rule(every, day) for every in Every.values if Repeat.can_begin(every, day)]
