"""What an empty search box offers, all from the group's own plays."""

from dataclasses import dataclass

from django.db.models import Count, QuerySet
from django.utils.formats import date_format

from ledger.models import Label, Play
from ledger.plays.summary import summarize
from ledger.store.directory import Directory

MOST = 8
"""Of each kind."""
LATELY = 1000
"""Labels are counted in so many of the last plays."""


@dataclass(frozen=True)
class Suggestions:
    """Texts to search for; of the labels, the most used first."""

    examples: list[str]
    tags: list[str]
    places: list[str]
    roles: list[str]


def suggestions(plays: QuerySet[Play], directory: Directory) -> Suggestions:
    plays = plays.exclude(status=Play.Status.VOIDED)
    lately = Play.objects.filter(pk__in=plays.values("pk")[:LATELY])
    return Suggestions(
        examples=_examples(latest, directory) if (latest := plays.first()) else [],
        tags=_most_used(lately.filter(labels__kind=Label.Kind.TAG), "labels__text"),
        places=_most_used(lately.filter(night__place__isnull=False), "night__place__text"),
        roles=_most_used(lately.filter(labels__kind=Label.Kind.ROLE), "labels__text"),
    )


def _examples(latest: Play, directory: Directory) -> list[str]:
    """They show that words narrow, and that a date is understood."""
    play = summarize(latest, directory)
    names = [seat.occupant.name for seat in play.by_place if seat.occupant.player]
    month = [date_format(play.day, "F Y")] if play.day else []
    return [" ".join([play.game.name, *names[:1]]), *month]


def _most_used(plays: QuerySet[Play], text: str) -> list[str]:
    uses = plays.values_list(text).annotate(uses=Count("pk")).order_by("-uses", text)
    return [text for text, _uses in uses if not text.isdigit()][:MOST]
