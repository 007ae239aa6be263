"""Bring a group's projections up to date. The task, the sweep and the commands all call this."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from django.conf import settings
from django.db.models import CharField, F, Q, QuerySet, Value
from django.db.models.functions import Concat

from analytics.models import (
    PROJECTOR,
    GroupTotals,
    MoveFact,
    PlayFact,
)
from analytics.projection.facts import Projection, project
from analytics.projection.feats_store import forget_feats, keep_feats
from analytics.projection.rating_walk import carry_notes_over
from analytics.projection.running_store import keep_running
from analytics.projection.settling import settle, unsettle
from analytics.projection.writing import Overtaken
from games.engines.registry import REFEREES
from games.plumbing.bulk import insert_all, plan_anew
from games.plumbing.chunks import chunks
from games.plumbing.file_turns import file_turn
from games.plumbing.right_of_way import give_way
from ledger.errors import GroupGone
from ledger.models import Group, Label, Play
from ledger.store.directory import Directory
from ledger.store.lock import changing, locked
from ledger.store.pieces import in_pieces

CHUNK = 200
PLAYS, OUTDATED = 20, 500
"""So many plays' facts are stored in one piece, and so many are marked as outdated."""
ATTEMPTS = 3
PATIENCE_SECONDS = 300
FILING = Concat(
    "game", Value(" "), "night__day", Value(" "), "night__place", output_field=CharField()
)


def revisions() -> str:
    """Names the code that projections come from."""
    return " ".join([str(PROJECTOR), *(f"{s}:{e.revision}" for s, e in sorted(REFEREES.items()))])


def stale_groups() -> QuerySet[Group]:
    return Group.objects.exclude(
        totals__counter__gte=F("statistics_counter"), totals__revisions=revisions()
    )


def is_catching_up(group: Group) -> bool:
    return stale_groups().filter(pk=group.pk).exists()


def stale_plays(group: Group) -> QuerySet[Play]:
    revised = [Q(engine=s) & ~Q(fact__engine_revision=e.revision) for s, e in REFEREES.items()]
    outdated = ~Q(fact__play_version=F("version")) | ~Q(fact__projector=PROJECTOR)
    removed = ~Q(engine__in=REFEREES) & ~Q(fact__engine_revision=0)
    moved = ~Q(fact__filed_under=FILING)
    reasons = Q(fact=None), outdated, moved, removed, *revised
    return group.play_set.filter(Q(*reasons, _connector=Q.OR))


def refresh(group_id: int, running: bool = True) -> None:
    """Safe to run at any time, any number of times, in any number of processes.

    The `running` figures only save pages time, so they can be left to a later refresh.
    """
    for _ in range(ATTEMPTS):  # after which the group is still stale, and the sweep has it
        # The counter is read first: whatever lands after this line leaves the group stale.
        if not (group := stale_groups().filter(pk=group_id).first()):
            return
        with suppress(GroupGone, Overtaken):
            _refresh(group, running)
            return


def rebuild(group: Group) -> None:
    """The old projections stay on show until new ones replace them. The sweep would finish it."""
    with turn_at(group.pk):
        keys = list(PlayFact.objects.filter(group=group).values_list("pk", flat=True))
        for some in in_pieces(keys, OUTDATED):
            with changing(group):
                PlayFact.objects.filter(pk__in=some).update(projector=0)
        with changing(group):  # so that a refresh that is halfway cannot leave it looking fresh
            unsettle(group, [""])
            forget_feats(group)
        refresh(group.pk)


def turn_at(group_id: int) -> AbstractContextManager[None]:
    """Two processes that refresh one group would do all twice, and overtake each other."""
    return file_turn(Path(settings.HOME, "refreshing", f"{group_id}.lock"), PATIENCE_SECONDS)


def _refresh(group: Group, running: bool) -> None:
    with locked(group):
        GroupTotals.objects.get_or_create(group=group, defaults={"counter": -1})
    keys = list(stale_plays(group).order_by().values_list("pk", flat=True))
    for chunk in chunks(keys, CHUNK):
        plays = list(group.play_set.filter(pk__in=chunk).order_by().annotate(filing=FILING))
        roles = group.label_set.filter(kind=Label.Kind.ROLE).order_by().values_list("uuid", "pk")
        named = dict([*group.player_set.values_list("uuid", "pk"), *roles])
        directory = Directory(group)
        projections = []
        for play in plays:
            give_way()
            projections.append(project(play, named, directory))
            projections[-1].play.filed_under = play.filing
        plan_anew()
        for some in in_pieces(projections, PLAYS):
            _store(group, some)
    settle(group)
    if running:
        keep_running(group)
    keep_feats(group)
    with locked(group):
        # Unless another refresh has stored facts since, and has yet to walk them.
        totals = GroupTotals.objects.filter(group=group, counter__lte=group.counter)
        totals.exclude(walked="").update(counter=group.counter, revisions=revisions())


def _store(group: Group, projections: Sequence[Projection]) -> None:
    """Replaying is done by now, so the lock is held only to write."""
    with locked(group):
        keys = [each.play.pk for each in projections]
        # A play may have been purged or changed meanwhile, or a faster refresh may have done it.
        wanted = stale_plays(group).filter(pk__in=keys).order_by()
        sources = set(wanted.values_list("pk", "version", FILING))
        current = [
            each
            for each in projections
            if (each.play.pk, each.play.play_version, each.play.filed_under) in sources
        ]
        old = PlayFact.objects.filter(pk__in=[each.play.pk for each in current])
        gone = old.filter(counted=True).values_list("played", flat=True)
        unsettle(group, [*gone, *(each.play.played for each in current if each.play.counted)])
        seats = [seat for each in current for seat in each.seats]
        carry_notes_over([each.play for each in current], seats)
        old.delete()
        roles = [role for each in current for role in each.roles]
        insert_all([each.play for each in current])
        insert_all(seats, with_keys=bool(roles))
        insert_all(roles)
        insert_all([side for each in current for side in each.sides])
        MoveFact.objects.bulk_create(move for each in current for move in each.moves)
