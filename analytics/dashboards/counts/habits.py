"""What the group plays, where, and on which days."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from msgspec import Struct

from analytics.sums.definitions.plays import DAYS, EVENINGS, GAMES, NIGHTS, EveningSum, NightSum
from analytics.sums.roster import roster
from analytics.sums.stored import Sums
from ledger.models import Label
from ledger.store.directory import Directory

NEW = dt.timedelta(90)
DUSTY, DUSTY_PLAYS = dt.timedelta(180), 3


class GameSince(Struct, frozen=True):
    id: UUID
    name: str
    plays: int
    day: dt.date
    """A new game's first play, and a dusty game's last."""


class PlaceCount(Struct, frozen=True):
    id: UUID
    name: str
    plays: int
    nights: int


def new_games(sums: Sums, history: Sums, directory: Directory) -> list[GameSince]:
    """Games whose first play ever is among these or, unfiltered, in the log's last 90 days."""
    ever = {row.game: row.first for row in history[GAMES] if row.dated == row.plays}
    recently = _days_before_the_end(history, NEW) if sums is history else dt.date.min
    found = (
        GameSince(game.id, game.name, row.plays, row.first)
        for game, row in roster(directory).by_game(sums[GAMES])
        if row.first and row.first == ever.get(row.game) and row.first >= recently
    )
    return sorted(found, key=lambda each: (-each.day.toordinal(), -each.plays, each.name))


def dusty_games(sums: Sums, history: Sums, directory: Directory) -> list[GameSince]:
    """Old favourites first. Time is measured to the last play, so it stands still with the log."""
    long_ago, wanted = _days_before_the_end(history, DUSTY), {row.game for row in sums[GAMES]}
    found = (
        GameSince(game.id, game.name, row.plays, row.last)
        for game, row in roster(directory).by_game(history[GAMES])
        if row.game in wanted and row.plays >= DUSTY_PLAYS and row.last and row.last < long_ago
    )
    return sorted(found, key=lambda each: (-each.plays, each.day, each.name))


def days(sums: Sums) -> dict[dt.date, int]:
    rows: list[Any] = sums[DAYS] if sums.scope.only is None else sums[EVENINGS]
    plays = Counter[dt.date]()
    for row in rows:
        if row.day:
            plays[row.day] += row.plays
    return dict(sorted(plays.items()))


def nights(sums: Sums) -> int:
    return len({row.night for row in _by_night(sums)} - {None})


def places(sums: Sums, directory: Directory) -> list[PlaceCount]:
    plays = Counter[int | None]()
    for row in _by_night(sums):
        plays[row.place] += row.plays
    nights = Counter({row.night: row.place for row in _by_night(sums)}.values())
    labels = directory.group.label_set.filter(kind=Label.Kind.PLACE)
    found = (PlaceCount(p.uuid, p.text, plays[p.pk], nights[p.pk]) for p in labels if plays[p.pk])
    return sorted(found, key=lambda each: (-each.plays, each.name))


def weekdays(days: dict[dt.date, int]) -> list[int]:
    plays = [0] * 7
    for day, count in days.items():
        plays[day.weekday()] += count
    return plays


def _by_night(sums: Sums) -> Sequence[NightSum | EveningSum]:
    """A night without a date may have a row for each day of its plays."""
    return sums[NIGHTS] if sums.scope.only is None else sums[EVENINGS]


def _days_before_the_end(history: Sums, span: dt.timedelta) -> dt.date:
    end = max((row.last for row in history[GAMES] if row.last), default=dt.date.min)
    return dt.date.fromordinal(max(1, end.toordinal() - span.days))
