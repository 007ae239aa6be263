"""The dashboards."""

from operator import itemgetter
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from analytics.dashboards import game_page
from analytics.dashboards.charts import common
from analytics.dashboards.charts import game as game_charts
from analytics.dashboards.charts import group as group_charts
from analytics.dashboards.charts import scenarios as scenario_charts
from analytics.dashboards.charts.progress import scores_over_time
from analytics.dashboards.counts.game import CHAMPION_PLAYS, game_figures
from analytics.dashboards.counts.overview import leaderboard, overview_with
from analytics.dashboards.counts.player import TELLING_PLAYS, Style, player_figures
from analytics.dashboards.counts.progress import LATEST_PLAYS
from analytics.dashboards.sentences.game import main_records, of_game
from analytics.dashboards.sentences.group import of_group
from analytics.dashboards.sentences.player import of_player
from analytics.feats import pages as feats
from analytics.projection.refresh import stale_groups
from analytics.ratings import charts as rating_charts
from analytics.reviews.over_time.cards import cards as review_cards
from analytics.sheets import pages as sheets
from analytics.sheets.story import score_race
from analytics.story.charts import story_chart
from analytics.story.moments import story_of_play
from analytics.story.sentences import told
from analytics.sums.evidence import Evidence
from analytics.sums.foremost import Foremost
from analytics.sums.stored import Sums
from analytics.sums.tally import PlayerTally
from analytics.web.dashboard import Dashboard
from analytics.web.insight_charts import in_brief, insight_chart
from analytics.web.insight_sums import InsightFigures
from analytics.web.shortlist import APART, TOP
from games.engines.messages import say
from games.engines.registry import SHEET
from games.models import Scoring
from ledger.campaigns.overview import is_played_in_scenarios
from ledger.models import GroupGame
from ledger.plays.running import plays_run_by
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of
from ledger.web.polls import polled
from ledger.web.visit import Visit, in_group

FAVOURITES = 4
MOST_PLAYED = 10


@in_group()
def group(visit: Visit) -> HttpResponse:
    page = Dashboard(visit)
    sums, links, reading = Sums(page.scope), page.links, page.reading
    evidence, pairs = Evidence.beside(sums), Foremost(sums, visit.directory)
    rivals = pairs.rivalries(group_charts.GRID, group_charts.MOST_PAIRS, evidence)
    company = pairs.company(group_charts.MOST_PAIRS)
    figures = overview_with(company, rivals, sums, visit.directory, evidence)
    new, dusty = (
        reading.shortlist(title, games, lambda game: game.name)
        for title, games in (("new", figures.new_games), ("dusty", figures.dusty_games))
    )
    visit.directory.expect(games=(game.id for game in figures.games[:TOP]))
    visit.directory.expect(games=(game.id for game in (*new, *dusty)))

    def table(title: str, players: list[PlayerTally]) -> list[tuple[PlayerTally, str]]:
        listed = ranking.shortlist(title, players, lambda each: each.name, lambda each: each.id)
        return listed.map(lambda each: (each, links.player(each.id)))

    ranked, apart = leaderboard(figures.players if visit.group.shows_leaderboards else [])
    heading = _("Fewer than five such plays")
    ranking = reading.of_ranking("ranked", ranked, apart, lambda each: each.name, heading)
    return page.render(
        "group",
        [
            group_charts.head_to_head(figures.head_to_head or [], links, pairs.pairs_who_met),
            common.most_played(figures.games, links, reading),
        ],
        more_charts=[
            common.activity(figures.days, links, reading),
            group_charts.weekdays(figures.weekdays),
            group_charts.places(figures.places, links, reading),
            None if pairs.are_all_alike else group_charts.company(company, links),
        ],
        figures=figures,
        said=list(of_group(figures, links)),
        sections=feats.for_group(page),
        most_played=[(each, links.game(each.id)) for each in figures.games[:MOST_PLAYED]],
        hours=round(figures.minutes / 60),
        ranked=table("ranked", ranked),
        apart=table(APART, apart),
        new_games=new,
        dusty_games=dusty,
    )


@in_group()
def player(visit: Visit, id: UUID) -> HttpResponse:
    player = get_object_or_404(visit.group.player_set, uuid=id, erased=False)
    if player.counts_as and player.counts_as != player:
        return _moved(visit, "player-stats", player.counts_as.uuid)
    page = Dashboard(visit, player=id)
    figures, links = player_figures(page.scope, player, visit.directory), page.links
    kinds = [each for each in figures.categories if each.competitive_plays >= TELLING_PLAYS]
    pictured = (*figures.games[:TOP], *figures.best_games, *figures.worst_games)
    visit.directory.expect(games=(game.id for game in pictured))
    by_sheet = sheets.for_player(page, player) if figures.has_sheets else []
    return page.render(
        "player",
        [
            common.wins_and_expected(
                _("Wins by game, beside chance"), figures.games, links, page.reading
            ),
            common.head_to_head(figures.head_to_head or [], links, page.reading),
        ],
        more_charts=[
            rating_charts.by_game(figures.game_ratings or [], player.colour, links, page.reading),
            common.wins_and_expected(
                _("Wins by category, beside chance"), kinds, links, page.reading
            ),
            common.over_time(figures.months, links),
            common.most_played(figures.games, links, page.reading),
        ],
        figures=figures,
        said=list(of_player(figures, links)),
        sections=[
            *feats.for_player(page, player),
            *review_cards(page, figures.reviews, of_game=False),
            *by_sheet,
        ],
        player=player,
        rating_chart=rating_charts.history(
            figures.rating_history or [], player.colour, links, page.reading
        ),
        plays_run=plays_run_by(player).count(),
        favourites=[(each, links.game(each.id)) for each in figures.games[:FAVOURITES]],
        telling=[(g, links.game(g.id)) for g in figures.best_games + figures.worst_games[::-1]],
        styles=[
            (
                style,
                links.game(style.id),
                [(each, _in_brief(page, style, each)) for each in style.insights],
            )
            for style in figures.styles
        ],
    )


