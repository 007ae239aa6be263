"""How a game is scored when an entry does not say, and how a group's plays change that."""

from collections.abc import Iterable
from typing import Any, cast
from uuid import UUID

from games.engines.contract import Scoring
from games.models import Sheet, SheetRow, counted_game
from ledger.events.record import Snapshot
from ledger.models import Group, GroupGame, GroupSheet, Play
from ledger.models.vocabulary import PlayedAs
from ledger.plays.entry import PlayEntry

LOOK_BACK = 10
"""Among so many of a game's last plays, two are sought that show how the group plays it."""
FEWEST_FOR_TEAMS = 4


def with_lowest_sheets(group: Group, games: Iterable[Any]) -> set[int]:
    """Of the games with these keys, those whose first sheet on offer lets the lowest score win."""
    published = Sheet.objects.filter(published=True).annotate(key=counted_game("game"))
    own = GroupSheet.objects.filter(group=group, removed=False).annotate(
        key=counted_game("game__game")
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


def given_way(way: PlayedAs, has_lowest_sheet: bool) -> PlayedAs:
    """What the catalog and the sheets say. A group's own way goes over it."""
    return way._replace(scoring=usual_scoring(way.scoring, has_lowest_sheet))


def way_at_the_table(own: GroupGame, has_lowest_sheet: bool) -> PlayedAs:
    return given_way(PlayedAs.of(own.game), has_lowest_sheet).but(own.own_way)


def usual_way(own: GroupGame) -> PlayEntry:
    way = way_at_the_table(own, _has_lowest_sheet(own))
    return PlayEntry(scoring=way.scoring, cooperative=way.cooperative)


def _has_lowest_sheet(own: GroupGame) -> bool:
    return own.game.scoring == "highest" and bool(with_lowest_sheets(own.group, [own.game_id]))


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
    if "scoring" in entry and own.own_way.pop("scoring", None):  # from when it was listed
        own.save(update_fields=["own_way"])


def learn_way(own: GroupGame, now: Snapshot) -> None:
    """Call it once a play is stored. What the last two plays agree on becomes the group's way.

    One odd play changes nothing, and two plays by the rules bring the catalog's way back.
    """
    was = own.way._asdict()
    odd = [field for field, value in _shown_by(now).items() if value != was[field]]
    if not own.game.listed:  # `remember_scoring` has written the rest on the game itself
        odd = [field for field in odd if field == "uses_teams" or field in own.own_way]
    if not odd:
        return
    plays = own.plays.filter(status=Play.Status.FINISHED)[:LOOK_BACK]
    lately = [_shown_by(play.snapshot) for play in plays]
    given = given_way(PlayedAs.of(own.game), _has_lowest_sheet(own))._asdict()
    way = dict(own.own_way)
    for field in odd:
        last_two = [shown[field] for shown in lately if field in shown][:2]
        if len(last_two) == 2 and last_two[0] == last_two[1]:
            way[field] = last_two[0]
    if (way := {f: v for f, v in way.items() if v != given.get(f, v)}) != own.own_way:
        own.own_way = way
        own.save(update_fields=["own_way"])


def _shown_by(now: Snapshot) -> dict[str, Any]:
    """A solo play says nothing of how a table plays, and a small table nothing of teams."""
    result = now.result
    if not result or result.source != "table" or len(now.seats) < 2:
        return {}
    shown: dict[str, Any] = {"scoring": result.scoring, "cooperative": result.cooperative}
    if len(now.seats) >= FEWEST_FOR_TEAMS and not result.cooperative:
        shown["uses_teams"] = any(seat.team for seat in now.seats)
    return shown
