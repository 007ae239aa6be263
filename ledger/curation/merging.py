"""Merge two games, and undo it. No event changes: plays' rows are pointed at the survivor."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import ForeignObjectRel, Q

from games.curation.batches import in_batches, without_hogging
from games.curation.duplicates import sure_twins, twins_in_the_queue
from games.curation.history import Curator
from games.curation.merging import link, unlink, with_merged
from games.curation.review import UNANSWERED, WAITING, approve
from games.models import Game, GameMerge
from ledger.models import Event, Group, GroupGame, Play, StandIn
from ledger.store.differences import write_differences
from ledger.store.lock import changing
from ledger.store.merged_games import counts_as
from ledger.store.shown_pictures import follow_games
from ledger.store.withdrawn_games import bring_back


def merge_games(game: Game, into: Game, by: Curator, copy_facts: bool = True) -> GameMerge:
    """From now on `game` counts as `into`, in every group. Raises `Refusal`."""
    with _everything_locked():
        games = Game.objects.select_for_update(no_key=True)
        game, into = games.get(pk=game.pk), games.get(pk=into.pk)
        moved = list(with_merged(game))
        merge = link(game, into, by, copy_facts)
        follow_merge(moved)
        return merge


def undo_merge(merge: GameMerge, by: Curator) -> None:
    """Plays go back to the game that their events name. Raises `Refusal`."""
    with _everything_locked():
        merge = GameMerge.objects.get(pk=merge.pk)
        unlink(merge, by)
        follow_merge(with_merged(merge.game))


def link_by_bgg_id(keys: Iterable[int], by: Curator) -> int:
    """Merge each private game that shares its id with exactly one listed game, and count them."""
    count, listed = 0, Game.objects.filter(listed=True)
    for batch in in_batches(keys):
        games = Game.objects.filter(UNANSWERED, pk__in=batch, bgg_id__in=listed.values("bgg_id"))
        for game in without_hogging(games):
            if len(twins := listed.filter(bgg_id=game.bgg_id)) == 1:
                merge_games(game, twins[0], by, copy_facts=False)
                count += 1
    return count


def approve_with_twins(keys: Iterable[int], by: Curator) -> tuple[int, int]:
    """Approve each waiting game in turn, and merge into it those that are surely the same.

    Gives how many were approved, and how many merged.
    """
    approved = merged = 0
    for batch in in_batches(keys):
        waiting = Game.objects.filter(WAITING).in_bulk(batch)
        games = [waiting[key] for key in batch if key in waiting]
        twins, seen = twins_in_the_queue(games), set[int]()
        takes_in: dict[Game, list[int]] = {}
        for game in games:
            if game.pk not in seen:
                takes_in[game] = [t.key for t in sure_twins(twins[game.pk]) if t.key not in seen]
                seen.update([game.pk], takes_in[game])
        approved += approve([game.pk for game in takes_in], by)
        for game, others in without_hogging(takes_in.items()):
            for twin in Game.objects.filter(UNANSWERED, pk__in=others):
                merge_games(twin, game, by, copy_facts=False)
                merged += 1
    return approved, merged


@contextmanager
def _everything_locked() -> Iterator[None]:
    """Any group might be logging its first play of the game just now. A merge is rare and short."""
    with transaction.atomic():
        list(Group.objects.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        yield


def follow_merge(moved: Iterable[Game]) -> None:
    """Bring the groups' rows in step, after these games were merged or separated."""
    by_group = defaultdict(list)
    for own in GroupGame.objects.filter(game__in=moved).select_related("game", "group"):
        by_group[own.group].append(own)
    for group, games in by_group.items():
        with changing(group):
            bring_back([each.pk for own in games for each in (own, counts_as(own))])
            _point_plays(group, games)
            _drop_idle_stand_ins(group)
            follow_games(group, games)


def _point_plays(group: Group, games: list[GroupGame]) -> None:
    """All at one moment, so it reads no play but those with these games as expansions."""
    for own in games:
        named = group.play_set.filter(snapshot_json__contains=f'"game":"{own.uuid}"')
        counted = counts_as(own)
        named.exclude(game=counted).update(game=counted)
    expanded = Play.expansions.through
    naming = Q(*(Q(snapshot_json__contains=str(own.uuid)) for own in games), _connector=Q.OR)
    with_any = expanded.objects.filter(groupgame__group=group).values("play")
    plays = Play.objects.filter(naming, pk__in=with_any).order_by().only("group", "snapshot_json")
    expansions = {play.pk: play.snapshot.details.expansions for play in plays}
    rows = group.groupgame_set.filter(uuid__in={id for ids in expansions.values() for id in ids})
    keys = {own.uuid: counts_as(own).pk for own in rows.select_related("game").order_by()}
    wanted = {(play, keys[id]) for play, ids in expansions.items() for id in ids}
    stored = expanded.objects.filter(play__in=plays.values("pk"))
    write_differences(stored, ("play_id", "groupgame_id"), wanted)


def _drop_idle_stand_ins(group: Group) -> None:
    """A stand-in that no merge needs any more goes, unless the group has used it meanwhile."""
    needed = group.groupgame_set.filter(game__merged_into__isnull=False).values("game__merged_into")
    idle = StandIn.objects.filter(game__group=group).exclude(game__game__in=needed)
    while stand_in := idle.first():
        own, carried = stand_in.game, stand_in.own_name
        stand_in.delete()
        if own.own_name != carried:
            continue
        if _is_used(own):
            GroupGame.objects.filter(pk=own.pk).update(own_name="", own_way={})
        else:
            own.delete()


def _is_used(own: GroupGame) -> bool:
    for relation in GroupGame._meta.get_fields(include_hidden=True):
        # Other apps hold only what is worked out again from the ledger.
        if (
            isinstance(relation, ForeignObjectRel)
            and relation.field.model._meta.app_label == "ledger"
        ):
            rows = relation.field.model._base_manager
            if rows.filter(**{relation.field.name: own}).exists():
                return True
    # A play may have been this game before a correction, and its history says so.
    return Event.objects.filter(group=own.group_id, body__contains=str(own.uuid)).exists()
