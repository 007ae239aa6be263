"""The page of an account's own plays."""

from itertools import groupby
from typing import cast
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.counts.tally import Tally
from analytics.mine.figures import MyFigures, is_any_catching_up, my_figures
from analytics.mine.history import History, MyFilter, in_todays_names, latest_first
from analytics.sharing.poster import PosterLine, PosterPanel, number
from ledger.models import Account, Label, Play, Sitting
from ledger.pages.filter_form import FilterForm, Menu

PLAYS_A_PAGE = 30
TOP_GAMES = 10


@login_required
def my_plays(request: HttpRequest) -> HttpResponse:
    history = History(cast(Account, request.user))
    behind, filters = is_any_catching_up(history), MyFilter.over(history, request.GET)
    page = Paginator(latest_first(filters.qs), PLAYS_A_PAGE).get_page(request.GET.get("page"))
    figures = my_figures(history, filters.qs)
    days = groupby(in_todays_names(list(page)), lambda each: (each.play.day, each.group))
    context = {
        "figures": figures,
        "hours": round(figures.minutes / 60),
        "panels": _panels(figures, filters),
        "page": page,
        "days": [(day, group, [each.play for each in rest]) for (day, group), rest in days],
        "filter_form": _form(history, filters),
        "unclaimed": [each for each in history.memberships if not each.player],
        "catching_up": behind,
    }
    return render(request, "analytics/mine/plays.html", context)


def _panels(figures: MyFigures, filters: MyFilter) -> list[PosterPanel]:
    def line(text: object, tally: Tally, **only: object) -> PosterLine:
        won = f"{tally.competitive_wins}/{tally.competitive_plays}"
        contests = [number(tally.expected_wins, 1), won] if tally.competitive_plays else "––"
        url = f"?{urlencode(filters.chosen | only)}"
        return PosterLine(text=str(text), cells=[number(tally.plays), *contests], url=url)

    tables = {
        _("Most played"): [line(g.name, g, game=g.id) for g in figures.games[:TOP_GAMES]],
        _("By group"): [line(each.name, each, group=each.id) for each in figures.groups],
        _("By year"): [line(year, each, year=year) for year, each in figures.years.items()][::-1],
    }
    header = [_("Plays"), _("Expected"), _("Won")]
    return [
        PosterPanel(title=title, header=header, lines=lines)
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
    plays = history.plays.exclude(status=Play.Status.VOIDED).order_by()
    games = plays.values_list("game").annotate(count=Count("pk")).order_by("-count")
    others = Sitting.objects.filter(play__in=plays, player__counts_as__isnull=False)
    company = (
        others.exclude(player__counts_as__in=history.players)
        .values_list("player__counts_as__uuid", "player__counts_as__name", "player__group__name")
        .annotate(count=Count("pk"))
        .order_by("-count")
    )
    labels = [
        *Label.objects.filter(pk__in=plays.values("night__place")),
        *Label.objects.filter(pk__in=plays.values("labels")),
    ]
    sizes = plays.values_list("seat_count", flat=True).distinct().order_by("seat_count")
    several = len(history.players) > 1
    return {
        "group": {str(m.group.uuid): m.group.name for m in history.memberships if m.player},
        "year": {str(day.year): str(day.year) for day in plays.dates("day", "year", "DESC")},
        "game": {str(history.games[key].uuid): history.games[key].name for key, _n in games},
        "with_players": {
            str(id): f"{name} ({group})" if several else name for id, name, group, _n in company
        },
        "players": {str(size): str(size) for size in sizes},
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
