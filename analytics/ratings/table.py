"""The group's table of ratings."""

from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.ratings.standings import PlayerRating, TeamRating, player_ratings, team_ratings
from analytics.sums.definitions.seats import COUPLES, PLAYERS
from analytics.sums.pairs import PARTNER_PLAYS, both_ways, company_in
from analytics.sums.roster import roster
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
    played = roster(directory).by_player(sums[PLAYERS])
    seated = {who for who, row in played if row.competitive_plays}
    # Summing a filter's pairs is slow, and most groups have no teams.
    has_teams = scope.only is None or scope.seats.exclude(team=None).exists()
    teams = [row for row in sums[COUPLES] if row.team_plays >= PARTNER_PLAYS] if has_teams else []
    return RatingTable(
        game.name if game else None,
        [each for each in player_ratings(directory, game) if each.player in seated],
        team_ratings(company_in(both_ways(teams), directory, once=True), directory, game),
    )
