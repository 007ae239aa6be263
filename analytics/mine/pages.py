"""The page of an account's own plays."""

from itertools import groupby
from typing import cast
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.mine.figures import MyFigures, is_any_catching_up, my_figures
from analytics.mine.history import History, MyFilter, in_todays_names, latest_first
from analytics.mine.menus import offer_of, options_of
from analytics.sums.tally import Tally
from analytics.web.poster import PosterLine, PosterPanel, number
from analytics.web.shortlist import Reading, Shortlist
from ledger.models import Account
from ledger.plays.choices import Menu
from ledger.plays.filter_form import FilterForm
from ledger.web.play_filters import Counted

PLAYS_A_PAGE = 30
TOP_LINES = 10


@login_required
def my_plays(request: HttpRequest) -> HttpResponse:
    history = History(cast(Account, request.user))
    behind, filters = is_any_catching_up(history), MyFilter.over(history, request.GET)
    pages = Paginator(latest_first(filters.qs), PLAYS_A_PAGE)
    if not filters.chosen:
        pages.count = history.count()
    page = pages.get_page(request.GET.get("page"))
    figures = my_figures(history, filters.qs if filters.chosen else None)
    days = groupby(in_todays_names(list(page)), lambda each: (each.play.day, each.group))
    reading = Reading.of(request, history.groups)
    context = {
        "figures": figures,
        "hours": round(figures.minutes / 60),
        "panels": _panels(figures, filters, history, reading),
        "reading": reading,
        "plays_url": f"{_address(filters)}#history",
        "page": page,
        "days": [(day, group, [each.play for each in rest]) for (day, group), rest in days],
        "filter_form": _form(history, filters),
        "unclaimed": [each for each in history.memberships if not each.player],
        "catching_up": behind,
    }
    return render(request, "analytics/mine/plays.html", context)


def _address(filters: MyFilter, **only: object) -> str:
    """Of this page, with only the plays that a figure counts in its history."""
    return f"?{urlencode({'counted': Counted.PLAYS} | filters.chosen | only)}"


def _panels(
    figures: MyFigures, filters: MyFilter, history: History, reading: Reading
) -> list[PosterPanel]:
    rows = {game.uuid: game for game in history.games.values()}
    games = reading.shortlist("most played", figures.games, lambda game: game.name)

    def line(text: object, tally: Tally, picture: str = "", **only: object) -> PosterLine:
        won = f"{tally.competitive_wins}/{tally.competitive_plays}"
        contests = [number(tally.expected_wins, 1), won] if tally.competitive_plays else ["–", "–"]
        url = _address(filters, **only)
        return PosterLine(
            text=str(text), cells=[number(tally.plays), *contests], url=url, picture=picture
        )

    tables = {
        _("Most played"): games.map(
            lambda g: line(g.name, g, rows[g.id].small_picture_url, game=g.id)
        ),
        _("By group"): [line(each.name, each, group=each.id) for each in figures.groups],
        _("By year"): [line(year, each, year=year) for year, each in figures.years.items()][::-1],
    }
    header = [_("Plays"), _("Expected"), _("Won")]
    return [
        PosterPanel(
            title=title,
            header=header,
            lines=lines[:TOP_LINES],
            rest=lines[TOP_LINES:],
            rest_left_out=lines.left_out if isinstance(lines, Shortlist) else None,
        )
        for title, lines in tables.items()
        if len(lines) > 1
    ]


def _form(history: History, filters: MyFilter) -> FilterForm:
    menus = []
    for name, options in options_of(history).items():
        value = str(filters.chosen.get(name, ""))
        chosen = list(filter(None, value.split(",") if name == "with_players" else [value]))
        is_id = name in ("group", "game", "with_players")
        own = {one: options.get(one, _("unknown") if is_id else one) for one in chosen}
        offer, label = offer_of(name, options), str(filters.form[name].label)
        if options or chosen:
            menus.append(Menu(name, label, offer.options | own, chosen, offer.more, offer.url))
    return FilterForm(filters, menus, [], timezone.localdate())
