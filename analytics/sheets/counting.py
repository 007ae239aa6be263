"""Sum the facts of score sheets. Rows of the same name are one category, whatever their sheet."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, F, Min, QuerySet, Sum, When, Window
from django.db.models.functions import RowNumber
from msgspec import Struct

from analytics.models import MoveFact
from games.engines.registry import SHEET
from games.stock_text import in_own_words
from ledger.directory import Directory

PLAYER = "player__counts_as__uuid"
Sums = dict[str, Any]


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


def sheet_figures(moves: QuerySet[MoveFact], directory: Directory) -> SheetFigures | None:
    """Of one game's facts. None if no play of it has a sheet."""
    moves = moves.filter(fact__play__engine=SHEET).order_by()
    totals = {"values": Sum("value"), "counts": Sum("count"), "expectation": Sum("expected")}
    rows = moves.values("insight", "label", "across", PLAYER).annotate(**totals, first=Min("pk"))
    sums: dict[str, list[Sums]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: row["first"]):  # as on the sheet
        sums[row["insight"]].append(dict(row))
    if not sums:
        return None
    players = _players(moves, directory)
    by_label: dict[str, list[Sums]] = defaultdict(list)
    for each in sums["points"] + sums["counts"]:
        by_label[each["label"]].append(each)
    records = _records(moves.filter(insight="points"), "label", directory)
    categories = [
        SheetCategory(
            in_own_words(directory.row_name(label)),
            winners=_average(each for each in alike if each["across"] == "winners"),
            others=_average(each for each in alike if each["across"] == "others"),
            players=_by_player(alike, players),
            record=records.get(label),
        )
        for label, alike in by_label.items()
    ]
    dice = (
        DiceTotal(int(s["label"]), round(s["values"]), round(s["expectation"], 2))
        for s in sums["dice"]
    )
    return SheetFigures(
        has_points=bool(sums["points"]),
        players=players,
        categories=categories,
        round_averages=_by_player(sums["rounds"], players),
        best_round=_records(moves.filter(insight="rounds"), "insight", directory).get("rounds"),
        dice=sorted(dice, key=lambda each: each.total),
    )


def _players(moves: QuerySet[MoveFact], directory: Directory) -> list[SheetPlayer]:
    counts = moves.values_list(PLAYER).annotate(plays=Count("fact", distinct=True))
    known = [
        SheetPlayer(who.uuid, who.name, who.colour, plays)
        for id, plays in counts
        if id and (who := directory.players.get(id))
    ]
    return sorted(known, key=lambda player: (-player.plays, player.name, player.colour))


def _by_player(sums: list[Sums], players: list[SheetPlayer]) -> list[float | None]:
    return [_average(each for each in sums if each[PLAYER] == player.id) for player in players]


def _average(sums: Iterable[Sums]) -> float | None:
    pairs = [(each["values"], each["counts"]) for each in sums]
    return round(sum(v for v, _ in pairs) / sum(n for _, n in pairs), 2) if pairs else None


def _records(moves: QuerySet[MoveFact], per: str, directory: Directory) -> dict[str, SheetRecord]:
    """The best value, which belongs to whoever had it first. A record of nothing is none."""
    badness = Case(When(fact__lowest_wins=True, then=F("value")), default=-F("value"))
    ranking = Window(RowNumber(), F(per), order_by=[badness.asc(), "fact__play__played", "pk"])
    best = moves.filter(player__counts_as__isnull=False).annotate(rank=ranking).filter(rank=1)
    fields = (per, "value", PLAYER, "fact__play__uuid", "fact__play__day")
    return {
        key: SheetRecord(value, who.uuid, who.name, who.colour, play, day)
        for key, value, player, play, day in best.values_list(*fields)
        if value and (who := directory.players.get(player))
    }
