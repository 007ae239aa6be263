"""The page of an account's own plays."""

from collections import Counter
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
from analytics.sums.definitions.seats import MONTHS, PAIRS, PLAYER_GAMES
from analytics.sums.tally import Tally
from analytics.web.poster import PosterLine, PosterPanel, number
from ledger.models import Account, GroupGame, Label, Player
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
    context = {
        "figures": figures,
        "hours": round(figures.minutes / 60),
        "panels": _panels(figures, filters, history),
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


def _panels(figures: MyFigures, filters: MyFilter, history: History) -> list[PosterPanel]:
    pictures = {game.uuid: game.small_picture_url for game in history.games.values()}

    def line(text: object, tally: Tally, picture: str = "", **only: object) -> PosterLine:
        won = f"{tally.competitive_wins}/{tally.competitive_plays}"
        contests = [number(tally.expected_wins, 1), won] if tally.competitive_plays else ["–", "–"]
        url = _address(filters, **only)
        return PosterLine(
            text=str(text), cells=[number(tally.plays), *contests], url=url, picture=picture
        )

    tables = {
        _("Most played"): [line(g.name, g, pictures[g.id], game=g.id) for g in figures.games],
        _("By group"): [line(each.name, each, group=each.id) for each in figures.groups],
        _("By year"): [line(year, each, year=year) for year, each in figures.years.items()][::-1],
    }
    header = [_("Plays"), _("Expected"), _("Won")]
    return [
        PosterPanel(title=title, header=header, lines=lines[:TOP_LINES], rest=lines[TOP_LINES:])
        for title, lines in tables.items()
        if len(lines) > 1
    ]


def _form(history: History, filters: MyFilter) -> FilterForm:
    offered, menus = _options(history), []
    for name, options in offered.items():
        value = str(filters.chosen.get(name, ""))
        chosen = list(filter(None, value.split(",") if name == "with_players" else [value]))
        is_id = name in ("group", "game", "with_players")
        more = {one: _("unknown") if is_id else one for one in chosen if one not in options}
        if options or chosen:
            menus.append(Menu(name, str(filters.form[name].label), options | more, chosen))
    return FilterForm(filters, menus, [], timezone.localdate())


def _options(history: History) -> dict[str, dict[str, str]]:
    """From the stored sums and the latest plays, so that a long history is not read."""
    mine, games, company = history.sums(), Counter[GroupGame](), Counter[int | None]()
    years = set[int]()
    for player, sums in mine.items():
        for row in sums[PLAYER_GAMES]:
            if game := history.games.get(row.game):
                games[game] += row.plays
        company.update({pair.other: pair.plays for pair in sums[PAIRS] if pair.other != player.pk})
        years.update(month.month.year for month in sums[MONTHS] if month.month)
    others = Player.objects.filter(pk__in=filter(None, company)).select_related("group")
    labels = list(Label.objects.filter(group__in=[sums.scope.group for sums in mine.values()]))
    several = len(history.players) > 1
    return {
        "group": {str(m.group.uuid): m.group.name for m in history.memberships if m.player},
        "year": {str(year): str(year) for year in sorted(years, reverse=True)},
        "game": {str(game.uuid): game.name for game, _plays in games.most_common()},
        "with_players": {
            str(each.uuid): f"{each.name} ({each.group})" if several else each.name
            for each in sorted(others, key=lambda each: -company[each.pk])
        },
        "counted": {value: str(text) for value, text in Counted.choices},
        **{
            kind: {
                text: text
                for text in {
                    each.folded: each.text for each in labels if each.kind == kind
                }.values()
            }
            for kind in ("place", "tag", "variant")
        },
    }