def _in_brief(page: Dashboard, style: Style, insight: InsightFigures) -> list[tuple[str, str]]:
    return page.reading.shortlist(f"{style.id} {insight.key}", in_brief(insight), itemgetter(0))


@in_group()
def game(visit: Visit, id: UUID) -> HttpResponse:
    if not (game := visit.directory.games.get(id)):
        raise Http404
    if game.uuid != id:
        return _moved(visit, "game-stats", game.uuid)
    page = Dashboard(visit, game=id)
    figures = game_figures(
        page.scope, game, visit.directory, visit.member.player, with_insights=False
    )
    insights, among = game_page.insights(page, game)
    links, by_turn = page.links, game_charts.once_telling(figures.seats)
    contenders = figures.players if visit.group.shows_leaderboards else []
    rated = [each for each in figures.ratings or [] if each.plays >= CHAMPION_PLAYS]
    in_scenarios = bool(figures.cooperative_plays) and is_played_in_scenarios(game)
    by_experience = game_charts.once_telling(figures.experience.by_earlier_plays)
    return page.render(
        "game",
        [
            common.wins_and_expected(_("Who wins it"), contenders, links, page.reading),
            game_charts.cooperation(figures.table_sizes, links),
            game_charts.sides(figures.sides),
            game_charts.roles(figures.roles, links, figures.sides),
            scenario_charts.crew_roles(figures.cooperative_roles, links),
            scenario_charts.cooperative_scenarios(figures.scenarios, links),
            scenario_charts.other_scenarios(figures.scenarios, links),
            game_charts.advantages(_("Wins by turn order"), _("Seat"), by_turn),
            game_charts.durations(figures.table_sizes, links),
        ],
        more_charts=[
            rating_charts.standings(rated, links, _("Ratings at this game"), page.reading),
            game_charts.advantages(_("Wins by experience"), _("A player’s"), by_experience),
            common.spread(figures.spread),
        ],
        figures=figures,
        said=list(of_game(figures, links, in_scenarios)),
        sections=[
            *review_cards(page, figures.reviews, of_game=True),
            *feats.for_game(page, game),
        ],
        sheet_cards=sheets.for_game(page, figures.sheet),
        game=game,
        records=main_records(figures),
        scoring=Scoring(game.way.scoring).label,
        latest=game_page.latest_plays(page, game),
        score_sheets=game_page.sheets_in_brief(game),
        expansions=game_page.expansions_of(visit.group, game),
        progress=scores_over_time(figures.progress, links),
        plays_followed=LATEST_PLAYS,
        insights=[insight_chart(each) for each in insights],
        insights_among=among,
    )


def _moved(visit: Visit, page: str, id: UUID) -> HttpResponse:
    """To the page of whoever or whatever a merge left, under the same filters."""
    return redirect(reverse(page, args=[visit.group.uuid, id], query=visit.request.GET))


@in_group()
def story(visit: Visit, id: UUID) -> HttpResponse:
    """A fragment of the play's page and of its replay. It reads the ledger, not projections."""
    play = get_object_or_404(visit.plays, uuid=id)
    if play.engine == SHEET:
        return visit.render("analytics/_story.html", play=play, **score_race(play, visit.directory))
    if (history := history_of(play)).missing_engine:
        return HttpResponse()
    visible = VisiblePlay(history, visit.directory)
    story, together = story_of_play(play, visible), visible.engine.cooperative
    seats, unit = (
        visit.directory.occupants(play.snapshot.seats),
        visible.words.text(say("standing")),
    )
    now = play.snapshot
    has_scores = any(now.result_of(seat).score is not None for seat in now.seats)
    return visit.render(
        "analytics/_story.html",
        play=play,
        chart=story_chart(story, seats, unit, together) if any(map(any, story.standings)) else None,
        told=told(story, seats, together, now.winners, has_scores),
    )


def _is_still_behind(request: HttpRequest, group: UUID) -> bool:
    return stale_groups().filter(uuid=group, membership__account=request.user.pk or 0).exists()


@polled(_is_still_behind)
@in_group()
def caught_up(visit: Visit) -> HttpResponse:
    """A dashboard that is behind asks this until it can reload."""
    return HttpResponseClientRefresh()


@login_required
def game_in_my_groups(request: HttpRequest, id: UUID) -> HttpResponse:
    """A fragment of the catalog's game page."""
    known = GroupGame.objects.filter(game__uuid=id, group__membership__account=request.user.pk)
    counted = Count("plays", filter=Q(plays__fact__counted=True))
    games = known.annotate(count=counted).filter(count__gt=0).select_related("group")
    return render(request, "analytics/_in_my_groups.html", {"games": games})
