"""A repeat as its nights' pages show it."""

from typing import Any

from ledger.models import Membership, Night
from ledger.nights.repeating.repeats import next_dates, repeat_of
from ledger.nights.repeating.rule import Rule
from ledger.store.withdrawn_nights import untouched


def repeat_card(night: Night, member: Membership) -> dict[str, Any]:
    """A guest's pass is for one night, so they are shown nothing of the others."""
    if member.guest or not (repeat := repeat_of(night)):
        return {}
    dates = next_dates(repeat)
    made = Night.objects.filter(pk__in=[date.night.pk for date in dates if date.night])
    return {"rule": Rule.of(repeat), "next_dates": dates, "empty_nights": untouched(made)}
