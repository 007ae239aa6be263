"""Read a play's stored review."""

from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from analytics.models import PlayReview
from analytics.reviews.stale import revision_for
from games.engines.registry import REFEREES
from games.review.parts import Review
from ledger.models import Play

Status = Literal["none", "coming", "ready", "failed"]


class Stored(NamedTuple):
    status: Status
    review: Review | None = None


def is_reviewed(play: Play) -> bool:
    """Never while it is going, when a review would be a hint."""
    now = play.snapshot
    return play.engine in REFEREES and now.result is not None and not now.voided


def review_of(play: Play) -> Stored:
    """An outdated one is never given. Decisions are left out for a group that wants none judged."""
    if not is_reviewed(play):
        return Stored("none")
    current = {"play_version": play.version, "revision": revision_for(play.engine)}
    if not (row := PlayReview.objects.filter(play=play, **current).first()):
        return Stored("coming")
    if not row.body:
        return Stored("failed")
    review = msgspec.json.decode(row.body, type=Review)
    if review.decisions and not play.group.shows_decisions:
        review = replace(review, decisions=(), summary=())
    return Stored("ready", review)
