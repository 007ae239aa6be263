"""Bring a group's projections up to date. The task, the sweep and the commands all call this."""

from contextlib import suppress

import msgspec
from django.db.models import F, Q, QuerySet

from analytics.counts.overview import count_overview
from analytics.counts.scope import Scope
from analytics.models import GroupTotals, MoveFact, PlayFact, RoleFact, SeatFact
from analytics.projecting import PROJECTOR, Projection, project
from games.engines.registry import ENGINES
from ledger.errors import GroupGone
from ledger.models import Group, Label, Play
from ledger.store.lock import changing, locked

CHUNK = 200


def revisions() -> str:
    """Names the code that projections come from."""
    return " ".join([str(PROJECTOR), *(f"{s}:{e.revision}" for s, e in sorted(ENGINES.items()))])


def stale_groups() -> QuerySet[Group]:
    return Group.objects.exclude(totals__counter=F("counter"), totals__revisions=revisions())


def is_catching_up(group: Group) -> bool:
    return stale_groups().filter(pk=group.pk).exists()


def stale_plays(group: Group) -> QuerySet[Play]:
    revised = [Q(engine=slug) & ~Q(fact__engine_revision=e.revision) for slug, e in ENGINES.items()]
    outdated = ~Q(fact__play_version=F("version")) | ~Q(fact__projector=PROJECTOR)
    return group.play_set.filter(Q(Q(fact=None), outdated, *revised, _connector=Q.OR))


def refresh(group_id: int) -> None:
    """Safe to run at any time, any number of times, in any number of processes."""
    # The counter is read first: whatever lands after this line leaves the group stale.
    if not (group := stale_groups().filter(pk=group_id).first()):
        return
    keys = list(stale_plays(group).order_by().values_list("pk", flat=True))
    with suppress(GroupGone):
        for start in range(0, len(keys), CHUNK):
            plays = list(group.play_set.filter(pk__in=keys[start : start + CHUNK]))
            roles = group.label_set.filter(kind=Label.Kind.ROLE).values_list("uuid", "pk")
            named = dict([*group.player_set.values_list("uuid", "pk"), *roles])
            _store(group, [project(play, named) for play in plays])
        _store_totals(group)


def rebuild(group: Group) -> None:
    with changing(group):  # so that a refresh that is halfway cannot leave the group looking fresh
        GroupTotals.objects.filter(group=group).delete()
        PlayFact.objects.filter(group=group).delete()
    refresh(group.pk)


def _store(group: Group, projections: list[Projection]) -> None:
    """Replaying is done by now, so the lock is held only to write."""
    with locked(group):
        plays = group.play_set.filter(pk__in=[each.play.pk for each in projections])
        # A play may have been purged meanwhile, or a faster refresh may have stored newer facts.
        stored = dict(plays.values_list("pk", "fact__play_version"))
        current = [
            each
            for each in projections
            if each.play.pk in stored and (stored[each.play.pk] or 0) <= each.play.play_version
        ]
        PlayFact.objects.filter(pk__in=[each.play.pk for each in current]).delete()
        PlayFact.objects.bulk_create(each.play for each in current)
        SeatFact.objects.bulk_create(seat for each in current for seat in each.seats)
        RoleFact.objects.bulk_create(role for each in current for role in each.roles)
        MoveFact.objects.bulk_create(move for each in current for move in each.moves)


def _store_totals(group: Group) -> None:
    overview = msgspec.json.encode(count_overview(Scope(group))).decode()
    with locked(group):
        if not GroupTotals.objects.filter(group=group, counter__gt=group.counter).exists():
            GroupTotals(
                group=group, counter=group.counter, revisions=revisions(), overview_json=overview
            ).save()
