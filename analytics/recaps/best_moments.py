"""A night's best moments, from the reviews of its plays."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.db.models import F
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.models import PlayReview
from analytics.recaps.occasion import Highlight, Occasion
from games.display.review_wording import ReviewWording
from games.engines.messages import Message
from games.engines.registry import REFEREES
from games.engines.reviewing import Award
from games.review.making import revision_of
from games.review.parts import Low
from ledger.models import Play
from ledger.store.history import history_of

MOST = 3


class Gist(Struct):
    """The part of a `Review` that is read."""

    headline: Message
    awards: tuple[Award, ...]
    comeback: Low | None


class Moment(NamedTuple):
    weight: float
    kind: str
    emoji: str
    text: Message
    seats: tuple[int, ...]


def best_moments(occasion: Occasion) -> Iterator[Highlight]:
    """One of a play at most, so that a long game cannot fill the page."""
    rows = PlayReview.objects.filter(
        play__in=occasion.scope.plays.values("pk"), play_version=F("play__version")
    )
    found: list[tuple[Moment, Play]] = []
    for row in rows.exclude(body="").select_related("play__game").order_by("play__played", "pk"):
        engine = REFEREES.get(row.play.engine)
        if engine and row.revision == revision_of(engine):
            moments = _moments(msgspec.json.decode(row.body, type=Gist))
            own = [each for each in moments if _is_about(occasion, row.play, each.seats)]
            found += [(max(own, key=lambda each: each.weight), row.play)] if own else []
    for moment, play in sorted(found, key=lambda each: -each[0].weight)[:MOST]:
        words = ReviewWording.like(occasion.directory.wording(history_of(play)))
        game = occasion.directory.games[play.game.uuid]
        text = _("%(game)s: %(moment)s") % {"game": game.name, "moment": words.text(moment.text)}
        yield Highlight(moment.kind, moment.emoji, text, play.uuid, game=game.uuid)


def _moments(gist: Gist) -> Iterator[Moment]:
    """The headline tells of a comeback. One from a tenth weighs as much as a rare award."""
    if low := gist.comeback:
        yield Moment(1 - 2 * low.chance, "comeback", "🎢", gist.headline, (low.seat,))
    for award in gist.awards:
        yield Moment(award.weight, "award", "🏅", award.text, award.seats)


def _is_about(occasion: Occasion, play: Play, seats: tuple[int, ...]) -> bool:
    named: list[UUID] = [s.player for s in play.snapshot.seats if s.player and s.number in seats]
    return not occasion.player or occasion.player in map(occasion.directory.players.get, named)
