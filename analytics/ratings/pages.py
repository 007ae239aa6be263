"""The pages of ratings and forecasts, and the fragments that the play's form and page load."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from analytics.ratings import charts, sentences
from analytics.ratings.accuracy import accuracy, track_record
from analytics.ratings.forecasts import forecast_of, require_forecasts
from analytics.ratings.line_up import LineUp
from analytics.ratings.table import rating_table
from analytics.sums.definitions.plays import GAMES
from analytics.sums.definitions.seats import PLAYERS
from analytics.sums.naming import by_game, by_player
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import LEADERBOARD_PLAYS
from analytics.web.dashboard import Dashboard
from games.display.stock_text import in_own_words
from games.engines.registry import ENGINES
from ledger.people.players import people
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of
from ledger.web.complaints import complaints
from ledger.web.play_filters import Counted
from ledger.web.visit import Visit, in_group

REGULARS = 12
MOST_SPLITS = 4


@in_group()
def ratings(visit: Visit) -> HttpResponse:
    page = Dashboard(visit)
    game = visit.directory.games.get(page.form.filters.chosen.get("game", UUID(int=0)))
    table = rating_table(page.scope, visit.directory, game)
    ranked = [
        each for each in table.players if each.plays >= LEADERBOARD_PLAYS and not each.retired
    ]
    return page.render(
        "ratings",
        [charts.standings(ranked or table.players, page.links)],
        figures={"plays": bool(table.players)},
        lines=sentences.of_ratings(ranked, table.game),
        apart=[
            (each, page.links.player(each.player.id))
            for each in table.players
            if ranked and each not in ranked
        ],
        table=table,
        teams=[(t, page.links.as_a_team(t.players[0].id, t.players[1].id)) for t in table.teams],
    )


@in_group()
def track(visit: Visit) -> HttpResponse:
    require_forecasts(visit.group)
    page = Dashboard(visit)
    record = track_record(page.scope, visit.directory)
    drawn = [charts.calibration(record.bands), charts.favourites(record.games, page.links)]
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
    sums, asked = Sums(Scope(visit.group)), visit.request.GET
    plays = {who.pk: row.plays for who, row in by_player(sums[PLAYERS], visit.directory)}
    players = sorted(people(visit.group).filter(retired=False), key=lambda p: -plays.get(p.pk, 0))
    seated = asked.getlist("seat")
    regulars = [p for rank, p in enumerate(players) if rank < REGULARS or str(p.uuid) in seated]
    games = sorted(by_game(sums[GAMES], visit.directory), key=lambda g: (-g[1].plays, g[0].name))
    return visit.render(
        "analytics/forecast.html",
        regulars=regulars,
        others=sorted((player for player in players if player not in regulars), key=str),
        games=[game for game, row in games if row.cooperative_plays < row.plays],
        seated=seated,
        verdict=sentences.of_record(accuracy(sums))[0],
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
