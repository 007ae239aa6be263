"""The pages of ratings and forecasts, and the fragments that the play's form and page load."""

from itertools import filterfalse
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _

from analytics.ratings import charts, sentences
from analytics.ratings.accuracy import accuracy, track_record
from analytics.ratings.forecast_form import games_to_play, players_to_seat
from analytics.ratings.forecasts import forecast_of, require_forecasts
from analytics.ratings.line_up import LineUp
from analytics.ratings.standings import PlayerRating
from analytics.ratings.table import rating_table
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import LEADERBOARD_PLAYS
from analytics.web.dashboard import Dashboard
from analytics.web.shortlist import APART
from games.display.stock_text import in_own_words
from games.engines.registry import ENGINES
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of
from ledger.web.complaints import complaints
from ledger.web.play_filters import Counted
from ledger.web.visit import Visit, in_group

MOST_SPLITS = 4


@in_group()
def ratings(visit: Visit) -> HttpResponse:
    page = Dashboard(visit)
    game = visit.directory.games.get(page.form.filters.chosen.get("game", UUID(int=0)))
    table = rating_table(page.scope, visit.directory, game)
    ranked = list(filter(_is_ranked, table.players))
    unranked = list(filterfalse(_is_ranked, table.players)) if ranked else []
    heading = _("Retired, or fewer than five competitive plays")
    ranking = page.reading.of_ranking("ratings", ranked, unranked, lambda e: e.player.name, heading)
    apart = ranking.shortlist(APART, unranked, lambda e: e.player.name, lambda e: e.player.id)
    teams = page.reading.shortlist(
        "teams", table.teams, lambda t: ", ".join(p.name for p in t.players)
    )
    return page.render(
        "ratings",
        [charts.standings(ranked or table.players, page.links, reading=ranking)],
        figures={"plays": bool(table.players)},
        lines=sentences.of_ratings(ranked, table.game),
        apart=apart.map(lambda each: (each, page.links.player(each.player.id))),
        table=table,
        teams=teams.map(lambda t: (t, page.links.as_a_team(t.players[0].id, t.players[1].id))),
    )


def _is_ranked(rated: PlayerRating) -> bool:
    return rated.plays >= LEADERBOARD_PLAYS and not rated.retired


@in_group()
def track(visit: Visit) -> HttpResponse:
    require_forecasts(visit.group)
    page = Dashboard(visit)
    record = track_record(page.scope, visit.directory)
    drawn = [
        charts.calibration(record.bands),
        charts.favourites(record.games, page.links, page.reading),
    ]
    return page.render(
        "track_record",
        drawn,
        figures=record,
        lines=sentences.of_record(record),
        plays_url=page.links.plays(counted=Counted.FORECAST),
    )


@in_group()
def forecast(visit: Visit) -> HttpResponse:
    require_forecasts(visit.group)
    sums = Sums(Scope(visit.group))
    return visit.render(
        "analytics/forecast.html",
        verdict=sentences.of_record(accuracy(sums))[0],
        **players_to_seat(visit, sums),
        game_menu=games_to_play(visit, sums),
        **_answer(visit),
    )


@in_group()
def chances(visit: Visit) -> HttpResponse:
    """A fragment of the play form."""
    require_forecasts(visit.group)
    splits = range(2, min(MOST_SPLITS, len(visit.request.GET.getlist("seat")) // 2) + 1)
    return visit.render("analytics/_line_up.html", in_form=True, splits=splits, **_answer(visit))


@in_group()
def of_play(visit: Visit, id: UUID) -> HttpResponse:
    """A fragment of a play's page."""
    play = get_object_or_404(visit.plays, uuid=id)
    if not visit.group.shows_forecasts:
        return HttpResponse()
    found = forecast_of(play, visit.directory)
    now = play.snapshot
    names = {team: in_own_words(side) for team, side in visit.directory.team_sides(now).items()}
    if play.engine in ENGINES and any(side.team for side in found.sides):
        names |= VisiblePlay(history_of(play), visit.directory).team_names(
            map(now.result_of, now.seats)
        )
    return visit.render(
        "analytics/_play_forecast.html",
        play=play,
        forecast=found,
        said=sentences.of_play(found, visit.directory.games[now.details.game]),
        team_names=names,
    )


def _answer(visit: Visit) -> dict[str, Any]:
    line_up = LineUp(data=visit.request.GET, context={"directory": visit.directory})
    if not line_up.is_valid():
        return {"problems": list(complaints(line_up.errors))}
    found = line_up.forecast()
    game = visit.directory.games.get(line_up.validated_data.get("game"))
    return {"forecast": found, "said": sentences.of_sides(found.sides, game)}


urlpatterns = [
    path("stats/ratings/", ratings, name="ratings-stats"),
    path("stats/forecast/", forecast, name="forecast-stats"),
    path("stats/forecast/record/", track, name="forecast-record-stats"),
    path("stats/forecast/chances/", chances, name="chances"),
    path("plays/<uuid:id>/forecast/", of_play, name="play-forecast"),
]
