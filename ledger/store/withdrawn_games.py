"""Games that a group has only from an import that was undone.

Voided plays still name them, so their rows stay. They are in no list until someone uses them.
A `SourceName` of its own marks each, and names the undone import.
"""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Game, GameChange, GameMerge
from ledger.events.schema import Details
from ledger.models import (
    Campaign,
    ChallengeGame,
    Copy,
    Group,
    GroupGame,
    GroupSheet,
    Import,
    Play,
    Season,
    SourceName,
    Suggestion,
    Taste,
)
from ledger.store.private_games import games_of_its_own

MARK = "withdrawn:"
"""How the keys of the marks begin."""


def withdrawn_games(group: Group | None = None) -> QuerySet[SourceName, int]:
    """Their primary keys, in one group or in all."""
    marks = _marks().filter(created_by__group=group) if group else _marks()
    return marks.values_list("game", flat=True)


def games_in_use(group: Group) -> QuerySet[GroupGame]:
    """What the group's lists and pickers show."""
    return group.groupgame_set.exclude(pk__in=withdrawn_games(group))


def withdraw(job: Import, games: QuerySet[GroupGame]) -> None:
    """Of the games that this import added, those that nobody has used or edited since."""
    unused = games.exclude(_is_used(job.group)).order_by()
    marks = [
        SourceName(group=job.group, key=f"{MARK}{id}", game_id=key, created_by=job)
        for key, id in unused.values_list("pk", "uuid")
    ]
    unused.filter(game__listed=True).update(own_name="")
    # Which also takes them off the curators' queue.
    games_of_its_own(job.group).filter(pk__in=unused.values("game")).update(left_private=True)
    SourceName.objects.bulk_create(marks, ignore_conflicts=True)


def bring_back(keys: Collection[int]) -> None:
    """Those of a group's games with these keys that are withdrawn are in use again."""
    marks = dict(_marks().filter(game__in=keys).values_list("pk", "game__game")) if keys else {}
    if not marks:
        return
    SourceName.objects.filter(pk__in=marks).delete()
    games = Game.objects.filter(pk__in=marks.values(), listed=False)
    games.exclude(changes__field="left_private").update(left_private=False)  # a curator's stands


def bring_back_games_of(group: Group, restored: Details) -> None:
    keys = [f"{MARK}{id}" for id in (restored.game, *restored.expansions)]
    named = _marks().filter(group=group, key__in=keys)
    bring_back(list(named.values_list("game", flat=True)))


def keep_for_good(own: GroupGame) -> None:
    """Someone has edited it, so no undo of an import takes it away."""
    bring_back([own.pk])
    own.sources.update(created_by=None)


def _marks() -> QuerySet[SourceName]:
    return SourceName.objects.filter(game__isnull=False, created_by__status=Import.Status.UNDONE)


def _is_used(group: Group) -> Q:
    own, game = OuterRef("pk"), OuterRef("game")
    plays = Play.objects.exclude(status=Play.Status.VOIDED)
    edits = GameChange.objects.filter(game=game, game__listed=False).exclude(field="left_private")
    uses = (
        plays.filter(game=own),
        plays.filter(expansions=own),
        *(rows.objects.filter(game=own) for rows in (Copy, GroupSheet, ChallengeGame)),
        Season.objects.filter(games=own),
        Campaign.objects.filter(game=own, removed=False),
        Taste.objects.filter(game=own).exclude(rating=None, mark=""),
        Suggestion.objects.filter(game=own),
        GameMerge.objects.filter(game=game, undone_at=None),
        group.groupgame_set.filter(game__merged_into=game),
        edits,
    )
    return Q(*map(Exists, uses), _connector=Q.OR)
