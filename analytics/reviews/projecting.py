"""Make plays' reviews and store them. Safe at any time, and in any number of processes."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

import msgspec
from django.db import InterfaceError, OperationalError

from analytics.models import MistakeSum, PlayReview, SeatReview
from analytics.reviews.job import Failed, Interrupted, Job, do
from analytics.reviews.precedents import digest_of, precedents_of
from analytics.reviews.stale import forget, revision_for, survey, waiting_plays
from analytics.reviews.stored import is_reviewed
from games.engines.play_file import FORMAT, PlayFile
from games.review.parts import Review
from ledger.errors import GroupGone
from ledger.events.codec import Unreadable
from ledger.models import Group, Play
from ledger.store.history import read_history
from ledger.store.lock import locked

logger = logging.getLogger(__name__)


def keep_reviews(group: Group) -> None:
    """Bring all of a group's reviews up to date, in this process."""
    survey(Group.objects.get(pk=group.pk))
    for key in list(waiting_plays().filter(group=group).values_list("pk", flat=True)):
        if play := waiting_plays().filter(pk=key).first():  # a worker may be at it too
            keep_review(play)


def rebuild_reviews(group: Group) -> None:
    """Each stays on show until the new one replaces it."""
    survey(Group.objects.get(pk=group.pk))
    for play in list(group.play_set.exclude(review=None).only("pk")):
        keep_review(play)
    keep_reviews(group)


def keep_review(play: Play, doing: Callable[[Job], bytes] = do) -> None:
    """Of the play as it now stands. If it changes meanwhile, nothing is stored."""
    if not (now := Play.objects.select_related("group").filter(pk=play.pk).first()):
        return
    with suppress(GroupGone):
        if is_reviewed(now):
            _make(now, doing)
        else:
            forget(now.group, [now.pk])


def _make(play: Play, doing: Callable[[Job], bytes]) -> None:
    precedents = precedents_of(play)
    row = PlayReview(
        play=play,
        group_id=play.group_id,
        play_version=play.version,
        revision=revision_for(play.engine),
        precedents=digest_of(precedents),
    )
    try:
        body = doing(_job(play, precedents))
        _store(row, body.decode(), msgspec.json.decode(body, type=Review))
    except (OperationalError, InterfaceError, Interrupted, GroupGone):
        raise
    except Failed as failure:
        if _store(row, "", None):
            logger.error("Play %s could not be reviewed.\n%s", play.uuid, failure)
    except Exception:  # one damaged play or one faulty reviewer must block nothing else
        if _store(row, "", None):
            logger.exception("Play %s could not be reviewed.", play.uuid)


def _job(play: Play, precedents: list[Play]) -> Job:
    now, earlier = play.snapshot, []
    for each in precedents:
        with suppress(Unreadable):
            earlier.append(_precedent(each.pk, each.version, each.head))
    is_decided = now.result is not None and now.result.ending in ("decided", "drawn")
    return Job(_as_file(play), now.winners if is_decided else None, earlier)


@lru_cache(maxsize=128)
def _precedent(key: int, version: int, head: str) -> PlayFile:
    """One play after another draws on nearly the same ones. A head stands for all its events."""
    return _as_file(Play(pk=key, version=version, head=head))


def _as_file(play: Play) -> PlayFile:
    """Without names, and without replaying it."""
    history = read_history(play)
    engine, now = history.engine, history.record.snapshot
    assert engine
    assert now.referee
    return PlayFile(
        format=FORMAT,
        game=now.referee.engine,
        revision=engine.revision,
        options=now.referee.options,
        seats=[""] * len(now.seats),
        order=list(now.turn_order),
        moves=[
            each.move
            if each.revision == engine.revision
            else engine.upgrade(each.move, each.revision)
            for each in history.record.moves
        ],
    )


def _store(row: PlayReview, body: str, review: Review | None) -> bool:
    """The review is made by now, so the lock is held only to write."""
    play = row.play
    row.body, row.comeback = body, review.comeback.chance if review and review.comeback else None
    seats = list(_seats(row, review)) if review else []
    with locked(play.group):
        now = Play.objects.filter(pk=play.pk, version=play.version).first()
        if not now or digest_of(precedents_of(now)) != row.precedents:
            return False
        PlayReview.objects.filter(pk=play.pk).only("pk").delete()
        row.save(force_insert=True)
        SeatReview.objects.bulk_create(seat for seat, _ in seats)
        MistakeSum.objects.bulk_create(kind for _, kinds in seats for kind in kinds)
    return True


def _seats(row: PlayReview, review: Review) -> Iterator[tuple[SeatReview, list[MistakeSum]]]:
    if not (review.chances or review.luck or review.decisions):
        return
    seats = row.play.snapshot.seats
    named = row.play.group.player_set.filter(
        uuid__in=[each.player for each in seats if each.player]
    )
    players = dict(named.order_by().values_list("uuid", "pk"))
    for each in seats:
        decisions = [made for made in review.decisions if made.seat == each.number]
        mistakes = defaultdict(list)
        for made in filter(review.is_mistake, decisions):
            mistakes[made.kind].append(made.cost)
        seat = SeatReview(
            review=row,
            fact_id=row.play_id,
            player_id=players[each.player] if each.player else None,
            number=each.number,
            unit=review.unit,
            decisions=len(decisions),
            cost=sum(made.cost for made in decisions),
            mistakes=sum(map(len, mistakes.values())),
            luck=review.luck[each.number] if review.luck else None,
            comeback=row.comeback if _came_back(review, each.number) else None,
        )
        yield (
            seat,
            [MistakeSum(seat=seat, kind=k, count=len(c), cost=sum(c)) for k, c in mistakes.items()],
        )


def _came_back(review: Review, seat: int) -> bool:
    """The review names one seat. Winners who stood as low at that move came back with it."""
    if not (low := review.comeback) or seat not in (review.winners or ()):
        return False
    then = review.chances[low.move] if review.chances else None
    return then is not None and then[seat] == low.chance
