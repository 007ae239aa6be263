"""One player's figures."""

import datetime as dt
from collections import defaultdict
from math import sqrt
from uuid import UUID

from msgspec import Struct

from analytics.dashboards.counts.form import Career, Form
from analytics.dashboards.counts.luck import Luck, luck_of
from analytics.ratings.standings import GameRating, RatingPoint, Strength, ratings_of
from analytics.reviews.over_time import counting as reviewed
from analytics.sums import pairs
from analytics.sums.definitions.moves import MOVES, MoveSum
from analytics.sums.definitions.seats import MONTHS, PLAYER_GAMES
from analytics.sums.evidence import Evidence
from analytics.sums.naming import by_game
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import GameTally, Tally, h_index, tally_of
from analytics.web.insight_sums import InsightFigures, insight_figures
from games.display.local_names import local_names
from games.engines.registry import SHEET
from games.models import Category
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

TELLING_PLAYS = 3
MOST_TELLING = 3


class Style(Struct, frozen=True, kw_only=True):
    """An engine's insights, from this player's own moves."""

    id: UUID
    name: str
    insights: list[InsightFigures]
    luck: list[Luck]


class CategoryTally(Tally, frozen=True, kw_only=True):
    name: str


class PlayerFigures(Tally, frozen=True, kw_only=True):
    """A figure that the group has switched off is null."""

    name: str
    better_than_chance: bool | None
    """Wins more often than luck can explain."""
    h_index: int
    plays_to_next_h_index: int
    current_streak: int
    longest_streak: int
    form: Form
    rating: Strength | None
    game_ratings: list[GameRating] | None
    rating_history: list[RatingPoint] | None
    months: dict[dt.date, Tally]
    games: list[GameTally]
    best_games: list[GameTally]
    """Up to three, the furthest above chance, of those with three competitive plays."""
    worst_games: list[GameTally]
    categories: list[CategoryTally]
    """The furthest above chance first."""
    head_to_head: list[pairs.Rivalry] | None
    nemesis: pairs.Rivalry | None
    company: list[pairs.Company]
    best_partner: pairs.Company | None
    styles: list[Style]
    has_sheets: bool
    """Whether some game's figures have this player's points by category or round."""
    reviews: reviewed.ReviewFigures = reviewed.ReviewFigures()


def player_figures(scope: Scope, player: Player, directory: Directory) -> PlayerFigures:
    group, sums, evidence = scope.group, Sums(scope, player), Evidence(scope.group)
    ranks, rates = group.shows_leaderboards, group.shows_ratings
    games = [
        GameTally(
            id=game.id,
            name=game.name,
            better_than_chance=evidence.is_better_at(row) if ranks else None,
            **tally_of(row),
        )
        for game, row in roster(directory).by_game(sums[PLAYER_GAMES])
    ]
    games.sort(key=lambda game: (-game.plays, game.name, -game.wins))
    telling = [game for game in games if game.competitive_plays >= TELLING_PLAYS]
    whole, career = tally_of(*sums[PLAYER_GAMES]), Career(sums, player)
    current, longest = career.streaks()
    rating, game_ratings = ratings_of(player, directory) if rates else (None, None)
    rivals = [r for each in pairs.head_to_head(sums, directory, evidence) for r in each.rivals]
    company, h = pairs.company(sums, directory), h_index(game.plays for game in games)
    months = {row.month: Tally(**tally_of(row)) for row in sums[MONTHS] if row.month}
    return PlayerFigures(
        **whole,
        name=player.name,
        better_than_chance=evidence.is_better(Tally(**whole)) if ranks else None,
        h_index=h.value,
        plays_to_next_h_index=h.plays_to_next,
        current_streak=current,
        longest_streak=longest,
        form=career.form(directory),
        rating=rating,
        game_ratings=game_ratings,
        rating_history=career.ratings() if rates else None,
        months=dict(sorted(months.items())),
        games=games,
        best_games=_furthest(telling, +1),
        worst_games=_furthest(telling, -1),
        categories=_categories(games, directory),
        head_to_head=rivals if group.shows_nemeses else None,
        nemesis=pairs.nemesis(rivals) if group.shows_nemeses else None,
        company=company,
        best_partner=pairs.best_partner(company),
        styles=_styles(sums[MOVES], directory),
        has_sheets=any(row.engine == SHEET for row in sums[MOVES]),
        reviews=reviewed.of_player(sums.scope, player, directory),
    )


def _furthest(games: list[GameTally], direction: int) -> list[GameTally]:
    on_that_side = [game for game in games if direction * game.above_chance > 0]
    return sorted(on_that_side, key=lambda game: -direction * _standing(game))[:MOST_TELLING]


def _standing(tally: Tally) -> float:
    """Luck's reach grows with the root of the plays: two wins short is much in 4, nothing in 80."""
    return tally.above_chance / sqrt(tally.competitive_plays or 1)


def _categories(games: list[GameTally], directory: Directory) -> list[CategoryTally]:
    tally_for = {game.id: game for game in games}
    filed = directory.group.groupgame_set.order_by().filter(game__categories__isnull=False)
    members, names = defaultdict(list), local_names(Category, by="name")
    for game, category in filed.values_list("uuid", "game__categories__name"):
        if game in tally_for:
            members[names.get(category, category)].append(tally_for[game])
    found = (CategoryTally(name=name, **tally_of(*each)) for name, each in members.items())
    return sorted(found, key=lambda each: (-_standing(each), each.name))


def _styles(moves: list[MoveSum], directory: Directory) -> list[Style]:
    of_game: dict[GroupGame, list[MoveSum]] = defaultdict(list)
    for game, row in by_game(moves, directory):
        of_game[game].append(row)
    return [
        Style(id=game.uuid, name=game.name, insights=insights, luck=luck_of(rows, engine))
        for game, rows in sorted(of_game.items(), key=lambda each: each[0].name)
        if (engine := game.game.engine) and (insights := insight_figures(rows, engine, directory))
    ]
