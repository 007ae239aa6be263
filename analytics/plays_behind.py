"""Find the plays behind a figure, from the facts that the figure was counted from."""

from typing import Any
from uuid import UUID

from django.db.models import Q

from analytics.models import Contest, SeatFact
from analytics.seasons.challenges import plays_toward
from analytics.sums.definitions.seats import ABOVE, BELOW, DECIDED, RIVALS, TEAMMATES
from analytics.sums.tally import COMPETITIVE
from ledger.models import Challenge
from ledger.store.directory import Directory
from ledger.web.play_filters import Counted, Plays

KINDS = {
    Counted.PLAYS: Q(),
    Counted.COMPETITIVE: Q(fact__contest=Contest.COMPETITIVE),
    Counted.COOPERATIVE: Q(fact__contest=Contest.COOPERATIVE),
    Counted.TIMED: Q(fact__minutes__isnull=False),
    Counted.FORECAST: Q(fact__scored=True),
}
PAIRINGS = {
    "opponents": DECIDED & RIVALS & (ABOVE | BELOW),
    "teammates": COMPETITIVE & TEAMMATES,
}


def plays_behind(plays: Plays, name: str, chosen: dict[str, Any]) -> Plays:
    """Applies one of a `ListFilter`'s chosen filters."""
    if name == "challenge":
        return _of_challenge(plays, chosen[name], chosen.get("game"))
    if name in PAIRINGS:
        one, other = chosen[name].split(",")
        # One call of `filter`, so that every condition is about the same seat of the other player.
        seats = SeatFact.objects.filter(
            PAIRINGS[name], player__counts_as__uuid=one, fact__seats__player__counts_as__uuid=other
        )
        return plays.filter(pk__in=seats.values("fact"))
    return plays.filter(KINDS[chosen[name]], fact__counted=True)


def _of_challenge(plays: Plays, id: UUID, game: UUID | None) -> Plays:
    # An installation may hold a group twice, and so two challenges of one id.
    alike = Challenge.objects.filter(uuid=id).prefetch_related("group", "listed__game")
    keys = [key for each in alike for key in plays_toward(each, Directory(each.group), bool(game))]
    return plays.filter(pk__in=keys)
