"""The cards that score sheets add to a game's page and a player's."""

from collections.abc import Iterable

from django.db.models import Count
from django.utils.safestring import SafeString

from analytics.charts.drawing import Chart
from analytics.dashboard import Dashboard
from analytics.sheets import charts
from analytics.sheets.counting import SheetFigures, sheet_figures
from games.engines.registry import SHEET
from ledger.models import Player

MOST_GAMES = 3


def for_game(page: Dashboard, figures: SheetFigures | None) -> list[SafeString]:
    if not figures:
        return []
    drawn = (charts.winners_and_others, charts.by_player, charts.rounds, charts.dice)
    cards = _cards(page, (draw(figures) for draw in drawn))
    records = [(each.name, each.record) for each in figures.categories if each.record]
    if records or figures.best_round:
        template = "analytics/sheets/_records.html"
        cards.append(page.section(template, records=records, best_round=figures.best_round))
    return cards


def for_player(page: Dashboard, player: Player) -> list[SafeString]:
    """For the games that they have most often kept a sheet of. A game's page has the others."""
    directory, moves = page.visit.directory, page.scope.moves.filter(fact__play__engine=SHEET)
    own = moves.filter(player__counts_as=player, insight="points").values_list(
        "fact__play__game__uuid"
    )
    drawn = []
    for id, _plays in own.annotate(n=Count("fact", distinct=True)).order_by(
        "-n", "fact__play__game"
    )[:MOST_GAMES]:
        if figures := sheet_figures(moves.filter(fact__play__game__uuid=id), directory):
            column = [each.id for each in figures.players].index(player.uuid)
            drawn.append(charts.against_the_winners(figures, column, directory.games[id].name))
    return _cards(page, drawn)


def _cards(page: Dashboard, drawn: Iterable[Chart | None]) -> list[SafeString]:
    return [page.section("analytics/_chart.html", chart=chart) for chart in drawn if chart]
