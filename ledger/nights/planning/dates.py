"""The nights that have no plays, and moving one of them to another day."""

import datetime as dt
from collections import Counter, defaultdict

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Attendance, Group, Night, Play
from ledger.nights.guests import passes
from ledger.plays import nights
from ledger.plays.attendance import Answer
from ledger.store.lock import changing
from ledger.store.withdrawn_nights import came_to_nothing, has_something_of_its_own


def coming_nights(group: Group) -> list[tuple[Night, dict[str, int]]]:
    """The soonest first, with each answer's count. Tonight is among them until it has a play."""
    planned = _without_plays(group).filter(day__gte=nights.evening_now(group))
    answers = Attendance.objects.filter(night__in=planned).exclude(player__counts_as=None)
    said: dict[int, dict[int, str]] = defaultdict(dict)
    for key, person, answer in answers.values_list("night", "player__counts_as", "answer"):
        said[key][person] = answer
    return [(night, dict(Counter(said[night.pk].values()))) for night in _soonest_first(planned)]


def next_planned(group: Group) -> Night | None:
    return _soonest_first(_without_plays(group).filter(day__gt=nights.evening_now(group))).first()


def _soonest_first(planned: QuerySet[Night]) -> QuerySet[Night]:
    return planned.select_related("place").order_by("day", F("time").asc(nulls_last=True), "pk")


def past_nights_without_plays(group: Group, since: dt.date, before: dt.date) -> list[Night]:
    """The latest first."""
    between = _without_plays(group).filter(day__gte=since, day__lt=before)
    between = between.exclude(came_to_nothing())
    return list(between.filter(day__lt=nights.evening_now(group)).select_related("place"))


def _without_plays(group: Group) -> QuerySet[Night]:
    """One whose plays are all voided, as after undoing an import, needs something of its own."""
    plays = Play.objects.filter(night=OuterRef("pk"))
    return group.night_set.filter(
        ~Exists(plays.exclude(status=Play.Status.VOIDED)),
        ~Exists(plays) | has_something_of_its_own(),
    )


def check_place_is_free(night: Night, day: dt.date | None) -> None:
    """Plays find their night by its day and place, so no two may share both."""
    if night.group.night_set.filter(day=day, place=night.place).exclude(pk=night.pk).exists():
        raise Refusal(_("There is a night on that day and in that place already."))


def move_night(night: Night, day: dt.date) -> None:
    """The answers, the votes and the guests' pass go with it."""
    if day == night.day:
        return
    with changing(night.group):
        if night.plays.exists():
            raise Refusal(_("This night has plays, so it cannot move to another day."))
        check_place_is_free(night, day)
        night.day = day
        night.save(update_fields=["day"])
        if nights.is_ahead(night):
            night.attendance.filter(answer=Answer.HERE).update(answer=Answer.YES)
        if night_pass := passes.pass_of(night):
            night_pass.expires_at = passes.expiry_of(night)
            night_pass.save(update_fields=["expires_at"])
