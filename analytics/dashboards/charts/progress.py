"""A small chart for each player, of their scores at one game. All have the same scale."""

import datetime as dt
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from uuid import UUID

from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.dashboards.counts.progress import ScoresOverTime
from analytics.web import chart_ranges
from analytics.web.chart_shapes import Chart, Row, Series, player_colour
from analytics.web.links import Links
from analytics.web.sentence import about

MOST_PLAYERS = 9
SMOOTHED_OVER = 5


def scores_over_time(players: Sequence[ScoresOverTime], links: Links) -> list[Chart]:
    """Of those with two scores or more."""
    drawn = [each for each in players if len(each.scores) > 1][:MOST_PLAYERS]
    if not drawn:
        return []
    values = [score.score for each in drawn for score in each.scores]
    worst, best = sorted((min(values), max(values)), reverse=drawn[0].lowest_wins)

    @cache  # the players share their plays
    def words_of(play: UUID, day: dt.date | None) -> tuple[str, str, str]:
        address = reverse("play", args=[links.group.uuid, play])
        if not day:
            return _("Day unknown"), "", address
        return date_format(day, "j M Y"), date_format(day, "M ’y"), address

    charts = []
    for each in drawn:
        plays = (words_of(score.play, score.day) for score in each.scores)
        days, months, addresses = zip(*plays, strict=True)
        scores = [score.score for score in each.scores]
        figure = chart_ranges.dots_and_trend(
            months,
            Series(each.player.name, scores, player_colour(each.player.colour), days),
            filled=[score.won for score in each.scores],
            trend=_running_average(scores) if each.trend else scores,
            scale=(worst, best),
        )
        rows = [
            Row([day, f"{floatformat(score.score, -2)}{' 🏆' * score.won}"], address)
            for day, score, address in zip(days, each.scores, addresses, strict=True)
        ]
        header, theirs = [_("When"), _("Score")], links.plays(player=each.player.id)
        charts.append(
            Chart(each.player.name, _verdict(each), figure, header, rows[::-1], plays_url=theirs)
        )
    return charts


def _running_average(scores: list[float]) -> list[float]:
    """Of each score and those on either side of it."""
    reach = SMOOTHED_OVER // 2
    return [
        round(fmean(scores[max(at - reach, 0) : at + reach + 1]), 2) for at in range(len(scores))
    ]


def _verdict(progress: ScoresOverTime) -> str:
    if not (trend := progress.trend):
        return _("Too few scores to tell a trend.")
    said = _(
        "The average went from %(first)s in the first %(n)d plays to %(last)s in the last %(n)d."
    )
    first, last = about(trend.first_average), about(trend.last_average)
    averages = said % {"n": trend.stretch, "first": first, "last": last}
    if trend.improving:
        return " ".join(["★", _("Improving, by more than luck can explain."), averages])
    is_better = (trend.last_average - trend.first_average) * (-1 if progress.lowest_wins else 1) > 0
    return " ".join([averages, _("That may be luck.")]) if is_better else averages
