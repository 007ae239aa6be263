"""Nights whose rows stay, and which are in no list until someone uses them.

Some hold nothing but the voided plays of an import that was undone, which still name them.
Others were planned by a repeat, and have gone by without a play.
"""

from django.db.models import Exists, F, ForeignObjectRel, OuterRef, Q, QuerySet

from ledger.models import (
    Actor,
    Attendance,
    Cup,
    Event,
    Night,
    NightPass,
    Occurrence,
    Photo,
    Play,
    Season,
    Suggestion,
)


def has_something_of_its_own() -> Q:
    """Beside plays. For a query of nights."""
    return Q(time__isnull=False) | ~Q(notes="") | Q(locked=True) | is_referred_to()


def is_referred_to() -> Q:
    """By an answer, a suggestion, a photo, a pass for guests, a cup or a season."""
    tables = (
        *(Attendance, Photo, NightPass, Suggestion, Cup),
        *(Season.chosen_nights.through, Season.skipped_nights.through),
    )
    rows = (Exists(table._default_manager.filter(night=OuterRef("pk"))) for table in tables)
    return Q(*rows, _connector=Q.OR)


def untouched(among: QuerySet[Night]) -> QuerySet[Night]:
    """Those to which nobody has added anything, so that removing them loses nothing."""
    for relation in Night._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.field.model is not Occurrence:
            rows = relation.field.model._base_manager
            among = among.filter(~Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    return among.filter(notes="", locked=False)


def came_to_nothing() -> Q:
    """A repeat's, gone by with no play, note or photo. The sweep knows the group's evening."""
    past = Occurrence.objects.filter(night=OuterRef("pk"), repeat__kept_on__gt=OuterRef("day"))
    plays = Play.objects.filter(night=OuterRef("pk"))
    photos = Photo.objects.filter(night=OuterRef("pk"))
    return Q(Exists(past), ~Exists(plays), ~Exists(photos), notes="")


def nights_in_use(nights: QuerySet[Night]) -> QuerySet[Night]:
    return not_withdrawn(nights).exclude(came_to_nothing())


def not_withdrawn(nights: QuerySet[Night]) -> QuerySet[Night]:
    plays = Play.objects.filter(night=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    voided_by_an_import = Event.objects.filter(
        play__night=OuterRef("pk"), number=F("play__version"), actor__kind=Actor.Kind.IMPORT
    )
    return nights.filter(Exists(plays) | ~Exists(voided_by_an_import) | has_something_of_its_own())
