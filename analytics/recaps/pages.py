"""The pages of a night's recap and of the year in review."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Container
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from analytics.recaps.gist import of_year
from analytics.recaps.occasion import Occasion
from analytics.recaps.posters import night_poster, poster_of_a_year
from analytics.sums.definitions.plays import YEARS
from analytics.sums.definitions.seats import MONTHS
from analytics.sums.roster import roster
from analytics.sums.running import so_far
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.web.poster_page import PosterPage, Subject
from analytics.web.shortlist import Shortlist
from ledger.models import Player
from ledger.plays.nights import evening_now
from ledger.store.directory import Directory
from ledger.web.play_filters import PlayFilter
from ledger.web.visit import Visit, in_group

YEARS_OFFERED = 5


def player_or_404(directory: Directory, id: UUID | None) -> Player | None:
    """Who the id counts as. Without an id, the recap is the group's."""
    if id and not directory.players.get(id):
        raise Http404
    return directory.players[id] if id else None


def year_or_404(year: int) -> int:
    if not dt.MINYEAR <= year <= dt.MAXYEAR:
        raise Http404
    return year


@in_group()
def night(visit: Visit, id: UUID, player: UUID | None = None) -> HttpResponse:
    night = get_object_or_404(visit.group.night_set.select_related("place", "cup"), uuid=id)
    who, page = player_or_404(visit.directory, player), PosterPage(visit, "night")
    return page.render(
        "recaps/night",
        night_poster(page.outlook, night, who),
        "night",
        Subject(id=id, player=who.uuid if who else None),
        night=night,
        player=who,
        whose=_whose(page, "night-stats", id, _came(page.outlook.scope.narrowed(night=night))),
    )


@in_group()
def year(visit: Visit, year: int | None = None, player: UUID | None = None) -> HttpResponse:
    """Without a year, the one that the filters name, or else the latest that has a play."""
    asked = PlayFilter({"year": visit.request.GET.get("year")}, visit.plays)
    who = player_or_404(visit.directory, player)
    page = PosterPage(visit) if asked.errors else PosterPage(visit, "year")
    if year is None and (year := asked.chosen.get("year")):
        page.outlook.form.page_parameters.append(("year", str(year)))
    years, now = _years(page.outlook.scope, who), evening_now(visit.group).year
    shown = max((y for y in years if y <= now), default=now) if year is None else year_or_404(year)
    start = max(0, min(bisect_left(years, shown) - YEARS_OFFERED // 2, len(years) - YEARS_OFFERED))
    occasion = Occasion(page.outlook.scope, visit.directory, who, {"day__year": shown})
    came = _came_in(shown, page.outlook.scope) if who else occasion.gist.players
    return page.render(
        "recaps/year",
        poster_of_a_year(occasion, shown, page.outlook),
        "year",
        Subject(year=shown, player=who.uuid if who else None),
        year=shown,
        player=who,
        whose=_whose(page, "year-stats", shown, came),
        years=[
            (each, _url(page, "year-stats", each, who))
            for each in years[start : start + YEARS_OFFERED]
        ],
    )


def _years(history: Scope, player: Player | None) -> list[int]:
    if player:
        return sorted({row.month.year for row in Sums(history, player)[MONTHS] if row.month})
    return sorted(row.year for row in Sums(history)[YEARS] if row.year)


def _came(scope: Scope) -> Container[int | None]:
    return set(scope.seats.values_list("player__counts_as", flat=True).distinct())


def _came_in(year: int, scope: Scope) -> Container[int | None]:
    if scope.only is None:
        return so_far(of_year(scope.group, year), scope).players
    return _came(scope.narrowed(day__year=year))


def _whose(
    page: PosterPage, name: str, which: object, came: Container[int | None]
) -> list[tuple[Player | None, str]]:
    """The group and all who played, each with the address of their own recap."""
    directory, people = page.visit.directory, roster(page.visit.directory).people
    in_order = page.visit.group.player_set.values_list("pk", flat=True)
    keys = [key for key in in_order if key in came and key in people]
    shown = page.reading.shortlist("whose", keys, lambda k: people[k].name, lambda k: people[k].id)
    directory.expect(players=shown)
    players = (None, *(directory.players_by_key[key] for key in shown))
    chips = ((who, _url(page, name, which, who)) for who in players)
    return Shortlist(chips, 1 + shown.total, shown.left_out)


def _url(page: PosterPage, name: str, which: object, player: Player | None) -> str:
    path = reverse(name, args=[page.visit.group.uuid, which, *([player.uuid] if player else [])])
    return f"{path}?{query}" if (query := page.outlook.form.query) else path
