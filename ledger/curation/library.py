"""Take in the shipped library of games, and link the groups' private games to it."""

from collections import defaultdict
from pathlib import Path

from django.conf import settings
from django.db import transaction

from games.catalog.entries import WAS_PUBLIC, pick_up_engines
from games.curation.merging import link_for_group, with_merged
from games.library.entry_files import FOLDER
from games.library.updating import is_up_to_date, update_catalog
from games.models import Game, GameMerge
from games.plumbing.chunks import chunks
from ledger.curation.merging import follow_merge
from ledger.curation.own_merges import way_to_keep
from ledger.models import Group, GroupGame, StandIn
from ledger.store.lock import changing
from ledger.store.merged_games import counts_as
from ledger.store.private_games import games_of_its_own
from ledger.store.withdrawn_games import withdrawn_games

AT_ONCE = 200
"""Games whose plays are looked for in one query."""


def take_in_library(folder: Path = FOLDER) -> None:
    if settings.GAME_LIBRARY and not is_up_to_date(folder):
        with transaction.atomic():
            update_catalog(folder)
            pick_up_engines()
            link_private_games()


def link_private_games() -> None:
    """Each to the library's game with its BoardGameGeek id, by a merge that the group can undo."""
    library = Game.objects.filter(fame__isnull=False, bgg_id__isnull=False)
    waiting = (
        GroupGame.objects.filter(game__listed=False, game__merged_into=None)
        .filter(game__bgg_id__in=library.values("bgg_id"))
        .exclude(pk__in=withdrawn_games())
        .exclude(game__in=Game.objects.filter(WAS_PUBLIC).values("pk"))
        .exclude(game__in=GameMerge.objects.values("game"))  # it has been separated before
    )
    by_group = defaultdict(list)
    for own in waiting.select_related("game", "group").order_by("group", "pk"):
        by_group[own.group].append(own)
    twins = library.filter(bgg_id__in=waiting.values("game__bgg_id")).select_related("merged_into")
    survivors = {game.bgg_id: game.survivor for game in twins if game.survivor.listed}
    for group, rows in by_group.items():
        _link_games_of(group, rows, survivors)


def _link_games_of(group: Group, rows: list[GroupGame], twins: dict[int | None, Game]) -> None:
    with changing(group):
        its_own = set(games_of_its_own(group).values_list("pk", flat=True))
        moved: list[Game] = []
        for own in rows:
            twin = twins.get(own.game.bgg_id)
            if twin and own.game_id in its_own and own.game.engine_slug in ("", twin.engine_slug):
                moved += with_merged(own.game)
                _link(own, twin)
        for some in chunks(moved, AT_ONCE):
            follow_merge(some)


def _link(own: GroupGame, twin: Game) -> None:
    """The group keeps its name for the game, and its way of scoring if it ever gave one."""
    private = own.game
    was_known = own.group.groupgame_set.filter(game=twin).exists()
    name, way = own.own_name or private.name, way_to_keep(own, twin)
    link_for_group(private, twin)
    if not was_known:
        counted = counts_as(own)
        counted.own_name, counted.own_way = name, way
        counted.save(update_fields=["own_name", "own_way"])
        StandIn.objects.filter(game=counted).update(own_name=name)
