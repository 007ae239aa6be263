"""Opinions with their players and games, in the order in which pages and the API list them."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import mean

from ledger.models import Group, GroupGame, Player, Taste
from ledger.tastes.opinions import Opinion, opinions_in, tastes_in, tastes_of

MOST_SHOWN = 8
LIKED = 7
"""BoardGameGeek's "good, usually willing to play"."""


@dataclass(frozen=True)
class Named:
    player: Player
    game: GroupGame
    opinion: Opinion

    @property
    def mark_label(self) -> str:
        return str(Taste.Mark(self.opinion.mark).label) if self.opinion.mark else ""


@dataclass(frozen=True)
class GroupTaste:
    average: Decimal | None
    ratings: int
    wants: int
    not_agains: int
    first: list[Named]
    more: int


@dataclass(frozen=True)
class PlayerTaste:
    liked: list[Named]
    wanted: list[Named]
    count: int


def best_first(opinions: list[Opinion]) -> list[Opinion]:
    return sorted(opinions, key=lambda each: (-(each.rating or 0), each.game, each.player))


def named(group: Group, opinions: Sequence[Opinion]) -> list[Named]:
    """Two queries, which read only the players and games that these are about."""
    if not opinions:
        return []
    players = group.player_set.in_bulk({each.player for each in opinions})
    rows = group.groupgame_set.filter(game__in={each.game for each in opinions})
    games = {own.game_id: own for own in rows.select_related("game").order_by("-pk")}
    return [Named(players[each.player], games[each.game], each) for each in opinions]


def group_taste(group: Group, game: GroupGame) -> GroupTaste:
    opinions = best_first(opinions_in(tastes_in(game)))
    ratings = [each.rating for each in opinions if each.rating]
    marks = [each.mark for each in opinions]
    return GroupTaste(
        average=mean(ratings) if ratings else None,
        ratings=len(ratings),
        wants=marks.count(Taste.Mark.WANT),
        not_agains=marks.count(Taste.Mark.NOT_AGAIN),
        first=named(group, opinions[:MOST_SHOWN]),
        more=len(opinions[MOST_SHOWN:]),
    )


def player_taste(group: Group, player: Player) -> PlayerTaste:
    opinions = best_first(tastes_of([player]))
    welcome = [each for each in opinions if each.mark != Taste.Mark.NOT_AGAIN]
    liked = [each for each in welcome if (each.rating or 0) >= LIKED][:MOST_SHOWN]
    wanted = [each for each in opinions if each.mark == Taste.Mark.WANT][:MOST_SHOWN]
    shown = named(group, liked + wanted)
    return PlayerTaste(shown[: len(liked)], shown[len(liked) :], len(opinions))
