"""The administrator's status page. It names only the groups that its reader belongs to."""

import datetime as dt
import sqlite3
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from analytics.projection.refresh import stale_groups
from analytics.reviews.stale import waiting_plays
from games.catalog.entries import engines_without_a_game
from games.engines.registry import PACKAGES, PROBLEMS
from ledger.marks import Mark
from ledger.models import Account, Event, Group, Membership, Play
from ledger.plays.verify import unreplayable

SHOWN = 50
LIVE_PLAYS_REPLAYED = 200
MISSED_BEATS = 4
OLD_BACKUP = dt.timedelta(days=7)
WAL_RESET_FIXED = (3, 51, 3)
WAL_RESET_ALSO_FIXED = ((3, 50, 7), (3, 44, 6))


@dataclass(frozen=True)
class Behind:
    group: Group
    is_mine: bool
    since: dt.datetime | None


@require_safe
def status_page(request: HttpRequest) -> HttpResponse:
    if not (isinstance(request.user, Account) and request.user.is_superuser):
        raise PermissionDenied
    now, seen, backed_up = timezone.now(), Mark.WORKER.time(), Mark.BACKUP.time()
    silence = dt.timedelta(seconds=MISSED_BEATS * settings.SWEEP_SECONDS)
    behind, failed = groups_behind(request.user), failed_plays(request.user)
    unreviewed = _named_for(request.user, Play.objects.filter(review__body=""))
    context: dict[str, Any] = {
        "title": _("Status of this site"),
        "worker_seen": seen,
        "worker_is_alive": bool(seen and now - seen < silence),
        "swept": Mark.SWEEP.time(),
        "behind": behind[:SHOWN],
        "behind_count": len(behind),
        "failed": failed[:SHOWN],
        "failed_count": failed.count(),
        "reviews_waiting": waiting_plays().count(),
        "unreviewed": unreviewed[:SHOWN],
        "unreviewed_count": unreviewed.count(),
        "packages": {slug: each.source for slug, each in PACKAGES.items() if each.source},
        "package_problems": PROBLEMS,
        "unused_engines": engines_without_a_game(),
        "backed_up": backed_up,
        "backup_is_recent": bool(backed_up and now - backed_up < OLD_BACKUP),
        "backup_file": Mark.BACKUP.note(),
        "old_sqlite": sqlite3.sqlite_version if has_wal_reset_bug() else None,
    }
    return render(request, "admin/status.html", admin.site.each_context(request) | context)


def groups_behind(reader: Account) -> list[Behind]:
    """The longest wait first.

    It began with the first event that the statistics lack, but not before a sweep last left
    nothing undone: an archive's events keep their old times, and a merge has no event.
    """
    counted_up_to = Coalesce(OuterRef("totals__counter"), -1)
    waiting = Event.objects.filter(group=OuterRef("pk"), position__gt=counted_up_to)
    groups = stale_groups().annotate(
        first=Subquery(waiting.order_by("position").values("recorded_at")[:1]),
        is_mine=_belongs(reader, "pk"),
    )
    caught_up, now = Mark.CAUGHT_UP.time(), timezone.now()
    found = [
        Behind(group, group.is_mine, max(filter(None, (group.first, caught_up)), default=None))
        for group in groups.order_by("pk")
    ]
    return sorted(found, key=lambda each: each.since or now)


def failed_plays(reader: Account) -> QuerySet[Play]:
    """The statistics replay only the plays that have ended, so the latest others are tried now."""
    live = Play.objects.filter(status=Play.Status.GOING).order_by("-pk")
    failed = unreplayable(list(live.values_list("pk", flat=True)[:LIVE_PLAYS_REPLAYED]))
    return _named_for(reader, Play.objects.filter(Q(fact__replay_failed=True) | Q(pk__in=failed)))


def has_wal_reset_bug() -> bool:
    version = sqlite3.sqlite_version_info
    is_patched = any(version[:2] == fix[:2] and version >= fix for fix in WAL_RESET_ALSO_FIXED)
    return connection.vendor == "sqlite" and version < WAL_RESET_FIXED and not is_patched


def _named_for(reader: Account, plays: QuerySet[Play]) -> QuerySet[Play]:
    plays = plays.select_related("group", "game__game")
    return plays.annotate(is_mine=_belongs(reader, "group")).order_by("-pk")


def _belongs(reader: Account, group: str) -> Exists:
    return Exists(Membership.objects.filter(account=reader, group=OuterRef(group)))
