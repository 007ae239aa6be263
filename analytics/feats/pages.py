"""The page of feats, and the cards that the group's, a player's and a game's pages show."""

from itertools import groupby
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import path, reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from analytics.feats.feed import FAMILIES, PLAYS_A_PAGE, feats_in, feed, in_words, plays_with
from analytics.feats.honours import LATEST, PersonalRecord, Reign, honours, titles_held
from analytics.web.dashboard import Dashboard
from ledger.models import GroupGame, Player
from ledger.web.visit import Visit, in_group

MOST_PAST = 30
"""As in the card of titles."""
Honour = TypeVar("Honour", Reign, PersonalRecord)


@in_group()
def feats(visit: Visit) -> HttpResponse:
    page, asked = Dashboard(visit), visit.request.GET
    player = visit.directory.players.get(visit.id_in_query("of"))
    family = next((name for name in FAMILIES if name == asked.get("family")), "")
    found = feats_in(page.scope, player, family)
    plays = Paginator(plays_with(found), PLAYS_A_PAGE).get_page(asked.get("page"))
    told = in_words(found.filter(number__in=list(plays)), visit.directory)
    families = {"": _("All"), "record": _("Records"), "milestone": _("Milestones")}
    if visit.group.shows_leaderboards:
        families["title"] = _("Titles")
    game = visit.directory.games.get(visit.id_in_query("game"))
    held = titles_held(visit.directory, player, game) if family in ("", "title") else []
    visit.directory.expect(games=(news.game for news in told))
    return page.render(
        "feats/feats",
        page=plays,
        days=[(day, list(news)) for day, news in groupby(told, lambda each: each.day)],
        of=player,
        family=family,
        families=families,
        titles=_shortlist(page, "titles", sorted(held, key=lambda reign: reign.game_name)),
        query=page.form.query,
    )


def for_group(page: Dashboard) -> list[SafeString]:
    latest = feed(page.scope, page.visit.directory, most=LATEST)
    title = _("Latest feats")
    return [_card(page, "latest", title=title, latest=latest, more=_more(page))] if latest else []


def for_player(page: Dashboard, player: Player) -> list[SafeString]:
    has = honours(page.scope, page.visit.directory, player=player)
    titles, cards = _shortlist(page, "titles", has.titles), []
    records = _shortlist(page, "records", has.personal_records)
    page.visit.directory.expect(games=(reign.game for reign in has.past_titles[:MOST_PAST]))
    if titles or has.past_titles:
        cards.append(_card(page, "titles", titles=titles, past=has.past_titles, of=player))
    if records:
        cards.append(_card(page, "records", records=records, of=player))
    if has.latest:
        more = _more(page, of=player.uuid)
        cards.append(_card(page, "latest", title=_("Milestones"), latest=has.latest, more=more))
    return cards


def for_game(page: Dashboard, game: GroupGame) -> list[SafeString]:
    has = honours(page.scope, page.visit.directory, game=game)
    titles, cards = _shortlist(page, "titles", has.titles), []
    records = _shortlist(page, "records", has.personal_records)
    if titles or has.past_titles:
        cards.append(_card(page, "titles", titles=titles, past=has.past_titles, game=game))
    if records:
        cards.append(_card(page, "records", records=records))
    if has.latest:
        more = _more(page, game=game.uuid)
        cards.append(_card(page, "latest", title=_("Latest feats"), latest=has.latest, more=more))
    return cards


def _shortlist(page: Dashboard, title: str, rows: list[Honour]) -> list[Honour]:
    """On the reader's own page every row is theirs, and none is picked for that."""
    is_one_players = len({each.player for each in rows}) == 1
    shown = page.reading.shortlist(
        title,
        rows,
        lambda each: each.game_name if is_one_players else f"{each.game_name}: {each.player.name}",
        lambda each: None if is_one_players else each.player.id,
    )
    page.visit.directory.expect(games=(each.game for each in shown))
    return shown


def _card(page: Dashboard, name: str, **context: Any) -> SafeString:
    return page.section(f"analytics/feats/_{name}.html", query=page.form.query, **context)


def _more(page: Dashboard, **subject: object) -> str:
    address = reverse("feats-stats", args=[page.visit.group.uuid])
    return f"{address}?{urlencode(page.form.filters.chosen | subject)}"


urlpatterns = [path("feats/", feats, name="feats-stats")]
