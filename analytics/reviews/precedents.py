"""The earlier plays that a review draws on: the group's latest counted ones of the same game."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from django.db.models import Q, QuerySet

from games.engines.registry import REFEREES
from games.engines.reviewing import reviewer_of
from ledger.models import Play

COUNTED = Q(excluded=False)


def wanted_by(engine: str) -> int:
    try:
        return reviewer_of(REFEREES[engine]).precedents
    except Exception:  # a reviewer that cannot be imported fails, and is logged, with each play
        return 0


def precedents_of(play: Play) -> list[Play]:
    """The latest last."""
    earlier = Q(played__lt=play.played) | Q(played=play.played, uuid__lt=play.uuid)
    alike = Play.objects.filter(game=play.game_id, engine=play.engine, status=Play.Status.FINISHED)
    latest = alike.filter(earlier, COUNTED).order_by("-played", "-uuid").only("version", "head")
    return list(latest[: wanted_by(play.engine)])[::-1]


def digest_of(precedents: Iterable[Play]) -> str:
    return _digest(_name(play.pk, play.version) for play in precedents)


def with_other_precedents(finished: QuerySet[Play], engine: str) -> Iterator[int]:
    """The keys of the plays whose review drew on anything but what `precedents_of` now gives."""
    if not (wanted := wanted_by(engine)):
        return
    latest: dict[int, deque[bytes]] = defaultdict(lambda: deque(maxlen=wanted))
    plays = finished.filter(engine=engine).annotate(counts=COUNTED).order_by("played", "uuid")
    rows = plays.values_list("pk", "version", "game", "counts", "review__precedents")
    for key, version, game, counts, used in rows:
        if used is not None and used != _digest(latest[game]):
            yield key
        if counts:
            latest[game].append(_name(key, version))


def _name(key: int, version: int) -> bytes:
    return b"%d.%d" % (key, version)


def _digest(names: Iterable[bytes]) -> str:
    return blake2b(b" ".join(names), digest_size=8).hexdigest()
