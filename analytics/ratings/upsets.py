"""Wins that the forecast did not see coming."""

import datetime as dt
from collections.abc import Iterable
from itertools import islice
from uuid import UUID

from msgspec import Struct

from analytics.models import PlayFact
from analytics.projection.rating_model import Contender, sides_of
from analytics.sums.scope import Scope
from ledger.store.directory import Directory

UPSET = 1.3
"""The winners were this many times less likely than if every side had the same chance."""
MOST_UPSETS = 5


class Upset(Struct, frozen=True, kw_only=True):
    play: UUID
    game: str
    day: dt.date | None
    winners: list[str]
    chance: float
    even_chance: float
    game_id: UUID | None = None


def is_upset(winners_chance: float | None, even_chance: float | None) -> bool:
    return bool(winners_chance and even_chance and even_chance / winners_chance >= UPSET)


def is_shared_win(seats: Iterable[tuple[int | None, bool]]) -> bool:
    """Of each seat's team, and whether it won. A forecast has no figure for such a result."""
    table = [Contender(None, team, won=won) for team, won in seats]
    return sum(any(table[index].won for index in side) for side in sides_of(table)) > 1


def _has_one_winning_side(fact: PlayFact) -> bool:
    now = fact.play.snapshot
    return not is_shared_win((now.result_of(s).team, s.number in now.winners) for s in now.seats)


def biggest_upsets(scope: Scope, directory: Directory) -> list[Upset]:
    facts = scope.plays.filter(upset__gte=UPSET).select_related("play").order_by("-upset", "played")
    upsets = []
    biggest = list(islice(filter(_has_one_winning_side, facts.iterator(50)), MOST_UPSETS))
    for fact in biggest:
        directory.load_table(fact.play.snapshot)
    for fact in biggest:
        now = fact.play.snapshot
        game = directory.games[now.details.game]
        upsets.append(
            Upset(
                play=fact.play.uuid,
                game=game.name,
                game_id=game.uuid,
                day=fact.play.day,
                winners=[directory.occupant(s).name for s in now.seats if s.number in now.winners],
                chance=round(fact.winners_chance or 0, 4),
                even_chance=round(fact.even_chance or 0, 4),
            )
        )
    return upsets
