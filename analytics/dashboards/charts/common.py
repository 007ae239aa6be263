"""The charts of the group's, a player's and a game's dashboards."""

import calendar
import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from analytics.dashboards.counts.overview import GameCount
from analytics.dashboards.counts.player import CategoryTally
from analytics.dashboards.counts.scores import Band
from analytics.sums.pairs import Rivalry
from analytics.sums.tally import GameTally, PlayerTally, Tally
from analytics.web import chart_shapes
from analytics.web.chart_shapes import QUIET, Chart, Row, Series, player_colour
from analytics.web.links import Links
from analytics.web.sentence import out_of
from analytics.web.shortlist import WHOLE, Reading

MOST_BARS = 8
MOST_MONTHS = 24


def wins_and_expected(
    title: str,
    tallies: Sequence[PlayerTally | GameTally | CategoryTally],
    links: Links,
    reading: Reading = WHOLE,
) -> Chart | None:
    if not (contenders := [each for each in tallies if each.competitive_plays]):
        return None
    shown = contenders[:MOST_BARS]
    wins = Series(
        _("Wins"),
        [each.competitive_wins for each in shown],
        [player_colour(getattr(each, "colour", None)) for each in shown],
        [out_of(each.competitive_wins, each.competitive_plays) for each in shown],
    )
    chance = Series(_("Wins that chance would give"), [each.expected_wins for each in shown])
    listed = reading.shortlist(
        title, contenders, lambda t: t.name, lambda t: getattr(t, "id", None)
    )
    rows = listed.map(
        lambda t: Row(
            [t.name, t.competitive_plays, t.competitive_wins, _tenths(t.expected_wins)],
            _page_of(t, links),
            t.id if isinstance(t, GameTally) else None,
        )
    )
    names, games = [each.name for each in shown], [r.game for r in rows[:MOST_BARS] if r.game]
    return Chart(
        title,
        _("Competitive plays only. A few plays say little: luck moves these bars a long way."),
        chart_shapes.bars_of_games(names, wins, chance)
        if games
        else chart_shapes.bars(names, [wins], chance),
        [_("Name"), _("Plays"), _("Wins"), _("Expected")],
        rows,
        drawn=MOST_BARS,
        plays_url=links.competitive(),
        games=games,
    )


def most_played(
    games: Sequence[GameCount | GameTally], links: Links, reading: Reading = WHOLE
) -> Chart | None:
    if not games:
        return None
    shown = games[:MOST_BARS]
    counts = [game.plays for game in shown]
    series = Series(_("Plays"), counts, texts=[str(count) for count in counts])
    figure = chart_shapes.bars_of_games([game.name for game in shown], series)
    listed = reading.shortlist("most played", games, lambda game: game.name)
    rows = listed.map(lambda game: Row([game.name, game.plays], links.game(game.id), game.id))
    header, ids = [_("Game"), _("Plays")], [game.id for game in shown]
    return Chart(_("Most played games"), "", figure, header, rows, drawn=MOST_BARS, games=ids)


def activity(days: dict[dt.date, int], links: Links, reading: Reading = WHOLE) -> Chart | None:
    """A month a row and a day a column: a year of weeks would not fit a phone."""
    if not days:
        return None
    months = _months(min(days), max(days))[-12:]
    values: list[list[float | None]] = []
    texts = []
    for month in months:
        dates = [month.replace(day=day) for day in range(1, _last_day(month).day + 1)]
        padding = 31 - len(dates)
        values.append([*(days.get(day, 0) for day in dates), *[None] * padding])
        texts.append(
            [f"{date_format(d, 'D j M')}: {days.get(d, 0)}" for d in dates] + [""] * padding
        )
    across = [str(day) if day % 5 == 0 or day == 1 else "" for day in range(1, 32)]
    figure = chart_shapes.grid([date_format(m, "M ’y") for m in months], across, values, texts, 18)
    name = partial(date_format, format="D j M Y")
    listed = reading.shortlist("days", [day for day in reversed(days) if day >= months[0]], name)
    rows = listed.map(lambda day: Row([name(day), days[day]], links.plays(evening=day)))
    note = _("Up to twelve months, to the last play. The stronger the colour, the more plays.")
    return Chart(_("Plays by day"), note, figure, [_("Day"), _("Plays")], rows, by_date=True)


