"""The catalog's pages."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.browsing import GameFilter, listed_games
from games.wording import Wording


@login_required
def catalog(request: HttpRequest) -> HttpResponse:
    found = GameFilter(request.GET, listed_games())
    page = Paginator(found.qs, 48).get_page(request.GET.get("page"))
    return render(request, "games/catalog.html", {"form": found.form, "page": page})


@login_required
def game(request: HttpRequest, **key: str | UUID) -> HttpResponse:
    game = get_object_or_404(listed_games(), **key)
    context: dict[str, object] = {"game": game}
    if engine := game.engine:
        context |= {"words": Wording(engine), "rules_template": f"games/{engine.slug}/rules.html"}
    return render(request, "games/game.html", context)
