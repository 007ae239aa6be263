"""Ratings as they stand. They rest on the whole history, whatever a page's filter."""

import datetime as dt
from collections.abc import Container, Iterable
from uuid import UUID

from django.db.models import Q, QuerySet
from msgspec import Struct

from analytics.models import Rating
from analytics.projection.rating_model import Belief, Model
from analytics.sums.naming import Person
from analytics.sums.pairs import PARTNER_PLAYS, Company
from analytics.sums.roster import roster
from ledger.models import Group, GroupGame, Player
from ledger.store.directory import Directory


class RatingPoint(Struct, frozen=True):
    play: UUID
    day: dt.date | None
    rating: int
    deviation: int


class Strength(Struct, frozen=True, kw_only=True):
    """A newcomer has 1000. The true figure is likely within two deviations of the rating."""

    rating: int
    deviation: int
    plays: int
    """The competitive plays that it rests on."""

    @property
    def margin(self) -> int:
        return 2 * self.deviation


class PlayerRating(Strength, frozen=True, kw_only=True):
    player: Person
    retired: bool


class GameRating(Strength, frozen=True, kw_only=True):
    id: UUID
    name: str


class TeamRating(Strength, frozen=True, kw_only=True):
    players: list[Person]
    wins: int
    expected_wins: float


def model_of(
    group: Group, game: GroupGame | None = None, players: Iterable[int | None] | None = None
) -> Model:
    """Enough of the model for everyone, or for these players, overall and at one game."""
    rows = Rating.objects.filter(Q(game=None) | Q(game=game), group=group)
    if players is not None:
        rows = rows.filter(Q(player=None) | Q(player__in=list(filter(None, players))))
    return _model(rows)


def player_ratings(
    directory: Directory, game: GroupGame | None = None, among: Container[int | None] | None = None
) -> list[PlayerRating]:
    """The highest first, of those with a competitive play (of the game)."""
    model, at = model_of(directory.group, game), game.pk if game else None
    people = roster(directory).people
    retired = set(directory.group.player_set.filter(retired=True).values_list("pk", flat=True))
    found = []
    for (key, of_game), belief in model.beliefs.items():
        if of_game == at and (among is None or key in among) and (who := people.get(key)):
            value, deviation = model.rating([key], at)
            found.append(
                PlayerRating(
                    player=who,
                    retired=key in retired,
                    rating=round(value),
                    deviation=round(deviation),
                    plays=belief.plays,
                )
            )
    return sorted(found, key=lambda each: (-each.rating, -each.plays, each.player.name))


def ratings_of(player: Player, directory: Directory) -> tuple[Strength | None, list[GameRating]]:
    """Overall, and at each game with the most played first."""
    model = _model(Rating.objects.filter(player=player))
    by_game = (
        GameRating(id=game.id, name=game.name, **_strength(model, [player.pk], key))
        for _player, key in model.beliefs
        if key and (game := roster(directory).games.get(key)) and game.key == key
    )
    overall = Strength(**_strength(model, [player.pk], None)) if model.beliefs else None
    return overall, sorted(by_game, key=lambda each: (-each.plays, each.name))


def team_ratings(
    pairs: Iterable[Company], directory: Directory, game: GroupGame | None = None
) -> list[TeamRating]:
    """Of the pairs who have often been teammates, those with the most plays first."""
    if not (often := [pair for pair in pairs if pair.team_plays >= PARTNER_PLAYS]):
        return []
    model, teams = model_of(directory.group, game), []
    key_of = {who: key for key, who in roster(directory).people.items() if key}
    for pair in often:
        rated = _strength(model, [key_of[pair.one], key_of[pair.other]], game.pk if game else None)
        teams.append(
            TeamRating(
                players=[pair.one, pair.other],
                wins=pair.team_wins,
                expected_wins=pair.team_expected_wins,
                **rated | {"plays": pair.team_plays},
            )
        )
    return sorted(teams, key=lambda each: (-each.plays, -each.rating))


def _model(rows: QuerySet[Rating]) -> Model:
    beliefs = rows.values_list("player", "game", "mean", "variance", "plays")
    return Model({(player, game): Belief(m, v, n) for player, game, m, v, n in beliefs})


def _strength(model: Model, players: list[int], game: int | None) -> dict[str, int]:
    points, belief = model.rating(players, game), model.beliefs.get((players[0], game))
    plays = belief.plays if belief else 0
    return {"rating": round(points.value), "deviation": round(points.deviation), "plays": plays}
