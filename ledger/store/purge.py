"""Destroy a play or a group for good: the one exception to keeping every event."""

from django.db.models import QuerySet

from games.plumbing import busy_files
from ledger.models import (
    Account,
    Event,
    Group,
    ImportStep,
    Note,
    Play,
    Purge,
    SourcePlay,
)
from ledger.store.lock import changing
from ledger.store.private_games import forget_private_games


def purge_play(play: Play, by: Account) -> None:
    with changing(play.group):
        _purge(play.group, Play.objects.filter(pk=play.pk), by)


def purge_group(group: Group, by: Account) -> None:
    with changing(group):
        _purge(group, group.play_set.all(), by)
        uploads = [job.upload for job in group.import_set.all()]
        typed = list(group.groupgame_set.filter(game__listed=False).values_list("game", flat=True))
        Group.objects.filter(pk=group.pk).delete()
        forget_private_games(typed)
    for upload in uploads:
        busy_files.delete(upload)


def _purge(group: Group, plays: QuerySet[Play], by: Account) -> None:
    Purge.objects.bulk_create(
        Purge(play_key=key, group_uuid=group.uuid, play_uuid=id, account=by)
        for key, id in plays.values_list("pk", "uuid")
    )
    ImportStep.objects.filter(source__play__in=plays).delete()
    SourcePlay.objects.filter(play__in=plays).update(snapshot_json="")
    group.export_set.all().delete()  # the sweep removes their files
    Event.objects.filter(play__in=plays).delete()
    Note.objects.filter(group=group, play_uuid__in=plays.values("uuid")).delete()
    plays.delete()
