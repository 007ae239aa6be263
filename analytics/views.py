"""The dashboards."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from analytics.charts import dashboards
from analytics.charts.insights import in_brief, insight_chart
from analytics.charts.story import story_chart, told
from analytics.counts.game import game_figures
from analytics.counts.overview import leaderboard, overview
from analytics.counts.player import player_figures
from analytics.dashboard import Dashboard
from analytics.refresh import is_catching_up
from analytics.story import story_of_play
from games.engines.messages import say
from ledger.models import GroupGame
from ledger.pages.visit import Visit, in_group
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of


@in_group()
def group(visit: Visit) -> HttpResponse:
    page = Dashboard(visit)
    figures = overview(page.scope, visit.directory)
    ranked, apart = leaderboard(figures.players)
    charts = [
        dashboards.most_played(figures.games, page.links),
        dashboards.activity(figures.days, page.links),
        dashboards.wins_and_expected(
            _("Wins of the most active players, beside chance"), figures.players, page.links
        ),
    ]
    return page.render(
        "group",
        charts,
        figures=figures,
        hours=round(figures.minutes / 60),
        ranked=[(each, page.links.player(each.id)) for each in ranked],
        apart=[(each, page.links.player(each.id)) for each in apart],
    )


@in_group()
def player(visit: Visit, id: UUID) -> HttpResponse:
    player = get_object_or_404(visit.group.player_set, uuid=id, erased=False)
    if player.counts_as and player.counts_as != player:
        return redirect("player-stats", visit.group.uuid, player.counts_as.uuid)
    page = Dashboard(visit, player=id)
    figures = player_figures(page.scope, player, visit.directory)
    charts = [
        dashboards.over_time(figures.months, page.links),
        dashboards.head_to_head(figures.head_to_head, page.links),
        dashboards.wins_and_expected(_("Wins by game, beside chance"), figures.games, page.links),
        dashboards.most_played(figures.games, page.links),
    ]
    styles = [
        (style, page.links.game(style.id), [(each, in_brief(each)) for each in style.insights])
        for style in figures.styles
    ]
    return page.render("player", charts, figures=figures, player=player, styles=styles)


@in_group()
def game(visit: Visit, id: UUID) -> HttpResponse:
    game = get_object_or_404(visit.group.groupgame_set.select_related("game"), uuid=id)
    page = Dashboard(visit, game=id)
    figures = game_figures(page.scope, game, visit.directory)
    charts = [
        dashboards.wins_and_expected(_("Who wins it"), figures.players, page.links),
        dashboards.spread(figures.spread),
    ]
    insights = [insight_chart(each) for each in figures.insights]
    return page.render("game", charts, figures=figures, game=game, insights=insights)


@in_group()
def story(visit: Visit, id: UUID) -> HttpResponse:
    """A fragment of the play's page and of its replay. It reads the ledger, not projections."""
    play = get_object_or_404(visit.group.play_set, uuid=id)
    visible = VisiblePlay(history_of(play), visit.directory)
    story, together = story_of_play(play, visible), visible.engine.cooperative
    seats, unit = (
        visit.directory.occupants(play.snapshot.seats),
        visible.words.text(say("standing")),
    )
    return visit.render(
        "analytics/_story.html",
        play=play,
        chart=story_chart(story, seats, unit, together),
        told=told(story, seats, together),
    )


@in_group()
def caught_up(visit: Visit) -> HttpResponse:
    """A dashboard that is behind asks this until it can reload."""
    return HttpResponse(status=204) if is_catching_up(visit.group) else HttpResponseClientRefresh()


@login_required
def game_in_my_groups(request: HttpRequest, id: UUID) -> HttpResponse:
    """A fragment of the catalog's game page."""
    known = GroupGame.objects.filter(game__uuid=id, group__membership__account=request.user.pk)
    counted = Count("plays", filter=Q(plays__fact__counted=True))
    games = known.annotate(count=counted).filter(count__gt=0).select_related("group")
    return render(request, "analytics/_in_my_groups.html", {"games": games})
