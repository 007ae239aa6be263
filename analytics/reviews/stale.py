"""Find the plays that wait for a review.

After a group has changed, a survey throws its outdated reviews away. What is left to do is then
the finished plays without one.
"""

import datetime as dt
from collections.abc import Iterable
from contextlib import suppress

from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from analytics.models import PlayReview, ReviewSurvey
from analytics.reviews.precedents import with_other_precedents
from games.engines.registry import REFEREES
from games.plumbing.chunks import chunks
from games.review.making import revision_of
from ledger.errors import GroupGone
from ledger.models import Event, Group, Play
from ledger.store.lock import locked

CHUNK = 100
"""So many reviews are deleted at a time, so that a live table never waits long for the lock."""
JUST_NOW = dt.timedelta(minutes=10)


def revision_for(engine: str) -> str:
    """Empty without the engine, or where its reviewer cannot be imported."""
    try:
        return revision_of(REFEREES[engine])
    except Exception:  # it is logged with each play that it fails
        return ""


def waiting_plays() -> QuerySet[Play]:
    return Play.objects.filter(status=Play.Status.FINISHED, engine__in=REFEREES, review=None)


def unsurveyed_groups() -> QuerySet[Group]:
    known = ReviewSurvey.objects.values_list("revisions", flat=True).distinct()
    outdated = [
        text for text in known if text != _revisions(each.split(":")[0] for each in text.split())
    ]
    changed = Q(survey=None) | ~Q(survey__counter=F("statistics_counter"))
    return Group.objects.filter(changed | Q(survey__revisions__in=outdated))


def agenda(most: int) -> list[tuple[Play, bool]]:
    """What to review next, of all groups, and whether each has just ended or changed.

    Those come first, the latest of them first; and then the others, from the last played.
    """
    for group in unsurveyed_groups():
        with suppress(GroupGone):
            survey(group)
    if not (
        surveys := dict(ReviewSurvey.objects.filter(is_done=False).values_list("pk", "counter"))
    ):
        return []
    waiting = waiting_plays().filter(group__survey__is_done=False)
    busy = set(waiting.order_by().values_list("group", flat=True).distinct())
    for key in surveys.keys() - busy:
        ReviewSurvey.objects.filter(pk=key, counter=surveys[key]).update(is_done=True)
    if not busy:
        return []
    last = Event.objects.filter(play=OuterRef("pk"), number=OuterRef("version")).order_by()
    lately = last.filter(recorded_at__gt=timezone.now() - JUST_NOW).values("recorded_at")
    plays = waiting.annotate(changed=Subquery(lately)).only("pk")
    ordered = plays.order_by(F("changed").desc(nulls_last=True), "-played", "-pk")
    return [(play, play.changed is not None) for play in ordered[:most]]


def survey(group: Group) -> None:
    """`group` was read before this began, so whatever lands meanwhile leaves it unsurveyed."""
    finished = group.play_set.filter(status=Play.Status.FINISHED).order_by()
    engines = sorted(finished.filter(engine__gt="").values_list("engine", flat=True).distinct())
    installed = [each for each in engines if each in REFEREES]
    reviews = PlayReview.objects.filter(group=group)
    revised = [Q(play__engine=each) & ~Q(revision=revision_for(each)) for each in installed]
    gone = ~Q(play__status=Play.Status.FINISHED) | ~Q(play__engine__in=installed)
    reasons = Q(gone, ~Q(play_version=F("play__version")), *revised, _connector=Q.OR)
    outdated = set(reviews.filter(reasons).values_list("pk", flat=True))
    outdated.update(key for each in installed for key in with_other_precedents(finished, each))
    forget(group, outdated)
    found = {"counter": group.statistics_counter, "revisions": _revisions(engines)}
    with locked(group):
        ReviewSurvey.objects.update_or_create(group=group, defaults=found | {"is_done": False})


def forget(group: Group, plays: Iterable[int]) -> None:
    for keys in chunks(list(plays), CHUNK):
        with locked(group):
            PlayReview.objects.filter(pk__in=keys).only("pk").delete()
            ReviewSurvey.objects.filter(group=group).delete()  # in case this is cut short


def _revisions(engines: Iterable[str]) -> str:
    """Only of engines that are played, since a reviewer is slow to import."""
    return " ".join(f"{each}:{revision_for(each)}" for each in engines)
