"""One game's figures."""

from msgspec import Struct

from analytics.dashboards.counts.advantages import (
    Advantage,
    Experience,
    by_experience,
    by_role,
    by_turn,
)
from analytics.dashboards.counts.progress import ScoresOverTime, progress
from analytics.dashboards.counts.scenarios import CrewRole, Scenario, by_crew_role, by_scenario
from analytics.dashboards.counts.scores import Band, Records, records, spread
from analytics.dashboards.counts.sides import by_side
from analytics.ratings.standings import PlayerRating, player_ratings
from analytics.reviews.over_time import counting as reviewed
from analytics.sheets.counting import SheetFigures, sheet_figures
from analytics.sums.definitions.games import SCORES, TABLES
from analytics.sums.definitions.moves import MOVES
from analytics.sums.definitions.seats import PLAYER_GAMES
from analytics.sums.evidence import Evidence
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import PlayerTally, most_active_first, player_tally
from analytics.web.insight_sums import InsightFigures, insight_figures
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

CHAMPION_PLAYS = 3


class TableSize(Struct, frozen=True, kw_only=True):
    """The plays with this many seats."""

    players: int
    plays: int
    timed_plays: int
    average_minutes: int | None
    shortest_minutes: int | None
    longest_minutes: int | None
    cooperative_plays: int
    cooperative_wins: int


class GameFigures(Struct, frozen=True, kw_only=True):
    """A figure that the group has switched off is null."""

    name: str
    plays: int
    average_minutes: int | None
    cooperative_plays: int
    cooperative_wins: int
    champions: list[str] | None
    players: list[PlayerTally]
    """By competitive wins; by plays where leaderboards are switched off."""
    ratings: list[PlayerRating] | None
    records: list[Records]
    spread: list[Band]
    table_sizes: list[TableSize]
    seats: list[Advantage]
    """In turn order, from the plays in which it is known who started."""
    roles: list[Advantage]
    experience: Experience
    plays_with_moves: int
    insights: list[InsightFigures]
    sheet: SheetFigures | None
    """From the plays that kept a score sheet, if any did."""
    progress: list[ScoresOverTime] = []
    """Each player's scores, the reader's first. Without leaderboards, only the reader's."""
    scenarios: list[Scenario] = []
    sides: list[Advantage] = []
    """Each counts as one seat in a play."""
    cooperative_roles: list[CrewRole] = []
    reviews: reviewed.ReviewFigures = reviewed.ReviewFigures()
    plays_on_sheets: int = 0


def game_figures(
    scope: Scope,
    game: GroupGame,
    directory: Directory,
    reader: Player | None = None,
    with_insights: bool = True,
) -> GameFigures:
    sums, evidence, ranks = Sums(scope, game), Evidence(scope.group), scope.group.shows_leaderboards
    players = most_active_first(
        player_tally(who, row, evidence.is_better_at if ranks else None)
        for who, row in roster(directory).by_player(sums[PLAYER_GAMES])
    )
    by_wins = sorted(players, key=lambda each: (-each.competitive_wins, -each.above_chance))
    tables, engine = sorted(sums[TABLES], key=lambda row: row.players), game.game.engine
    cooperative_plays = sum(row.cooperative_plays for row in tables)
    return GameFigures(
        name=game.name,
        plays=sum(row.plays for row in tables),
        average_minutes=_average(sum(t.minutes for t in tables), sum(t.timed for t in tables)),
        cooperative_plays=cooperative_plays,
        cooperative_wins=sum(row.cooperative_wins for row in tables),
        champions=_champions(players, directory) if ranks else None,
        players=by_wins if ranks else players,
        ratings=player_ratings(directory, game) if ranks and scope.group.shows_ratings else None,
        records=records(sums[SCORES], directory),
        spread=spread(sums[SCORES]),
        table_sizes=[
            TableSize(
                players=row.players,
                plays=row.plays,
                timed_plays=row.timed,
                average_minutes=_average(row.minutes, row.timed),
                shortest_minutes=row.shortest,
                longest_minutes=row.longest,
                cooperative_plays=row.cooperative_plays,
                cooperative_wins=row.cooperative_wins,
            )
            for row in tables
        ],
        seats=by_turn(sums, evidence),
        roles=by_role(sums, evidence),
        sides=by_side(sums),
        experience=by_experience(sums, evidence),
        plays_with_moves=sum(row.with_moves for row in tables),
        plays_on_sheets=sum(row.on_sheets for row in tables),
        insights=insight_figures(sums[MOVES], engine, directory)
        if engine and with_insights
        else [],
        sheet=sheet_figures(sums, directory),
        progress=progress(scope, game, directory, evidence, reader) if sums[SCORES] else [],
        scenarios=by_scenario(sums, directory),
        cooperative_roles=by_crew_role(sums) if cooperative_plays else [],
        reviews=reviewed.of_game(sums.scope, game, directory, reader),
    )


def _average(minutes: int, plays: int) -> int | None:
    return round(minutes / plays) if plays else None


def _champions(players: list[PlayerTally], directory: Directory) -> list[str]:
    """The most wins, then the higher win rate. Players who are still level share the title."""
    contenders = [e for e in players if e.plays >= CHAMPION_PLAYS and e.competitive_wins]
    directory.expect(players=(each.id for each in contenders))
    merits = [
        ((each.competitive_wins, -each.competitive_plays), each.name)
        for each in contenders
        if (player := directory.players[each.id]) and not player.retired
    ]
    best = max((merit for merit, _name in merits), default=None)
    return [name for merit, name in merits if merit == best]
