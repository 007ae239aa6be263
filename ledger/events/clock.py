"""A play's clock. It goes by the server's time, since a phone's may be wrong."""

import datetime as dt
from collections.abc import Iterable
from typing import NamedTuple

from ledger.events import schema as ev


class Clock(NamedTuple):
    seconds: int
    running: bool

    @property
    def minutes(self) -> int:
        return max(round(self.seconds / 60), 1)

    def __str__(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        return (
            f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
            if minutes >= 60
            else f"{minutes}:{seconds:02}"
        )


def read_clock(events: Iterable[tuple[ev.Body, dt.datetime]], now: dt.datetime) -> Clock | None:
    """From the events that count. It stands still while the play has a result or is voided."""
    used, is_on, is_over, is_voided = False, False, False, False
    total, since = dt.timedelta(), now
    for body, moment in events:
        if is_on and not (is_over or is_voided):
            total += max(moment - since, dt.timedelta())
        since = moment
        match body:
            case ev.ClockSet(running):
                used, is_on = True, running
            case ev.ResultAgreed() | ev.Reopened():
                is_over = isinstance(body, ev.ResultAgreed)
            case ev.Voided() | ev.Restored():
                is_voided = isinstance(body, ev.Voided)
    running = is_on and not (is_over or is_voided)
    if running:
        total += max(now - since, dt.timedelta())
    return Clock(int(total.total_seconds()), running) if used else None
