"""The search page."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse

from games.search.matching import LONGEST_TEXT
from ledger.models import GroupGame, Night, Play
from ledger.plays.summary import summarize_all
from ledger.search.finding import Findings
from ledger.search.reasons import excerpt, marked, reasons_for
from ledger.search.suggestions import suggestions
from ledger.shelf.playing import playing_of
from ledger.web.visit import Visit, in_group

AT_FIRST = {"games": 4, "players": 4, "nights": 3, "plays": 12}
A_PAGE = 50
"""Of one kind, after a tap on "All". The history lists all the plays."""
Row = dict[str, Any]


class SearchForm(forms.Form):
    q = forms.CharField(required=False, max_length=LONGEST_TEXT)


@in_group()
def search(visit: Visit) -> HttpResponse:
    form = SearchForm(visit.request.GET)
    text = form.cleaned_data["q"] if form.is_valid() else ""
    if text:
        shown = _results(visit, Findings(visit.member, visit.directory, text))
    else:
        shown = {"suggestions": suggestions(visit.plays, visit.directory)}
    return visit.render("search/search.html", form=form, text=text, **shown)


def _results(visit: Visit, found: Findings) -> Row:
    only, number = visit.request.GET.get("only"), visit.request.GET.get("page")
    pages = {
        kind: Paginator(getattr(found, kind), A_PAGE if only == kind else size)
        for kind, size in AT_FIRST.items()
    }
    if only in pages:
        listed = {only: pages[only].get_page(number)}
    else:
        only, listed = None, {kind: each.page(1) for kind, each in pages.items()}
    counts = {kind: page.paginator.count for kind, page in listed.items()}
    return {
        "only": only,
        "page": listed[only] if only else None,
        "counts": counts,
        "total": sum(counts.values()),
        "games": _games(visit, listed.get("games", []), found),
        "players": [(row, marked(row.name, found.meanings)) for row in listed.get("players", [])],
        "nights": _nights(listed.get("nights", []), found),
        "plays": _plays(visit, listed.get("plays", []), found),
        "catalog": [] if only else found.catalog,
        "words": len(found.meanings),
        "unknown": [meaning.word.typed for meaning in found.meanings if not meaning],
    }


def _games(visit: Visit, games: Sequence[GroupGame], found: Findings) -> list[Row]:
    playing = playing_of(visit.group, [game.pk for game in games])
    others = found.other_names(games)
    return [
        {
            "game": game,
            "playing": playing[game.pk],
            "name": marked(game.name, found.meanings),
            "other_name": marked(others.get(game.game_id, ""), found.meanings),
        }
        for game in games
    ]


def _nights(nights: Sequence[Night], found: Findings) -> list[Row]:
    plays = Play.objects.filter(night__in=list(nights)).exclude(status=Play.Status.VOIDED)
    counts = dict(plays.order_by().values_list("night").annotate(Count("pk")))
    return [
        {
            "night": night,
            "plays": counts.get(night.pk, 0),
            "place": marked(night.place.text, found.meanings) if night.place else [],
            "note": excerpt(night.notes, found.meanings),
        }
        for night in nights
    ]


def _plays(visit: Visit, plays: Sequence[Play], found: Findings) -> list[Row]:
    return [
        {
            "play": play,
            "reasons": reasons_for(play, found.meanings),
            "note": excerpt(play.notes, found.meanings),
        }
        for play in summarize_all(plays, visit.directory)
    ]
