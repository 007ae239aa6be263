"""The search page."""

from django.http import HttpResponse

from games.search.matching import Query, spell
from ledger.plays.game_search import GameSearch
from ledger.web.visit import Visit, in_group


@in_group()
def search(visit: Visit) -> HttpResponse:
    text = visit.request.GET.get("q", "").replace("\0", "").strip()
    query = Query(text)
    people = (row for row in visit.directory.players_by_key.values() if row.counts_as_id == row.pk)
    return visit.render(
        "search/search.html",
        text=text,
        games=[found.game for found in GameSearch(visit.group).find(text) if found.game.pk],
        players=[row for row in people if text and query.fit(spell(row.name)) is not None],
    )
