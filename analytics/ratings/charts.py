"""The charts of ratings and forecasts."""

from collections.abc import Sequence
from operator import itemgetter
from typing import TypeVar

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.projection.rating_model import AVERAGE
from analytics.ratings.accuracy import ChanceBand, GameAccuracy
from analytics.ratings.standings import GameRating, PlayerRating, RatingPoint, Strength
from analytics.web import chart_ranges, chart_shapes
from analytics.web.chart_shapes import Chart, Row, Series, player_colour
from analytics.web.links import Links
from analytics.web.sentence import about, out_of
from analytics.web.shortlist import WHOLE, Reading, Shortlist

MOST_ROWS, FEW_ROWS, TELLING_PLAYS = 15, 8, 3
LEAST_POINTS, LEAST_SEATS = 5, 30
"""A chart of less would show nothing but luck."""
Rated = TypeVar("Rated", bound=Strength)


def standings(
    players: Sequence[PlayerRating], links: Links, title: str = "", reading: Reading = WHOLE
) -> Chart | None:
    listed = reading.shortlist("ratings", players, lambda e: e.player.name, lambda e: e.player.id)
    named = listed.map(lambda each: (each.player.name, links.player(each.player.id), each))
    colours = [player_colour(each.player.colour) for each in listed]
    return _ratings(
        title or _("Ratings, and how sure they are"), _("Player"), named, colours, links
    )


def by_game(
    games: Sequence[GameRating], colour: int, links: Links, reading: Reading = WHOLE
) -> Chart | None:
    if len(telling := [each for each in games if each.plays >= TELLING_PLAYS]) < 2:
        return None
    in_order = sorted(telling[:FEW_ROWS], key=lambda each: -each.rating) + telling[FEW_ROWS:]
    listed = reading.shortlist("ratings by game", in_order, lambda each: each.name)
    named = listed.map(lambda each: (each.name, links.game(each.id), each))
    colours = [player_colour(colour)] * len(listed)
    title = _("Rating at the most played games")
    return _ratings(title, _("Game"), named, colours, links, FEW_ROWS)


def _ratings(
    title: str,
    heading: str,
    named: Shortlist[tuple[str, str, Rated]],
    colours: Sequence[str],
    links: Links,
    most: int = MOST_ROWS,
) -> Chart | None:
    if not named:
        return None
    shown = [each for _name, _url, each in named[:most]]
    figure = chart_ranges.spans(
        [name for name, _url, _each in named[:most]],
        Series("", [e.rating for e in shown], colours[:most], [str(e.rating) for e in shown]),
        [(each.rating - each.margin, each.rating + each.margin) for each in shown],
        Series(_("A newcomer"), [AVERAGE] * len(shown)),
    )
    return Chart(
        title,
        _("The true figure is probably somewhere on its line. Ratings count every play."),
        figure,
        [heading, _("Rating"), "±", _("Plays")],
        named.map(lambda each: _rating_row(*each)),
        drawn=most,
        plays_url=Links(links.group, {}).competitive(),
    )


def _rating_row(name: str, url: str, rated: Strength) -> Row:
    return Row([name, rated.rating, rated.margin, rated.plays], url)


def history(
    points: Sequence[RatingPoint], colour: int, links: Links, reading: Reading = WHOLE
) -> Chart | None:
    if len(points) < LEAST_POINTS:
        return None
    days = [date_format(p.day, "j M Y") if p.day else _("Day unknown") for p in points]
    figure = chart_ranges.ribbon(
        [date_format(point.day, "M ’y") if point.day else "" for point in points],
        Series(_("Rating"), [point.rating for point in points], player_colour(colour), days),
        [(p.rating - 2 * p.deviation, p.rating + 2 * p.deviation) for p in points],
    )

    def row(dated: tuple[str, RatingPoint]) -> Row:
        day, p = dated
        url = reverse("play", args=[links.group.uuid, p.play])
        return Row([day, p.rating, 2 * p.deviation], url)

    latest_first = list(zip(days, points, strict=True))[::-1]
    rows = reading.shortlist("rating over time", latest_first, itemgetter(0)).map(row)
    header = [_("After"), _("Rating"), "±"]
    note = _("The band is where the true figure probably lay. A newcomer starts at 1000.")
    return Chart(_("Rating over time"), note, figure, header, rows, by_date=True)


def calibration(bands: Sequence[ChanceBand]) -> Chart | None:
    if sum(band.seats for band in bands) < LEAST_SEATS:
        return None
    span = _("%(low)d–%(high)d%%")
    labels = [span % {"low": band.percent, "high": band.percent + 10} for band in bands]
    texts = [out_of(band.wins, band.seats) for band in bands]
    won = Series(_("Share that won"), [band.wins / band.seats for band in bands], texts=texts)
    promised = Series(_("Forecast"), [band.forecast_wins / band.seats for band in bands])
    return Chart(
        _("Did the chances come true?"),
        _("Players by the chance they were given. With honest forecasts, bars end near the ticks."),
        chart_shapes.bars(labels, [won], promised),
        [_("Chance"), _("Seats"), _("Wins"), _("Forecast")],
        [
            Row([label, band.seats, band.wins, about(band.forecast_wins)])
            for label, band in zip(labels, bands, strict=True)
        ],
    )


def favourites(
    games: Sequence[GameAccuracy], links: Links, reading: Reading = WHOLE
) -> Chart | None:
    if not (shown := [game for game in games if game.plays >= TELLING_PLAYS][:FEW_ROWS]):
        return None
    texts = [out_of(round(game.favourite_wins), game.plays) for game in shown]
    won = Series(_("The favourite won"), [g.favourite_wins / g.plays for g in shown], texts=texts)
    guess = Series(_("A blind guess"), [game.guessed_wins / game.plays for game in shown])
    return Chart(
        _("Which games go to form?"),
        _("Joint favourites share the credit."),
        chart_shapes.bars([game.name for game in shown], [won], guess),
        [_("Game"), _("Plays"), _("Favourite"), _("Guess")],
        reading.shortlist("favourites", games, lambda game: game.name).map(
            lambda g: Row(
                [g.name, g.plays, about(g.favourite_wins), about(g.guessed_wins)], links.game(g.id)
            )
        ),
        drawn=len(shown),
    )
