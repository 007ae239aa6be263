"""Sum the facts of score sheets. Rows of the same name are one category, whatever their sheet."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from analytics.models import MoveFact
from analytics.sums.definitions.moves import (
    BADNESS,
    HAS_RECORDS,
    MOVES,
    SHEET_PLAYS,
    SHEET_VALUES,
    MoveSum,
)
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from games.engines.registry import SHEET
from ledger.models import GroupGame
from ledger.store.directory import Directory

ANY_ROUND = "rounds"


class SheetRecord(Struct, frozen=True):
    value: float
    player: UUID
    name: str
    colour: int
    play: UUID
    day: dt.date | None


class SheetPlayer(Struct, frozen=True):
    id: UUID
    name: str
    colour: int
    plays: int


class SheetCategory(Struct, frozen=True):
    name: str
    winners: float | None
    """The average of those who won; `others` is that of the rest."""
    others: float | None
    players: list[float | None]
    """Each player's average, in the order of the figures' `players`."""
    record: SheetRecord | None


class DiceTotal(Struct, frozen=True):
    total: int
    count: int
    expected: float


class SheetFigures(Struct, frozen=True):
    has_points: bool
    """False where the sheets only count things, such as marbles."""
    players: list[SheetPlayer]
    """Those with the most plays first."""
    categories: list[SheetCategory]
    round_averages: list[float | None]
    """In the order of `players`."""
    best_round: SheetRecord | None
    dice: list[DiceTotal]

    def of_players(self, columns: list[int]) -> "SheetFigures":
        """With only the players at these places. Winners and records are still everyone's."""
        return replace(
            self,
            players=[self.players[n] for n in columns],
            categories=[
                replace(c, players=[c.players[n] for n in columns]) for c in self.categories
            ],
            round_averages=[self.round_averages[n] for n in columns],
        )


def sheet_figures(sums: Sums, directory: Directory) -> SheetFigures | None:
    """Of one game's sums. None if no play of it has a sheet."""
    by_insight: dict[str, list[MoveSum]] = defaultdict(list)
    for row in sorted(sums[MOVES], key=lambda row: row.first):  # as on the sheet
        if row.engine == SHEET:
            by_insight[row.insight].append(row)
    if not by_insight:
        return None
    played = sorted(
        roster(directory).by_player(sums[SHEET_PLAYS]),
        key=lambda each: (-each[1].plays, each[0].name, each[0].colour),
    )
    keys = [row.player for _who, row in played]
    by_label: dict[str, list[MoveSum]] = defaultdict(list)
    for each in by_insight["points"] + by_insight["counts"]:
        by_label[each.label].append(each)
    records = _records(sums, directory)
    game = sums.subject if isinstance(sums.subject, GroupGame) else None
    categories = [
        SheetCategory(
            directory.category_name(label, game),
            winners=_average(each for each in alike if each.across == "winners"),
            others=_average(each for each in alike if each.across == "others"),
            players=_by_player(alike, keys),
            record=records.get(label),
        )
        for label, alike in by_label.items()
    ]
    dice = (
        DiceTotal(int(each.label), round(each.value), round(each.expected or 0, 2))
        for each in by_insight["dice"]
    )
    return SheetFigures(
        has_points=bool(by_insight["points"]),
        players=[SheetPlayer(who.id, who.name, who.colour, row.plays) for who, row in played],
        categories=categories,
        round_averages=_by_player(by_insight["rounds"], keys),
        best_round=records.get(ANY_ROUND),
        dice=sorted(dice, key=lambda each: each.total),
    )


def _by_player(sums: list[MoveSum], players: list[int | None]) -> list[float | None]:
    own = defaultdict(list)
    for each in sums:
        own[each.player].append(each)
    return [_average(own[player]) for player in players]


def _average(sums: Iterable[MoveSum]) -> float | None:
    pairs = [(each.value, each.count) for each in sums]
    return round(sum(v for v, _ in pairs) / sum(n for _, n in pairs), 2) if pairs else None


def _records(sums: Sums, directory: Directory) -> dict[str, SheetRecord]:
    """By category. The best value belongs to whoever had it first. A record of nothing is none."""

    def category(insight: str, label: str) -> str:
        return ANY_ROUND if insight == "rounds" else label

    best: dict[str, tuple[float, str]] = {}
    for row in sums[SHEET_VALUES]:
        key, mark = category(row.insight, row.label), (row.badness, row.first)
        best[key] = min(mark, best.get(key, mark))
    plays = Scope(directory.group).plays.filter(played__in={first for _, first in best.values()})
    facts = MoveFact.objects.filter(HAS_RECORDS, fact__in=plays.values("pk")).order_by("-pk")
    about = ("value", "player__counts_as", "fact__play__uuid", "fact__play__day")
    return {
        key: SheetRecord(value, who.id, who.name, who.colour, play, day)
        for insight, label, badness, played, value, player, play, day in facts.values_list(
            "insight", "label", BADNESS, "fact__played", *about
        )
        if value and best.get(key := category(insight, label)) == (badness, played)
        if (who := roster(directory).people.get(player))
    }
