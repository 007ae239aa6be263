"""Keep each game's and player's `picture_key` in step with the pictures and the merges."""

from typing import Any

from django.db.models import F, Q, QuerySet

from ledger.models import Group, GroupGame, Picture, Player


def merged_with(row: GroupGame | Player) -> QuerySet[Any]:
    """The row itself, and all that count as the same game or person."""
    if isinstance(row, Player):
        return Player.objects.filter(group=row.group_id, counts_as__aliases=row.pk)
    survivor = row.game.merged_into_id or row.game_id
    same = Q(game=survivor) | Q(game__merged_into=survivor)
    return GroupGame.objects.filter(same, group=row.group_id)


def pictures_of(row: GroupGame | Player) -> QuerySet[Picture]:
    """With those of the rows merged with it, the one to show first.

    A member's photo comes before a fetched cover, and then the survivor's before the others'.
    """
    pictures, rows = Picture.objects.defer(*Picture.PIXELS), merged_with(row)
    if isinstance(row, Player):
        survivor_first = F("player__merged_into").asc(nulls_first=True)
        return pictures.filter(player__in=rows).order_by(survivor_first, "-pk")
    survivor_first = F("game__game__merged_into").asc(nulls_first=True)
    return pictures.filter(game__in=rows).order_by("fetched", survivor_first, "-pk")


def show_picture(row: GroupGame | Player) -> None:
    """Call it under the group's lock, after any change to the row's pictures or merges."""
    row.picture_key = pictures_of(row).values_list("key", flat=True).first()
    merged_with(row).update(picture_key=row.picture_key)


def follow_games(group: Group, moved: list[GroupGame]) -> None:
    """These have been merged or separated, so a game that they left may have lost its picture."""
    if group.picture_set.filter(player=None).exists():
        keys = [own.picture_key for own in moved if own.picture_key]
        for own in {*moved, *group.groupgame_set.filter(picture_key__in=keys)}:
            show_picture(own)
