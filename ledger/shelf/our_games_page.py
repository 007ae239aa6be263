"""The wall of a group's games."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.models import NAME_LENGTH
from ledger.models import Group
from ledger.plays.game_search import usual_games
from ledger.shelf.our_games import ORDERS, Kind, Show, browse, our_games, with_rows
from ledger.web.visit import Visit, in_group

GAMES_A_PAGE = 120
"""It fills rows of 3, 4, 5, 6 or 8."""
TABLE_SIZES = range(1, 13)
OFFERED_ORDERS = {
    "-plays": _("Most played"),
    "-last_played": _("Last played"),
    "name": _("By name"),
    "-minutes": _("Time spent"),
}
SHOWN_IN_THE_CATALOG = 6


class WallQuery(forms.Form):
    q = forms.CharField(required=False, max_length=NAME_LENGTH, label=_("Name"))
    show = forms.ChoiceField(required=False, choices=Show.choices, label=_("Only"))
    players = forms.IntegerField(required=False, min_value=1, max_value=999, label=_("Players"))
    kind = forms.ChoiceField(required=False, choices=Kind.choices, label=_("Only"))
    order = forms.ChoiceField(required=False, choices=[(o, o) for o in ORDERS], label=_("Order"))

    @property
    def asked(self) -> dict[str, Any]:
        """What cannot be read is left out, and is among the form's errors."""
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}


@in_group()
def wall(visit: Visit) -> HttpResponse:
    form = WallQuery(visit.request.GET)
    asked: dict[str, Any] = {"show": Show.OURS.value, "order": "-plays"} | form.asked
    kind = asked.pop("kind", None)
    found = browse(visit.group, **asked)
    games, expansions = ([each for each in found if each.kind == one] for one in Kind)
    # Expansions wait behind a link, unless a name is asked for or there is nothing else.
    if not kind and "q" not in asked:
        kind = Kind.GAMES if games else Kind.EXPANSIONS
    listed = [each for each in found if kind in (None, each.kind)]
    is_new = not found and asked["show"] == Show.OURS and asked.keys() == {"show", "order"}
    sizes = sorted({*TABLE_SIZES, asked.get("players", 1)})
    return visit.render(
        "shelf/our_games.html",
        form=form,
        asked=asked,
        kind=kind,
        page=Paginator(with_rows(visit.group, listed), GAMES_A_PAGE).get_page(
            visit.request.GET.get("page")
        ),
        game_count=len(games),
        expansion_count=len(expansions),
        shows=Show.choices,
        orders=OFFERED_ORDERS,
        sizes=[(n, _table_of(n)) for n in sizes],
        is_new=is_new,
        is_filtered_out=not listed and "q" in asked and browse(visit.group, asked["q"], Show.OURS),
        well_known=usual_games(visit.group) if is_new else [],
        this_year=visit.group.now().year,
    )


def _table_of(players: int) -> str:
    text = ngettext("%(counter)s player", "%(counter)s players", players)
    return text % {"counter": players}


@login_required
def in_my_groups(request: HttpRequest) -> HttpResponse:
    """A fragment of the catalog's search: the games of the viewer's groups that fit the text."""
    text = WallQuery(request.GET).asked.get("q", "")
    groups = Group.objects.filter(membership__account=request.user.pk) if text else []
    found = [(group, our_games(group, text, Show.OURS, order="-plays")) for group in groups]
    return render(
        request,
        "shelf/_in_my_groups.html",
        {
            "text": text,
            "found": [
                (group, games[:SHOWN_IN_THE_CATALOG], len(games)) for group, games in found if games
            ],
        },
    )
