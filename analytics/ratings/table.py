"""The group's table of ratings."""

from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.models import Contest, SeatFact
from analytics.ratings.standings import PlayerRating, TeamRating, player_ratings, team_ratings
from analytics.sums.definitions.couples import COUPLES
from analytics.sums.definitions.seats import PLAYERS, WHO
from analytics.sums.pairs import PARTNER_PLAYS, both_ways, company_in
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from games.engines.errors import Refusal
from ledger.models import GroupGame
from ledger.store.directory import Directory


class RatingTable(Struct, frozen=True):
    """Filters choose who is listed, and the game; the ratings rest on every play."""

    game: str | None
    players: list[PlayerRating]
    teams: list[TeamRating]


def rating_table(scope: Scope, directory: Directory, game: GroupGame | None) -> RatingTable:
    if not scope.group.shows_ratings:
        raise Refusal(_("This group has switched ratings off."))
    if not scope.group.shows_leaderboards:
        raise Refusal(_("This group has switched leaderboards off."))
    sums = Sums(scope)
    if scope.only is None:
        seated, has_teams = {row.player for row in sums[PLAYERS] if row.competitive_plays}, True
    else:  # a filter's sums are slow, and most groups have no teams
        contests = scope.plays.filter(contest=Contest.COMPETITIVE).values("pk")
        found = set(SeatFact.objects.filter(fact__in=contests).values_list(WHO, "team").distinct())
        seated, has_teams = {row[0] for row in found}, any(row[1] is not None for row in found)
    teams = [row for row in sums[COUPLES] if row.team_plays >= PARTNER_PLAYS] if has_teams else []
    return RatingTable(
        game.name if game else None,
        player_ratings(directory, game, seated),
        team_ratings(company_in(both_ways(teams), directory, once=True), directory, game),
    )
