"""Keep a play's row, which lists and filters read, in step with its events."""

from uuid import UUID

from ledger.curation.following import games_counted
from ledger.events.codec import canonical
from ledger.events.record import Snapshot
from ledger.events.schema import Details
from ledger.models import Label, Play, Sitting
from ledger.store.statements import move_head

DESCRIBED = ("snapshot_json", "status", "day", "played", "seat_count", "engine")


def played_key(details: Details) -> str:
    """Plays of an unknown day come first; within a day, those without a time come last."""
    day = details.day.isoformat().replace("-", "") if details.day else "0" * 8
    time = f"{details.time:%H%M%S}" if details.time else "9" * 6
    return f"{day}{time}{details.order:010}"


def describe(play: Play, now: Snapshot) -> None:
    """Set the fields that follow from the snapshot alone."""
    finished = Play.Status.FINISHED if now.result else Play.Status.GOING
    play.snapshot_json = canonical(now)
    play.status = Play.Status.VOIDED if now.voided else finished
    play.day, play.played = now.details.day, played_key(now.details)
    play.seat_count = len(now.seats)
    play.engine = now.referee.engine if now.referee else ""


def labels_in(now: Snapshot) -> set[UUID]:
    return {*now.details.tags, *now.details.variants, *(r for s in now.seats for r in s.roles)}


def write_play_row(play: Play, now: Snapshot, was: Snapshot | None) -> None:
    """Save the row. With `was`, only what differs from it is looked up again."""
    if now == was:
        move_head(play)
        return
    group, details, is_new = play.group, now.details, play.pk is None
    describe(play, now)
    if was and (was.details, was.seats) == (details, now.seats):
        play.save(update_fields=["version", "head", "position", *DESCRIBED])
        return
    play.game, expansions = games_counted(group, details)
    play.night = group.night_set.filter(uuid=details.night).first() if details.night else None
    play.save()
    if not is_new:
        play.sittings.all().delete()
        play.labels.clear()
        play.expansions.clear()
    players = group.player_set.filter(uuid__in=[seat.player for seat in now.seats if seat.player])
    Sitting.objects.bulk_create(
        Sitting(play=play, player_id=key) for key in players.values_list("pk", flat=True)
    )
    if labels := labels_in(now):
        play.labels.add(*Label.objects.filter(group=group, uuid__in=labels))
    if expansions:
        play.expansions.add(*expansions)
