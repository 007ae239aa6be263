"""How a game is scored when an entry does not say."""

from collections.abc import Iterable
from typing import Any, cast
from uuid import UUID

from django.db.models.functions import Coalesce

from games.engines.contract import Scoring
from games.models import Sheet, SheetRow
from ledger.models import Group, GroupGame, GroupSheet, Play
from ledger.plays.entry import PlayEntry


def with_lowest_sheets(group: Group, games: Iterable[Any]) -> set[int]:
    """Of the games with these keys, those whose first sheet on offer lets the lowest score win."""
    published = Sheet.objects.filter(published=True).annotate(
        key=Coalesce("game__merged_into", "game")
    )
    own = GroupSheet.objects.filter(group=group, removed=False).annotate(
        key=Coalesce("game__game__merged_into", "game__game")
    )
    # Later ones replace earlier ones, so this is the reverse of the order of `sheets_for`.
    first: dict[int, SheetRow] = {
        **{sheet.key: sheet for sheet in published.filter(key__in=games).order_by("-pk")},
        **{sheet.key: sheet for sheet in own.filter(key__in=games).order_by("pk")},
    }
    return {key for key, sheet in first.items() if sheet.definition.scoring == "lowest"}


def usual_scoring(scoring: str, has_lowest_sheet: bool) -> Scoring:
    """A game has "highest" until somebody says otherwise, and making such a sheet does."""
    return "lowest" if has_lowest_sheet and scoring == "highest" else cast(Scoring, scoring)


def usual_way(own: GroupGame) -> PlayEntry:
    game = own.game
    lowest = game.scoring == "highest" and bool(with_lowest_sheets(own.group, [game.pk]))
    return PlayEntry(scoring=usual_scoring(game.scoring, lowest), cooperative=game.cooperative)


def remember_scoring(own: GroupGame, entry: PlayEntry, play: UUID | None = None) -> None:
    """No curator looks after a typed game, so it is scored as the group last said.

    Many games can be played either together or against each other, so it takes two plays in a row
    to change which of those is usual.
    """
    game = own.game
    if game.listed or not {"scoring", "cooperative"} & entry.keys():
        return
    game.scoring = entry.get("scoring", game.scoring)
    if entry.get("cooperative", game.cooperative) != game.cooperative:
        finished = own.plays.filter(status=Play.Status.FINISHED)
        earlier = (finished.exclude(uuid=play) if play else finished).first()
        result = earlier.snapshot.result if earlier else None
        if result and result.cooperative == entry["cooperative"]:
            game.cooperative = entry["cooperative"]
    game.save(update_fields=["scoring", "cooperative"])
