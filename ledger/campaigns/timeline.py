"""A campaign's plays in order, and how each of them went."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.db.models import QuerySet, prefetch_related_objects

from games.plumbing.names import fold
from ledger.campaigns.scenarios import scenario_among, without_difficulties
from ledger.events.schema import Result
from ledger.models import Campaign, GroupGame, Play
from ledger.plays.summary import PlaySummary, summarize_all, with_nights
from ledger.store.directory import Directory


class Fate(StrEnum):
    GOING = "going"
    WON = "won"
    LOST = "lost"
    UNDECIDED = "undecided"
    """Against the game, and drawn or broken off."""
    UNRECORDED = "unrecorded"
    CONTEST = "contest"
    """The players played against each other."""


def fate_of(result: Result | None) -> Fate:
    if result is None:
        return Fate.GOING
    if result.ending == "unrecorded":
        return Fate.UNRECORDED
    if not _is_against_the_game(result):
        return Fate.CONTEST
    if result.ending == "decided":
        return Fate.WON if any(seat.won for seat in result.seats) else Fate.LOST
    return Fate.UNDECIDED


def _is_against_the_game(result: Result) -> bool:
    """Nothing marks an unknown game as cooperative, but its table names everyone as a winner."""
    all_named = all(seat.won and seat.score is None for seat in result.seats)
    return result.cooperative or len(result.seats) == 1 or (all_named and bool(result.seats))


@dataclass(frozen=True)
class Attempt:
    """One play of a campaign."""

    row: Play
    play: PlaySummary
    number: int
    """From 1 in the campaign."""
    attempt: int | None
    """From 1 at this scenario; None if the play names none."""

    @property
    def fate(self) -> Fate:
        return fate_of(self.play.result)

    @property
    def day(self) -> dt.date | None:
        """Its night's, which a play after midnight still belongs to."""
        return (self.play.night and self.play.night.day) or self.play.day


@dataclass(frozen=True)
class Timeline:
    """Make one for a request and pass it on. Voided plays are not in it."""

    campaign: Campaign
    directory: Directory

    @cached_property
    def game(self) -> GroupGame:
        return self.directory.game(self.campaign.game.uuid)

    @cached_property
    def known_scenarios(self) -> list[str]:
        """Only the catalog's, since the boards that an import brought are in no order."""
        prefetch_related_objects([game := self.game.game], "variants")
        return without_difficulties(game.scenarios) or game.boards

    @cached_property
    def attempts(self) -> list[Attempt]:
        """The earliest first."""
        rows = list(with_nights(plays_in([self.campaign])))
        plays = summarize_all(rows, self.directory)
        numbers = _attempt_numbers((play.variants for play in plays), self.known_scenarios)
        return [
            Attempt(row, play, number, attempt)
            for number, (row, play, attempt) in enumerate(zip(rows, plays, numbers, strict=True), 1)
        ]

    @cached_property
    def finished(self) -> list[Attempt]:
        return [each for each in self.attempts if each.play.result]

    def attempt_at(self, variants: Sequence[str]) -> int | None:
        """Which attempt one more play of these would be."""
        played = [*(each.play.variants for each in self.attempts), variants]
        return _attempt_numbers(played, self.known_scenarios)[-1]


def plays_in(campaigns: Iterable[Campaign]) -> QuerySet[Play]:
    plays = Play.objects.filter(campaign__in=campaigns).exclude(status=Play.Status.VOIDED)
    return plays.order_by("played", "pk")


def _attempt_numbers(played: Iterable[Sequence[str]], known: Sequence[str]) -> list[int | None]:
    tried, numbers = Counter[frozenset[str]](), []
    for variants in played:
        scenario = scenario_among(variants, known)
        key = frozenset(map(fold, [scenario] if scenario else without_difficulties(variants)))
        tried[key] += 1
        numbers.append(tried[key] if key else None)
    return numbers
