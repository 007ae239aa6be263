"""The page on which a question is asked and answered."""

from collections import defaultdict
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _

from analytics.questions.answer import answer, key_of
from analytics.questions.compare_page import player_menu, side_by_side
from analytics.questions.offers import offers
from analytics.questions.question import PARAMETERS, read_question
from analytics.questions.showing import chart_of, lead
from analytics.web.dashboard import Dashboard
from games.engines.errors import Refusal
from ledger.plays.summary import summarize_all, with_nights
from ledger.web.visit import Visit, in_group

PLAYS_A_PAGE = 10


@in_group()
def ask(visit: Visit) -> HttpResponse:
    page = Dashboard(visit)
    chosen = page.form.filters.chosen
    asked = {name: value for name in PARAMETERS if (value := visit.request.GET.get(name))}
    offered = offers(page.scope, visit.directory, visit.member.player, answerable=not asked)
    topics = defaultdict(list)
    for each in offered.questions:
        topics[each.topic].append((each.text, f"?{urlencode(chosen | each.parameters)}"))
    shown: dict[str, Any] = {}
    try:
        shown = _answered(page, asked) if asked else {}
    except Refusal as refusal:  # the form stays, so that the question can be put right
        shown = {"problem": refusal}
    whose = visit.directory.players.get(visit.id_in_query("of"))
    menus = {menu.name: menu for menu in page.form.menus}
    return page.render(
        "questions/ask",
        asked=asked | shown.pop("asked", {}),
        has_plays=page.scope.plays.exists(),
        wording=next(
            (q.text for q in offered.questions if _is_asked(q.parameters, asked, chosen)), ""
        ),
        topics=dict(topics),
        measures=offered.measures,
        splits={key: title for each in offered.measures for key, title in each.splits.items()},
        whose_menu=player_menu(page, "of", _("Whose, if only one player’s"), whose),
        game_menu=menus.get("game"),
        **shown,
    )


def _is_asked(ready: dict[str, str], asked: dict[str, str], filters: dict[str, Any]) -> bool:
    return ready == asked | ({"game": str(filters.get("game"))} if "game" in ready else {})


def _answered(page: Dashboard, asked: dict[str, str]) -> dict[str, Any]:
    visit, query = page.visit, page.visit.request.GET
    question = read_question(asked, visit.directory)
    found = answer(question, page.scope, visit.directory)
    address = urlencode(asked | page.form.filters.chosen)
    row = next((each for each in found.rows if each.key == query.get("row")), None)
    plays = question.plays(page.scope, key_of(question, page.scope, row.key) if row else None)
    # Of a query, the paginator would find them all to count them, and again for its page.
    every = list(plays.values_list("pk", flat=True))
    keys = Paginator(every, PLAYS_A_PAGE).get_page(query.get("page"))
    behind = with_nights(visit.group.play_set.filter(pk__in=list(keys)))
    may_rank = visit.group.shows_leaderboards or not question.split.is_people
    chart = None
    if found.rows:
        chart = chart_of(
            found, lambda r: f"?{address}&{urlencode({'row': r.key})}#behind", page.reading
        )
        visit.directory.expect(games=(each.game for each in chart.rows))
    return {
        "asked": {"measure": found.measure, "split": found.split},
        "answer": found,
        "lead": lead(found, may_rank),
        "chart": chart,
        "csv_url": f"{reverse('api-answer-csv', args=[visit.group.uuid])}?{address}",
        "row": row,
        "page": keys,
        "behind": summarize_all(behind, visit.directory),
    }


urlpatterns = [
    path("ask/", ask, name="question-stats"),
    path("compare/", side_by_side, name="compare-stats"),
]
