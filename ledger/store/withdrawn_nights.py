"""Nights that hold nothing but the voided plays of an import that was undone.

Those plays still name them, so their rows stay. They are in no list until someone uses them.
"""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from ledger.models import Actor, Attendance, Cup, Event, Night, NightPass, Photo, Play, Season


def has_something_of_its_own() -> Q:
    """Beside plays. For a query of nights."""
    return Q(time__isnull=False) | ~Q(notes="") | Q(locked=True) | is_referred_to()


def is_referred_to() -> Q:
    """By an answer, a photo, a pass for guests, a cup or a season."""
    tables = (
        *(Attendance, Photo, NightPass, Cup),
        *(Season.chosen_nights.through, Season.skipped_nights.through),
    )
    rows = (Exists(table._default_manager.filter(night=OuterRef("pk"))) for table in tables)
    return Q(*rows, _connector=Q.OR)


def nights_in_use(nights: QuerySet[Night]) -> QuerySet[Night]:
    plays = Play.objects.filter(night=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    voided_by_an_import = Event.objects.filter(
        play__night=OuterRef("pk"), number=F("play__version"), actor__kind=Actor.Kind.IMPORT
    )
    return nights.filter(Exists(plays) | ~Exists(voided_by_an_import) | has_something_of_its_own())
