"""Ratings, forecasts and how they have fared, in plain words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.ratings.accuracy import Accuracy
from analytics.ratings.forecasts import PlayForecast, SideChance
from analytics.ratings.standings import PlayerRating
from analytics.web.sentence import listed, percent
from ledger.models import GroupGame

LEVEL = 0.03
"""Sides whose chances are this close have no favourite among them."""


def of_ratings(ranked: Sequence[PlayerRating], game: str | None) -> list[str]:
    if not ranked:
        return [_("It takes five competitive plays to be ranked. These are first impressions.")]
    top = ranked[0]
    words = {"name": top.player.name, "rating": top.rating, "margin": top.margin, "game": game}
    if game:
        first = _("%(name)s has the highest rating at %(game)s: %(rating)d.") % words
    else:
        first = _("%(name)s has the highest rating: %(rating)d.") % words
    near = [each.player.name for each in ranked[1:] if top.rating - each.rating < top.margin]
    if not near:
        return [first, _("Give or take %(margin)d points.") % words]
    second = _("That is give or take %(margin)d points, so %(rival)s may well be as good.")
    return [first, second % (words | {"rival": near[0]})]


def of_record(record: Accuracy) -> list[str]:
    verdicts = {
        "too_early": _("It is too early to tell whether the forecasts beat guessing."),
        "better": _("The forecasts beat guessing, by more than luck can explain."),
        "ahead": _("The forecasts are a little ahead of guessing, which may still be luck."),
        "level": _("The forecasts have done about as well as guessing: anyone can win here."),
        "worse": _("So far the forecasts have done worse than guessing, so do not lean on them."),
    }
    called = ngettext(
        "The favourite won %(wins)s of %(plays)d play. A blind guess would get %(guessed)s right.",
        "The favourite won %(wins)s of %(plays)d plays. A blind guess would get %(guessed)s right.",
        record.plays,
    )
    counts = {"wins": round(record.favourite_wins), "guessed": round(record.guessed_wins)}
    return [verdicts[record.verdict], called % (counts | {"plays": record.plays})]


def of_sides(sides: Sequence[SideChance], game: GroupGame | None = None) -> str:
    if not sides:
        return ""
    best = max(sides, key=lambda side: side.chance)
    if best.chance - min(side.chance for side in sides) < LEVEL:
        return _("Too close to call.")
    favourites = [side for side in sides if side.chance == best.chance]
    names = [member.name for side in favourites for member in side.members]
    if game and game.way.scoring == "one_loser" and len(sides) > 2:
        return _("All but one will win. The safest: %(names)s.") % {"names": listed(names)}
    said = ngettext(
        "%(names)s is the favourite, with %(chance)s.",
        "%(names)s are the favourites, with %(chance)s.",
        len(names),
    )
    return said % {"names": listed(names), "chance": percent(best.chance)}


def of_play(play: PlayForecast, game: GroupGame | None = None) -> str:
    """Empty where a team will win and the teams are not known, as while roles are secret."""
    if play.state != "finished":
        lacks_teams = game and game.way.uses_teams and not any(side.team for side in play.sides)
        if lacks_teams or not play.sides:
            return ""
        return _("Before the play: %(forecast)s") % {"forecast": of_sides(play.sides, game)}
    if not (winning := [side for side in play.sides if side.won]):
        return _("Nobody won.")
    if len(winning) > 1:
        return _("The forecast is for one winner, and this win was shared.")
    chances, winner = [side.chance for side in play.sides], winning[0]
    if max(chances) - min(chances) < LEVEL:
        return _("It was anyone’s game.")
    names = listed(member.name for member in winner.members)
    words = {"names": names, "chance": percent(winner.chance), "even": percent(1 / len(chances))}
    if play.is_upset:
        return (
            _("An upset! %(names)s won with a chance of %(chance)s, where even is %(even)s.")
            % words
        )
    if winner.chance == max(chances):
        return _("As forecast: %(names)s had the best chance, %(chance)s.") % words
    return _("%(names)s won with a chance of %(chance)s, where even is %(even)s.") % words