def over_time(months: dict[dt.date, Tally], links: Links) -> Chart | None:
    if len(months) < 2:
        return None
    span = _months(min(months), max(months))
    by_year = len(span) > MOST_MONTHS
    periods: dict[dt.date, list[Tally]] = defaultdict(list)
    for month in span:
        periods[month.replace(month=1) if by_year else month].append(months.get(month, Tally()))
    labels = [date_format(start, "Y" if by_year else "M ’y") for start in periods]
    plays = [sum(each.plays for each in period) for period in periods.values()]
    wins = [sum(each.wins for each in period) for period in periods.values()]
    rest = [count - won for count, won in zip(plays, wins, strict=True)]
    ends = [_last_day(start.replace(month=12) if by_year else start) for start in periods]
    rows = [
        Row([label, count, won], links.plays(since=start, until=end))
        for label, count, won, start, end in zip(labels, plays, wins, periods, ends, strict=True)
        if count
    ]
    return Chart(
        _("Plays and wins by year") if by_year else _("Plays and wins by month"),
        _("Wins of every kind, cooperative and solo ones too."),
        chart_shapes.columns(labels, [Series(_("Won"), wins), Series(_("Not won"), rest, QUIET)]),
        [_("When"), _("Plays"), _("Wins")],
        rows[::-1],
    )


def head_to_head(rivals: Sequence[Rivalry], links: Links, reading: Reading = WHOLE) -> Chart | None:
    if not rivals:
        return None
    shown = rivals[:MOST_BARS]
    totals = [each.above + each.below for each in shown]
    share = Series(
        _("Finished above"),
        [each.above / total for each, total in zip(shown, totals, strict=True)],
        [player_colour(each.colour) for each in shown],
        [out_of(each.above, total) for each, total in zip(shown, totals, strict=True)],
    )
    listed = reading.shortlist("rivals", rivals, lambda each: each.name, lambda each: each.id)
    level = Series(_("An even match"), [0.5] * len(shown))
    return Chart(
        _("Head to head"),
        _("How often they finished above each rival. Ties and teammates are left out."),
        chart_shapes.bars([each.name for each in shown], [share], level),
        [_("Rival"), _("Above"), _("Below")],
        listed.map(lambda each: Row([each.name, each.above, each.below], links.against(each.id))),
        drawn=MOST_BARS,
        plays_url=links.competitive(),
    )


def spread(bands: Sequence[Band]) -> Chart | None:
    if not bands:
        return None
    labels = [str(b.low) if b.high - b.low == 1 else f"{b.low}–{b.high - 1}" for b in bands]
    winners = Series(_("Winners"), [band.winners for band in bands])
    others = Series(_("The rest"), [band.others for band in bands], QUIET)
    return Chart(
        _("The spread of scores"),
        _("Each bar begins at the score under it."),
        chart_shapes.columns([str(band.low) for band in bands], [winners, others]),
        [_("Score"), _("Winners"), _("The rest")],
        [Row([label, b.winners, b.others]) for label, b in zip(labels, bands, strict=True)],
    )


def _page_of(tally: Tally, links: Links) -> str:
    if isinstance(tally, PlayerTally):
        return links.player(tally.id)
    return links.game(tally.id) if isinstance(tally, GameTally) else ""


def _tenths(value: float) -> str:
    return number_format(round(value, 1), 1)


def _months(first: dt.date, last: dt.date) -> list[dt.date]:
    numbers = range(first.year * 12 + first.month - 1, last.year * 12 + last.month)
    return [dt.date(number // 12, number % 12 + 1, 1) for number in numbers]


def _last_day(month: dt.date) -> dt.date:
    return month.replace(day=calendar.monthrange(month.year, month.month)[1])
