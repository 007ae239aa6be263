"""Keep plays' rows, which lists and filters read, in step with their events."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any
from uuid import UUID

from games.plumbing.bulk import insert_all
from ledger.events.codec import canonical
from ledger.events.record import Snapshot
from ledger.events.schema import Details
from ledger.models import Campaign, Group, Label, Night, Play, Player, Running, Sitting
from ledger.store.differences import write_differences
from ledger.store.merged_games import counts_as

DESCRIBING = (
    "snapshot_json",
    "status",
    "day",
    "played",
    "seat_count",
    "minutes",
    "excluded",
    "engine",
    "game_id",
    "night_id",
    "campaign_id",
)
MOST_MINUTES = 2**31 - 1
"""What the column holds. An archive's events may say anything."""
Rows = Sequence[tuple[Play, Snapshot]]


def played_key(details: Details) -> str:
    """Plays of an unknown day come first; within a day, those without a time come last."""
    day = details.day.isoformat().replace("-", "") if details.day else "0" * 8
    time = f"{details.time:%H%M%S}" if details.time else "9" * 6
    return f"{day}{time}{details.order:010}"


def write_rows(group: Group, plays: Rows) -> None:
    """Save new rows, and make the others say what their snapshots do. Heads stay as they are."""
    details = [now.details for _play, now in plays]
    games = _games_counted(group, {id for d in details for id in (d.game, *d.expansions)})
    nights = _keys(Night, group, [{each.night for each in details}])
    campaigns = _keys(Campaign, group, [{each.campaign or None for each in details}])
    old, description = [play.pk for play, _now in plays if play.pk], attrgetter(*DESCRIBING)
    for play, now in plays:
        was = description(play)
        _describe(play, now)
        play.game_id, play.night_id = games[now.details.game], nights.get(now.details.night)
        play.campaign_id = campaigns.get(now.details.campaign or None)
        if play.pk and description(play) != was:
            play.save(update_fields=DESCRIBING)
    insert_all([play for play, _now in plays if not play.pk], with_keys=True)

    def link(table: Any, column: str, ids: Sequence[set[Any]], keys: dict[Any, int]) -> None:
        pairs = zip(plays, ids, strict=True)
        wanted = {(play.pk, keys[id]) for (play, _now), each in pairs for id in each if id in keys}
        write_differences(table.objects.filter(play__in=old), ("play_id", column), wanted)

    players = [{seat.player for seat in now.seats} for _play, now in plays]
    labels = [_labels_in(now) for _play, now in plays]
    link(Sitting, "player_id", players, _keys(Player, group, players))
    runners = [set(each.run_by or ()) for each in details]
    link(Running, "player_id", runners, _keys(Player, group, runners))
    link(Play.labels.through, "label_id", labels, _keys(Label, group, labels))
    link(Play.expansions.through, "groupgame_id", [set(d.expansions) for d in details], games)


def _describe(play: Play, now: Snapshot) -> None:
    finished = Play.Status.FINISHED if now.result else Play.Status.GOING
    play.snapshot_json = canonical(now)
    play.status = Play.Status.VOIDED if now.voided else finished
    play.day, play.played = now.details.day, played_key(now.details)
    play.seat_count = len(now.seats)
    minutes, play.excluded = now.details.minutes, now.details.excluded
    play.minutes = minutes and min(max(minutes, 0), MOST_MINUTES)
    play.engine = now.referee.engine if now.referee else ""


def _labels_in(now: Snapshot) -> set[UUID]:
    details, roles = now.details, (role for seat in now.seats for role in seat.roles)
    teams = {now.result_of(seat).team for seat in now.seats}
    sides = (side for team, side in enumerate(details.sides or (), 1) if side and team in teams)
    return {*details.tags, *details.variants, *roles, *sides}


def _keys(model: Any, group: Group, ids: Iterable[set[Any]]) -> dict[UUID | None, int]:
    if not (named := set().union(*ids) - {None}):
        return {}
    # Asked for an order, SQLite walks all of the group's rows.
    rows = model.objects.filter(group=group, uuid__in=named).order_by()
    return dict(rows.values_list("uuid", "pk"))


def _games_counted(group: Group, ids: set[UUID]) -> dict[UUID, int]:
    named = group.groupgame_set.filter(uuid__in=ids).order_by()
    rows = named.values_list("uuid", "pk", "game__merged_into")
    return {id: counts_as(named.get(pk=key)).pk if merged else key for id, key, merged in rows}
