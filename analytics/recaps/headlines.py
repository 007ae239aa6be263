"""The one sentence that a recap leads with."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.cups.rounds import Course
from analytics.cups.standings import champions_of
from analytics.cups.wording import verdict
from analytics.dashboards.counts.overview import GameCount
from analytics.models import Contest
from analytics.recaps.occasion import Occasion
from analytics.sums.results import Played
from analytics.sums.tally import PlayerTally
from analytics.web.sentence import listed
from ledger.models import Night

MOST_NAMED = 3


def cup_headline(occasion: Occasion, night: Night) -> str:
    """Empty unless the night's cup is won and, in a player's own recap, by them."""
    if not (occasion.plays and hasattr(night, "cup")):
        return ""
    champions = champions_of(Course(night.cup, occasion.directory))
    return verdict(champions) if any(map(occasion.is_about, champions)) else ""


def night_headline(occasion: Occasion, by_wins: Sequence[PlayerTally]) -> str:
    if not occasion.plays:
        return _("No play has counted yet.")
    own = [each for each in by_wins if not occasion.player or each.id == occasion.player.uuid]
    most = own[0].competitive_wins if own else 0
    best = [each for each in own if each.competitive_wins == most]
    contests = [play for play in occasion.plays if play.competitive]
    said = {"names": listed([each.name for each in best]), "wins": most}
    if most and len(contests) == 1 and len(best) <= MOST_NAMED:
        return _("%(names)s won %(game)s.") % (said | {"game": contests[0].game})
    if most and occasion.may_compare:
        if len(best) == 1 and most == best[0].competitive_plays > 1:
            return _("A clean sweep: %(names)s won %(wins)d out of %(wins)d.") % said
        if len(best) == 1:
            said["plays"] = best[0].competitive_plays
            # One guest may have won all that nobody with a name did.
            if occasion.player or most <= sum(map(_guests_won, contests)):
                return _("%(names)s won %(wins)d out of %(plays)d.") % said
            return _("%(names)s took the night, winning %(wins)d out of %(plays)d.") % said
        if len(best) == len(own):
            return _("Everyone went home a winner.")
        if len(best) <= MOST_NAMED:
            return (
                ngettext(
                    "%(names)s shared the night, with a win each.",
                    "%(names)s shared the night, with %(wins)d wins each.",
                    most,
                )
                % said
            )
    return _without_a_winner(occasion)


def _guests_won(play: Played) -> bool:
    return any(seat.who is None for seat in play.winners)


def _without_a_winner(occasion: Occasion) -> str:
    together = [play for play in occasion.plays if play.contest == Contest.COOPERATIVE]
    if won := [play for play in together if len(play.winners) == len(play.seats)]:
        said = {"games": some([play.game.name for play in won])}
        rows = occasion.group.play_set.filter(uuid__in=[play.id for play in won])
        # To beat a campaign's game would be to finish it.
        if any(play.game.game.campaign for play in won) or rows.exclude(campaign=None).exists():
            return _("The table won together in %(games)s.") % said
        return _("The table beat %(games)s together.") % said
    games = some([play.game.name for play in occasion.plays])
    if occasion.player:
        return _("%(name)s played %(games)s.") % {"name": occasion.player, "games": games}
    return _("A night of %(games)s.") % {"games": games}


def year_headline(year: int, occasion: Occasion, games: Sequence[GameCount]) -> str:
    if not games:
        return _("No play has counted in %(year)d.") % {"year": year}
    top = [game.name for game in games if game.plays == games[0].plays]
    said = {"year": year, "games": some(top), "plays": games[0].plays, "name": occasion.player}
    if games[0].plays == 1:
        return _("%(year)d brought %(games)s to the table.") % said
    if len(top) > 1:
        return _("%(year)d was the year of %(games)s, with %(plays)d plays each.") % said
    if occasion.player:
        return _("For %(name)s, %(year)d was the year of %(games)s, with %(plays)d plays.") % said
    return _("%(year)d was the year of %(games)s, with %(plays)d plays.") % said


def some(names: Sequence[str]) -> str:
    """A list that is short enough to read aloud."""
    names = list(dict.fromkeys(names))
    if len(names) <= MOST_NAMED + 1:
        return listed(names)
    return listed([*names[:MOST_NAMED], _("%d more") % (len(names) - MOST_NAMED)])
